"""The pinned Pyodide: from npm, or from a folder."""

from __future__ import annotations

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

from ..model.errors import LucieError

VERSION = "314.0.8"
FOLDER = f"pyodide/{VERSION}/"  # on the site, for the front page and the course alike
INTEGRITY = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
STDLIB = "python_stdlib.zip"

_LOCK = "pyodide-lock.json"
# Each file's name on the site. Many hosts give .mjs a type that a browser will not run.
_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    STDLIB: STDLIB,
    _LOCK: _LOCK,
}
_BY_HAND = f"unpack Pyodide {VERSION} (its pyodide-core download) and name it with --pyodide DIR"
_SECONDS_TO_FETCH = 600


def fetched(scratch: Path) -> Path:
    npm = shutil.which("npm")
    if not npm:
        raise LucieError(f"the site needs Pyodide. Install Node.js, which has npm; or {_BY_HAND}")
    command = [npm, "pack", f"pyodide@{VERSION}", "--prefer-offline", "--loglevel=error"]
    try:
        run = subprocess.run(
            command, cwd=scratch, capture_output=True, errors="replace", timeout=_SECONDS_TO_FETCH
        )
        said = (run.stderr.strip().splitlines() or ["it gave no file"])[0]
    except subprocess.TimeoutExpired:
        said = "it took too long"
    package = scratch / f"pyodide-{VERSION}.tgz"
    if not package.is_file():
        raise LucieError(f"npm could not fetch Pyodide ({said}). Try again online, or {_BY_HAND}")
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != INTEGRITY:
        raise LucieError(f"what npm fetched is not the published Pyodide {VERSION}; {_BY_HAND}")
    folder = scratch / "pyodide"
    folder.mkdir()
    with tarfile.open(package) as archive:
        for name in _FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    return folder


def found_in(given: Path) -> Path:
    """The folder may be the one that the download was unpacked in."""
    given = given.expanduser().absolute()
    if not given.is_dir():
        raise LucieError(f"--pyodide names a folder, and {given} is none; {_BY_HAND}")
    places = (given, given / "pyodide", given / "package")
    folder = next((place for place in places if (place / "pyodide.mjs").is_file()), given)
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise LucieError(f"{folder} has no {', '.join(missing)}; {_BY_HAND}")
    if f'"{VERSION}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
        raise LucieError(f"{folder} holds another version of Pyodide; {_BY_HAND}")
    return folder


def site_files(folder: Path) -> dict[str, bytes]:
    """With an empty list of packages, since none is ever fetched."""
    files = {new: (folder / name).read_bytes() for name, new in _FILES.items()}
    return files | {_LOCK: json.dumps(json.loads(files[_LOCK]) | {"packages": {}}).encode()}
