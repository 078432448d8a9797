"""JupyterLite's settings. Its storage is named after its address, so no two sites share any."""

from .. import runtime

_KERNEL = {
    "pyodideUrl": "./python.js",
    "disablePyPIFallback": True,
    "loadPyodideOptions": {
        "indexURL": f"../{runtime.FOLDER}",
        # The kernel would download any of these that it is not told it has.
        "packages": [
            "comm",
            "ipykernel",
            "ipython",
            "jedi",
            "micropip",
            "piplite",
            "pyodide-kernel",
        ],
    },
}

SETTINGS = {
    "appName": "La Belle Lucie",
    "exposeAppInBrowser": True,
    "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": _KERNEL},
    # Each restored tab would start a Python of its own, so only the last lesson is opened again.
    "enableMemoryStorage": True,
    "workspacesStorageDrivers": ["memoryStorageDriver"],
    "disabledExtensions": [
        "@jupyterlab/help-extension:jupyter-forum",  # these two lead to other hosts
        "@jupyterlab/help-extension:resources",
        "@jupyterlite/application-extension:opener",  # the course has its own
    ],
    "settingsOverrides": {
        "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
        "@jupyterlab/docmanager-extension:plugin": {
            "autosaveInterval": 5,
            "defaultViewers": {"markdown": "Markdown Preview"},
        },
        "@jupyterlab/notebook-extension:tracker": {"kernelShutdown": True},
    },
}
