"""Copy the lessons out, never over a learner's work."""

from __future__ import annotations

import hashlib
from pathlib import Path

from ..storage.files import write_atomically

FIRST_LESSON = "01-play.ipynb"

_PACKAGE = Path(__file__).parents[1]
# Digests of the files as they were copied: one that still matches may be brought up to date.
_RECEIPT = ".lucie-course"
_FILES = ("*.ipynb", "*.py", "data/*.csv", "games/*.lucie")


def source() -> Path:
    """The wheel holds the lessons in the package, and a checkout beside it."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"


def copy_to(folder: Path) -> list[str]:
    """Returns the names of the files that the learner has changed, which are left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    receipt = folder / _RECEIPT
    untouched = set(receipt.read_text(errors="replace").split()) if receipt.exists() else set()
    kept = []
    for original in sorted(file for pattern in _FILES for file in source().glob(pattern)):
        name, text = original.relative_to(source()).as_posix(), original.read_text(encoding="utf-8")
        untouched.add(_digest(name, text.encode()))
        copy = folder / name
        if copy.exists() and _digest(name, copy.read_bytes()) not in untouched:
            kept.append(name)
        elif not copy.exists() or copy.read_bytes() != text.encode():
            copy.parent.mkdir(exist_ok=True)
            write_atomically(copy, text)
    write_atomically(receipt, "".join(f"{digest}\n" for digest in sorted(untouched)))
    return kept


def _digest(name: str, data: bytes) -> str:
    return hashlib.sha256(name.encode() + data).hexdigest()
