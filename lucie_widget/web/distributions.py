"""Lucie and the packages installed beside it, as files that can run in Pyodide."""

from __future__ import annotations

import re
from collections.abc import Iterator
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

from ..model.errors import LucieError

_LUCIE = Path(__file__).parents[1]
_COMPILED = {".pyc", ".so", ".pyd", ".dylib", ".dll"}
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def installed(name: str) -> Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise LucieError(f"the site needs {name}, which is not installed here") from None


def files_of(distribution: Distribution) -> list[metadata.PackagePath]:
    if not distribution.files:
        raise LucieError(
            f"{distribution.name} was installed with no list of its files, so it cannot be copied "
            "to the site. Install Lucie with pip in a virtual environment"
        )
    return distribution.files


def lucie_files() -> Iterator[tuple[str, bytes]]:
    """From the running package, since an editable install lists no files. Not the lessons."""
    for file in _LUCIE.rglob("*"):
        inside = file.relative_to(_LUCIE)
        if file.is_file() and file.suffix not in _COMPILED and inside.parts[0] != "notebooks":
            yield f"lucie_widget/{inside.as_posix()}", file.read_bytes()


def portable(distribution: Distribution) -> Iterator[tuple[str, bytes]]:
    """Without what was compiled for this machine: psygnal, for one, has the same as source."""
    for file in files_of(distribution):
        is_note = file.parent.suffix == ".dist-info" and file.name != "METADATA"
        if file.parts[0] != ".." and file.suffix not in _COMPILED and not is_note:
            yield file.as_posix(), file.read_binary()


def licence_of(distribution: Distribution) -> str:
    """Its text, or else its name."""
    texts = [
        file.read_binary().decode(errors="replace")
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    ]
    fields = distribution.metadata
    names = fields.get_all("License-Expression") or fields.get_all("License") or []
    return "\n\n".join(texts or names)
