"""Run a lesson's cells in this process, so that tests can look at what they made."""

import atexit
import contextlib
import io
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import nbformat
import pytest

import lucie_widget as lucie
from lucie_widget.course import lessons
from lucie_widget.simulation.results import Simulation
from lucie_widget.widgets.shell import Shell
from tests.course.cells import run_cell

LESSONS = sorted(path.name for path in lessons.source().glob("*.ipynb"))
NEEDS_NUMPY = "07d-learn-a-player.ipynb"
_WIDGET = re.compile(r"\blucie\.(?:Board|Puzzle|Replay|Compare|Study|Trainer)\(")


def solved(name):
    """The teacher's copy, of a lesson that has exercises to program."""
    return next((it for it in lessons.solutions() if it.name == name), lessons.source() / name)


def copy_solved(folder):
    """The course, as a student leaves it who has done every exercise."""
    lessons.copy_to(folder)
    for copy in lessons.solutions():
        shutil.copy(copy, folder)


def read(name):
    return nbformat.read(solved(name), as_version=4)


def code_of(name):
    return [cell.source for cell in read(name).cells if cell.cell_type == "code"]


def shows_a_widget(cell):
    return (
        cell.cell_type == "code" and bool(_WIDGET.search(cell.source)) and "VBox" not in cell.source
    )


@contextlib.contextmanager
def inside(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield


def named(number):
    """A lesson's file, from "03" or "05a"."""
    (name,) = (name for name in LESSONS if name.startswith(f"{number}-"))
    return name


@cache
def lesson(number):
    """Its variables, with its `folder`, its printed `output`, and by cell what is `shown`.

    `widgets` are those shown, in order, and `prose` is all of its text on one line.
    """
    folder, cells = Path(tempfile.mkdtemp()), read(named(number)).cells
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    lessons.copy_to(folder)
    variables, output = {"__name__": "lesson"}, io.StringIO()
    # `worst` gives what it finds in its time, and any blunder serves a test.
    hurried = patch.object(Simulation.worst, "__defaults__", (5, 2))
    with inside(folder), contextlib.redirect_stdout(output), hurried:
        shown = [
            run_cell(cell.source, variables) if cell.cell_type == "code" else None for cell in cells
        ]
    words = " ".join(cell.source for cell in cells if cell.cell_type == "markdown").split()
    made = {"folder": folder, "output": output.getvalue(), "shown": shown, "prose": " ".join(words)}
    made["widgets"] = [each for each in shown if isinstance(each, Shell)]
    return SimpleNamespace(**variables | made)


def chapters(name):
    """The games of "studies/NAME.lucie" by their titles, each at its start."""
    games = lucie.load_all(lessons.source() / "studies" / f"{name}.lucie")
    for game in games:
        game.goto([])
    return {game.tags["Title"]: game for game in games}
