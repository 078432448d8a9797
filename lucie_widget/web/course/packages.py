"""The Python that the course's kernel runs, taken from what is installed here."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ...model.errors import LucieError

KERNEL = "jupyterlite-pyodide-kernel"

_LUCIE = Path(__file__).parents[2]
# Jedi is larger than all the rest together, and the other is for the classic Notebook.
_LEFT_OUT = {"jedi", "widgetsnbextension"}
_COMPILED = {".pyc", ".so", ".pyd", ".dylib", ".dll"}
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
    waiting = [*(_installed("lucie-widget").requires or ()), "comm", "ipython"]
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name in found or name in _LEFT_OUT:
            continue
        if not wanted.marker or wanted.marker.evaluate(pyodide):
            found[name] = _installed(name)
            waiting += found[name].requires or ()
    return [found[name] for name in sorted(found)]


def extensions(distributions: list[Distribution]) -> list[Path]:
    """The folders of the JupyterLab extensions that came with these, and with the kernel."""
    return [
        Path(str(file.locate())).resolve().parent
        for distribution in (*distributions, _installed(KERNEL))
        for file in _files(distribution)
        if "labextensions" in file.parts and file.name == "package.json"
    ]


def pack(target: Path, distributions: list[Distribution], lessons: dict[str, str]) -> None:
    """Write a zip to unpack in the kernel's site-packages."""
    files = {name: text.encode() for name, text in _NO_INSTALLER.items()}
    files.update(_kernel())
    files.update(_lucie())
    files.update({f"lucie_widget/notebooks/{n}": text.encode() for n, text in lessons.items()})
    for distribution in distributions:
        files.update(_portable(distribution))
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)


def _kernel() -> Iterator[tuple[str, bytes]]:
    for file in _files(_installed(KERNEL)):
        if file.match("pypi/pyodide_kernel-*.whl") or file.match("pypi/ipykernel-*.whl"):
            with zipfile.ZipFile(str(file.locate())) as wheel:
                yield from ((name, wheel.read(name)) for name in wheel.namelist())


def _lucie() -> Iterator[tuple[str, bytes]]:
    """From the running package, since an editable install lists no files."""
    for file in _LUCIE.rglob("*"):
        inside = file.relative_to(_LUCIE)
        if file.is_file() and file.suffix not in _COMPILED and inside.parts[0] != "notebooks":
            yield f"lucie_widget/{inside.as_posix()}", file.read_bytes()


def _portable(distribution: Distribution) -> Iterator[tuple[str, bytes]]:
    """Without what was compiled for this machine: psygnal, for one, has the same as source."""
    for file in _files(distribution):
        is_note = file.parent.suffix == ".dist-info" and file.name != "METADATA"
        if file.parts[0] != ".." and file.suffix not in _COMPILED and not is_note:
            yield file.as_posix(), file.read_binary()


def _installed(name: str) -> Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise LucieError(f"the course needs {name}, which is not installed here") from None


def _files(distribution: Distribution) -> list[metadata.PackagePath]:
    if not distribution.files:
        raise LucieError(
            f"{distribution.name} was installed with no list of its files, so it cannot be copied "
            "to the course. Install Lucie with pip in a virtual environment"
        )
    return distribution.files
