"""The Python that the course's kernel runs, taken from what is installed here."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ...formats.zips import zipped
from ..distributions import files_of, installed, lucie_files, portable

KERNEL = "jupyterlite-pyodide-kernel"

# Jedi is larger than all the rest together, and the other is for the classic Notebook.
_LEFT_OUT = {"jedi", "widgetsnbextension"}
# The kernel configures its installer as it starts, and calls it for `%pip`. The real one needs a
# micropip that older Pythons cannot install, and could only fetch from other hosts.
_NO_INSTALLER = {
    "piplite/__init__.py": "",
    "piplite/piplite.py": "",
    "piplite/cli.py": (
        "async def get_transformed_code(arguments):\n"
        "    return \"print('This site installs no packages. What the lessons use is here.')\"\n"
    ),
}


def needed(python: str) -> list[Distribution]:
    """What Lucie and the kernel require, directly or not, in a Pyodide of that Python version."""
    pyodide = {
        "extra": "",
        "os_name": "posix",
        "platform_machine": "wasm32",
        "platform_system": "Emscripten",
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
        "sys_platform": "emscripten",
    }
    found: dict[str, Distribution] = {}
    waiting = [*(installed("lucie-widget").requires or ()), "comm", "ipython"]
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name in found or name in _LEFT_OUT:
            continue
        if not wanted.marker or wanted.marker.evaluate(pyodide):
            found[name] = installed(name)
            waiting += found[name].requires or ()
    return [found[name] for name in sorted(found)]


def extensions(distributions: list[Distribution]) -> list[Path]:
    """The folders of the JupyterLab extensions that came with these, and with the kernel."""
    return [
        Path(str(file.locate())).resolve().parent
        for distribution in (*distributions, installed(KERNEL))
        for file in files_of(distribution)
        if "labextensions" in file.parts and file.name == "package.json"
    ]


def packed(distributions: list[Distribution], lessons: dict[str, str]) -> bytes:
    """A zip to unpack in the kernel's site-packages."""
    files = {name: text.encode() for name, text in _NO_INSTALLER.items()}
    files.update(_kernel())
    files.update(lucie_files())
    files.update({f"lucie_widget/notebooks/{n}": text.encode() for n, text in lessons.items()})
    for distribution in distributions:
        files.update(portable(distribution))
    return zipped(files)


def _kernel() -> Iterator[tuple[str, bytes]]:
    for file in files_of(installed(KERNEL)):
        if file.match("pypi/pyodide_kernel-*.whl") or file.match("pypi/ipykernel-*.whl"):
            with zipfile.ZipFile(str(file.locate())) as wheel:
                yield from ((name, wheel.read(name)) for name in wheel.namelist())
