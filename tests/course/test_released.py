"""Learners keep their copies of a released lesson, so its code must go on running."""

import hashlib
import inspect
import json
import re
from pathlib import Path

import matplotlib
import nbformat
import pytest

from lucie_widget import simulate
from lucie_widget.cli import main
from lucie_widget.course import lessons
from tests.course.cells import run_cell
from tests.course.lessons import code_of

_DATA = Path(__file__).parents[1] / "release" / "data"


def meaning(cells):
    """Hiding a control, and how a line is wrapped, change nothing that could fail."""
    return [re.sub(r'\s|,\s*hide=\["edit"\],?', "", code) for code in cells]


RELEASED = {}  # the code cells of each lesson, in each release that changed them
for release in ("81f4217", "5e41b1d", "79f38f4"):
    file = "lessons.json" if release == "81f4217" else f"lessons-{release}.json"
    for name, cells in json.loads((_DATA / file).read_text(encoding="utf-8")).items():
        if meaning(cells) != meaning(code_of(name)):  # else it runs as today's lesson
            RELEASED.setdefault(name, {})[release] = cells


def copy_as_released(folder, texts):
    """What `lucie course` has always left: the files, and a receipt for them."""
    digests = (hashlib.sha256((name + text).encode()).hexdigest() for name, text in texts.items())
    (folder / ".lucie-course").write_text("".join(f"{digest}\n" for digest in digests))
    for name, text in texts.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())


def notebook_of(cells):
    return nbformat.writes(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)]))


def simulate_a_few(*arguments, **options):
    """The same call on its first deals: hundreds more would show nothing about the interface."""
    call = inspect.signature(simulate).bind(*arguments, **options)
    call.apply_defaults()
    call.arguments["deals"] = call.arguments["deals"][:30]
    return simulate(*call.args, **call.kwargs)


@pytest.mark.parametrize(
    ("name", "release"), [(name, release) for name in RELEASED for release in RELEASED[name]]
)
def test_an_edited_lesson_is_kept_and_runs_beside_the_new_course(
    name, release, tmp_path, monkeypatch, capsys
):
    texts = {each: notebook_of(next(iter(cells.values()))) for each, cells in RELEASED.items()}
    texts |= {name: notebook_of(RELEASED[name][release]), "data/win-rates.csv": "older figures"}
    copy_as_released(tmp_path, texts)
    edited = notebook_of([*RELEASED[name][release], "mine = 'an edit'"])
    (tmp_path / name).write_text(edited, encoding="utf-8")

    assert main(["course", str(tmp_path), "--no-open"]) == 0
    assert f"kept: {name}." in capsys.readouterr().out
    assert (tmp_path / name).read_text(encoding="utf-8") == edited
    for file in lessons.files():
        copy = tmp_path / file.relative_to(lessons.source())
        assert file.name == name or copy.read_bytes() == file.read_bytes()

    matplotlib.use("agg")
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: None)
    monkeypatch.setattr("lucie_widget.simulate", simulate_a_few)
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "lesson"}
    for cell in nbformat.reads(edited, as_version=4).cells:
        run_cell(cell.source, variables)
    assert variables["mine"] == "an edit"
