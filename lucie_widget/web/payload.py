"""The Python that the site's worker runs, as one zip."""

from __future__ import annotations

import shutil
import subprocess
import zipfile
from pathlib import Path

from ..formats.zips import zipped
from ..training import course
from .distributions import installed, lucie_files, portable

LIBRARIES = ("fsrs", "typing-extensions")

_KEPT = ("web/__init__.py", "web/worker/")
_UNUSED = (
    "analysis/odds/data/samples/",
    "cli.py",
    "static/course/",
    "static/site/",
    "static/widget.js",
    "web/",
    "widgets/",
)
_SECONDS_TO_COMPILE = 300
# Only the Python that will run bytecode can write it. Node is given both paths as arguments.
_COMPILER = """
import { readFileSync, writeFileSync } from "node:fs";
const [, loader, zip] = process.argv;
const pyodide = await (await import(loader)).loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(zip)), "zip");
pyodide.runPython(`
import pathlib, py_compile, shutil
for source in sorted(pathlib.Path().rglob("*.py")):
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(source, source.with_suffix(".pyc"), str(source), True, 0, unchecked)
    source.unlink()
shutil.make_archive("/compiled", "zip")
`);
writeFileSync(zip, pyodide.FS.readFile("/compiled.zip"));
"""


def sources() -> dict[str, bytes]:
    files = {name: data for name, data in lucie_files() if _is_used(name.partition("/")[2])}
    for file in course.files():  # the Trainer hands out lessons, and the teachers' page homework
        if file.suffix == ".ipynb" or file.parent.name == "homework":
            inside = file.relative_to(course.source()).as_posix()
            files[f"lucie_widget/notebooks/{inside}"] = file.read_bytes()
    for library in LIBRARIES:
        files |= {name: data for name, data in portable(installed(library)) if name.endswith(".py")}
    return files


def _is_used(name: str) -> bool:
    return name.startswith(_KEPT) or not name.startswith(_UNUSED)


def compiled(files: dict[str, bytes], pyodide: Path, scratch: Path) -> dict[str, bytes] | None:
    """The same as bytecode, which starts much sooner; or None if no Node can run Pyodide here."""
    node, packed = shutil.which("node"), scratch / "lucie.zip"
    if not node:
        return None
    packed.write_bytes(zipped(files))
    loader = (pyodide / "pyodide.mjs").as_uri()
    command = [node, "--input-type=module", "-e", _COMPILER, loader, str(packed)]
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=_SECONDS_TO_COMPILE)
    except (OSError, subprocess.SubprocessError):
        return None
    with zipfile.ZipFile(packed) as archive:
        return {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}
