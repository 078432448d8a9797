"""The Python that the site's worker runs: Lucie, and the standard library."""

from __future__ import annotations

import shutil
import subprocess
import zipfile
from pathlib import Path
from typing import NamedTuple

from ..course import lessons
from ..formats.zips import zipped
from .distributions import installed, lucie_files, portable
from .runtime import STDLIB

LIBRARIES = ("fsrs", "typing-extensions")
FOR_TEACHERS = ("openpyxl", "et-xmlfile")  # only their page fetches these
# Large parts of the standard library that the worker never imports. They pay for the bytecode.
UNUSED_STDLIB = {
    *("_pydatetime", "_pyio", "_pyrepl", "configparser", "ctypes", "dbm", "doctest", "email"),
    *("ftplib", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("pydoc", "smtplib", "sqlite3", "tarfile", "tomllib", "unittest", "wsgiref", "xmlrpc"),
}

_KEPT = ("web/__init__.py", "web/worker/")
_UNUSED = (
    "analysis/odds/data/samples/",
    "analysis/odds/generate.py",
    "cli.py",
    "course/checks/",
    "gym.py",
    "simulation/environment.py",
    "simulation/races/",
    "static/course/",
    "static/lab/",
    "static/site/",
    "static/tree.",
    "static/widget.js",
    "training/daily/generate.py",
    "web/",
    "widgets/",
)
_FOR_PROGRAMMERS = "07"
_SECONDS_TO_COMPILE = 300
# Only the Python that will run bytecode can write it. Node is given both paths as arguments.
_COMPILER = """
import { readFileSync, writeFileSync } from "node:fs";
const [, loader, zip] = process.argv;
const pyodide = await (await import(loader)).loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(zip)), "zip", { extractDir: "/build/lucie" });
pyodide.runPython(`
import importlib.readers, os, pathlib, shutil, sys, zipfile
sys.path.append("/build/lucie")
import lucie_widget.web.worker.entry
for module in [*sys.modules.values()]:
    archive, _, name = str(getattr(getattr(module, "__spec__", 0), "origin", "")).partition(".zip/")
    if name:
        zipfile.ZipFile(archive + ".zip").extract(name, "/build/stdlib")
import py_compile
for part in ("lucie", "stdlib"):
    os.chdir(f"/build/{part}")
    for source in sorted(pathlib.Path().rglob("*.py")):
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(source, source.with_suffix(".pyc"), str(source), True, 0, unchecked)
shutil.make_archive("/compiled", "zip", "/build")
`);
writeFileSync(zip, pyodide.FS.readFile("/compiled.zip"));
"""


class Payload(NamedTuple):
    lucie: dict[str, bytes]
    stdlib: dict[str, bytes]


def sources(pyodide: Path) -> Payload:
    files = {name: data for name, data in lucie_files() if _is_used(name.partition("/")[2])}
    for file in lessons.files():  # the Trainer hands out lessons, and the teachers' page homework
        inside = file.relative_to(lessons.source()).as_posix()
        is_for_players = inside.endswith(".ipynb") and not inside.startswith(_FOR_PROGRAMMERS)
        if is_for_players or inside.startswith(("homework/", lessons.FIRST_STUDY)):
            files[f"lucie_widget/notebooks/{inside}"] = file.read_bytes()
    files |= sources_of(LIBRARIES)
    stdlib = {
        name: data
        for name, data in _unzipped(pyodide / STDLIB).items()
        if name.partition("/")[0].removesuffix(".py") not in UNUSED_STDLIB
    }
    return Payload(files, stdlib)


def sources_of(libraries: tuple[str, ...]) -> dict[str, bytes]:
    files = (file for library in libraries for file in portable(installed(library)))
    return {name: data for name, data in files if name.endswith(".py")}


def _is_used(name: str) -> bool:
    return name.startswith(_KEPT) or not name.startswith(_UNUSED)


def compiled(payload: Payload, pyodide: Path, scratch: Path) -> Payload | None:
    """With bytecode for all that the worker imports as it starts; None if Node cannot make it."""
    node, packed = shutil.which("node"), scratch / "lucie.zip"
    if not node:
        return None
    packed.write_bytes(zipped(payload.lucie))
    loader = (pyodide / "pyodide.mjs").as_uri()
    command = [node, "--input-type=module", "-e", _COMPILER, loader, str(packed)]
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=_SECONDS_TO_COMPILE)
    except (OSError, subprocess.SubprocessError):
        return None
    made = _unzipped(packed)

    def replaced(part: str, files: dict[str, bytes]) -> dict[str, bytes]:
        return dict(
            (f"{name}c", made[f"{part}/{name}c"]) if f"{part}/{name}c" in made else (name, data)
            for name, data in files.items()
        )

    return Payload(replaced("lucie", payload.lucie), replaced("stdlib", payload.stdlib))


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}
