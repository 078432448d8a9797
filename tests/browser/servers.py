"""Notebook servers on the loopback address, with all their settings in a temporary folder."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path

_SETTINGS_FOLDERS = (
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "IPYTHONDIR",
    "XDG_CONFIG_HOME",
)
_LAB_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
}
_NO_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_SECONDS_TO_START = 90


class Server:
    """`arguments` follow `python -m`, and may hold {port} and {token}. It serves `folder`."""

    def __init__(self, home, arguments, python=sys.executable):
        self.folder = Path(home) / "notebooks"
        self.folder.mkdir(parents=True, exist_ok=True)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url, self.token = f"http://127.0.0.1:{port}", secrets.token_hex(16)
        self.settings = Path(home) / "JUPYTERLAB_SETTINGS_DIR"
        for plugin, values in _LAB_SETTINGS.items():
            self.configure(f"@jupyterlab/{plugin}", values)
        environment = os.environ | {name: str(Path(home) / name) for name in _SETTINGS_FOLDERS}
        environment["PATH"] = f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"
        self._log = Path(home) / "server.log"
        filled = [part.format(port=port, token=self.token) for part in arguments]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [python, "-m", *filled], cwd=self.folder, env=environment, stdout=log, stderr=log
            )

    @classmethod
    def jupyter(cls, home, module="jupyterlab", **options):
        arguments = [
            "--no-browser",
            "--allow-root",
            "--expose-app-in-browser",
            "--ServerApp.ip=127.0.0.1",
            "--ServerApp.port={port}",
            "--ServerApp.port_retries=0",
            "--IdentityProvider.token={token}",
        ]
        return cls(home, [module, *arguments], **options)

    def configure(self, plugin, values):
        file = self.settings / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))

    def __enter__(self):
        deadline = time.monotonic() + _SECONDS_TO_START
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                _NO_PROXY.open(f"{self.url}/favicon.ico", timeout=10).close()
            except urllib.error.HTTPError:
                pass
            except OSError:
                time.sleep(0.2)
                continue
            return self
        self.__exit__()
        raise RuntimeError(f"the server did not start:\n{self._log.read_text()}")

    def __exit__(self, *_):
        self._process.terminate()
        try:
            self._process.wait(20)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def api(self, path, method="GET"):
        request = urllib.request.Request(
            f"{self.url}/api/{path}",
            headers={"Authorization": f"token {self.token}"},
            method=method,
        )
        with _NO_PROXY.open(request, timeout=30) as response:
            return json.loads(response.read() or "null")

    def end_sessions(self):
        """Closing a page leaves its kernel running."""
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")
