"""Copy the lessons out, never over a learner's work."""

from __future__ import annotations

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from ..storage.files import write_atomically

FIRST_LESSON, FIRST_STUDY = "01-play.ipynb", "studies/01-moves.lucie"

STARTS = "starts-itself"  # a cell's tag: it is quick, and needs no other cell
_PACKAGE = Path(__file__).parents[1]
# Digests of the files as they were copied: one that still matches may be brought up to date.
_RECEIPT = ".lucie-course"
_FILES = ("*.ipynb", "*.py", "*.md", "*/*.csv", "*/*.lucie", "*/*.md")
_WORK = "my-work"  # where the lessons keep a learner's answers
_FETCH = """# Run this once. It puts the course, with this lesson's exercises, in this folder.
%run -m lucie_widget course . --no-open"""


def source() -> Path:
    """The wheel holds the lessons in the package, and a checkout beside it."""
    packaged = _PACKAGE / "notebooks"
    return packaged if packaged.is_dir() else _PACKAGE.parent / "notebooks"


def files() -> list[Path]:
    """All that the course is made of, and nothing that running it in a checkout has left."""
    found = (file for pattern in _FILES for file in source().glob(pattern))
    return sorted(
        file
        for file in found
        if not file.relative_to(source()).as_posix().startswith(".")
        and (file.parent.name != _WORK or file.suffix == ".md")
    )


def solutions() -> list[Path]:
    """The teacher's copies, from which `make lessons` writes those with exercises left to do."""
    return sorted(source().glob("solutions/*.ipynb"))


def copy_to(folder: Path, with_solutions: bool = False) -> list[str]:
    """Returns the names of the files that the learner has changed, which are left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    receipt = folder / _RECEIPT
    untouched = set(receipt.read_text(errors="replace").split()) if receipt.exists() else set()
    kept = []
    originals = {file.relative_to(source()).as_posix(): file for file in files()}
    originals |= {f"{file.stem}-solutions.ipynb": file for file in solutions() if with_solutions}
    for name, original in originals.items():
        text = original.read_text(encoding="utf-8")
        untouched.add(_digest(name, text.encode()))
        copy = folder / name
        if copy.exists() and _digest(name, copy.read_bytes()) not in untouched:
            kept.append(name)
        elif not copy.exists() or copy.read_bytes() != text.encode():
            copy.parent.mkdir(exist_ok=True)
            write_atomically(copy, text)
    write_atomically(receipt, "".join(f"{digest}\n" for digest in sorted(untouched)))
    return kept


def on_its_own(name: str) -> str:
    """A lesson to download. It gains a cell that puts its exercises beside it."""
    notebook = json.loads((source() / name).read_text(encoding="utf-8"))
    cell = {"cell_type": "code", "id": "fetch", "source": _FETCH, "execution_count": None}
    notebook["cells"].insert(1, {**cell, "metadata": {}, "outputs": []})
    return json.dumps(notebook, indent=1, ensure_ascii=False)


@cache
def headings(name: str) -> list[str]:
    """A lesson's title, and those of its sections."""
    cells = json.loads((source() / name).read_text(encoding="utf-8"))["cells"]
    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    return re.findall(r"^##? (.+)", prose, re.MULTILINE)


def _digest(name: str, data: bytes) -> str:
    return hashlib.sha256(name.encode() + data).hexdigest()


def starting_cells() -> dict[str, list[str]]:
    """For each lesson, the text of the cells that start by themselves when it is opened."""
    return {
        file.name: [
            "".join(cell["source"])
            for cell in json.loads(file.read_text(encoding="utf-8"))["cells"]
            if STARTS in cell["metadata"].get("tags", ())
        ]
        for file in sorted(source().glob("*.ipynb"))
    }
