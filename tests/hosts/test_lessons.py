"""The lessons in JupyterLab, and through nbconvert."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.course.lessons import LESSONS as ALL_LESSONS
from tests.course.lessons import NEEDS_NUMPY, copy_solved, read, shows_a_widget

# That one computes for longer than all the rest, and shows nothing that they do not.
LESSONS = [name for name in ALL_LESSONS if name != NEEDS_NUMPY]


@pytest.mark.parametrize("name", LESSONS)
def test_every_widget_of_a_lesson_draws(lab, name):
    copy_solved(lab.server.folder / "course")
    lab.open(f"course/{name}")
    # One cell at a time: anywidget gives a widget 2 seconds to load, and on a busy machine the
    # drawing of many others can take that long.
    for index, cell in enumerate(read(name).cells):
        if cell.cell_type == "code":
            lab.run_cell(index)
        if shows_a_widget(cell):
            shown = lab.page.locator(".jp-Notebook .jp-Cell").nth(index)
            drawn = (
                ".lucie button:text('Today')" if "Trainer(" in cell.source else ".lucie [data-card]"
            )
            expect(shown.locator(drawn).first).to_be_visible()
    expect(lab.page.locator(".jp-OutputArea-output", has_text="Traceback")).to_have_count(0)
    assert lab.errors == []


def test_nbconvert_runs_and_shows_every_board_offline(tmp_path):
    copy_solved(tmp_path)
    lessons = [name for name in LESSONS if not name.startswith("07")]  # those run long, as above
    options = ["--execute", "--to", "html", "--ExecutePreprocessor.store_widget_state=False"]
    command = [sys.executable, "-m", "nbconvert", *options, *lessons]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=600)
    for name in lessons:
        page = (tmp_path / name).with_suffix(".html").read_text(encoding="utf-8")
        pictures = re.findall(r'<img alt="\d+ of \d+ home[^>]*src="data:image/svg', page)
        assert len(pictures) >= sum(map(shows_a_widget, read(name).cells)) > 0, name
