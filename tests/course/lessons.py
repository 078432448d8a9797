"""Run a lesson's cells in this process, so that tests can look at what they made."""

import contextlib
import io
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest import mock

import matplotlib
import nbformat
import pytest

import lucie_widget as lucie
from lucie_widget.training import course

LESSONS = sorted(path.name for path in course.source().glob("*.ipynb"))


def read(name):
    return nbformat.read(course.source() / name, as_version=4)


def boards_in(name):
    """How many boards a lesson shows, going by its code."""
    return sum(map(boards_of, read(name).cells))


def boards_of(cell):
    code = f"\n{cell.source}" if cell.cell_type == "code" else ""
    shown = re.findall(r"^(?:\w+ = )?lucie\.(?:Board|Puzzle|Replay|Compare)\(", code, re.MULTILINE)
    return len(shown) + code.count("\nlucie.Compare(")  # which shows two


@cache
def lesson(number):
    """Its variables, with the `puzzles` that it set, the `axes` that it drew and its `output`."""
    matplotlib.use("agg")
    variables, puzzles, axes, output = {"__name__": "lesson"}, [], [], io.StringIO()

    class Puzzle(lucie.Puzzle):
        def __init__(self, *arguments, **options):
            options.pop("autosave", None)
            super().__init__(*arguments, **options)
            puzzles.append(self)

    with (
        TemporaryDirectory() as folder,
        pytest.MonkeyPatch.context() as patch,
        mock.patch("matplotlib.pyplot.show", lambda: axes.append(variables["ax"])),
        contextlib.redirect_stdout(output),
    ):
        course.copy_to(Path(folder))
        patch.chdir(folder)
        patch.setattr(lucie, "Puzzle", Puzzle)
        for cell in read(LESSONS[number - 1]).cells:
            if cell.cell_type == "code":
                exec(cell.source, variables)
    return SimpleNamespace(**variables, puzzles=puzzles, axes=axes, output=output.getvalue())
