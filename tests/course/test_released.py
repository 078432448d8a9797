"""Learners keep their copies of a released lesson, so its code must go on running."""

import json
from pathlib import Path

import matplotlib
import pytest

from lucie_widget.training import course
from tests.course.lessons import read

DATA = Path(__file__).parents[1] / "release" / "data" / "lessons.json"
RELEASED = json.loads(DATA.read_text(encoding="utf-8"))
CHANGED = [
    name
    for name, cells in RELEASED.items()
    if cells != [cell.source for cell in read(name).cells if cell.cell_type == "code"]
]


@pytest.mark.parametrize("name", CHANGED)
def test_a_lesson_that_has_since_changed_still_runs_as_released(name, tmp_path, monkeypatch):
    matplotlib.use("agg")
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    course.copy_to(tmp_path)
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "lesson"}
    for cell in RELEASED[name]:
        exec(cell, variables)
