"""What holds for every lesson."""

import re
import subprocess
import sys

import pytest

from lucie_widget.training import course
from tests.course.lessons import LESSONS, boards_in, lesson, read
from tests.widgets.page import Page


def test_the_course_has_eight_lessons_that_link_up():
    assert (len(LESSONS), LESSONS[0]) == (8, course.FIRST_LESSON)
    for name, following in zip(LESSONS, [*LESSONS[1:], LESSONS[0]], strict=True):
        assert f"]({following})" in read(name).cells[-1].source


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_kept_without_outputs(name):
    notebook = read(name)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert "widgets" not in notebook.metadata


@pytest.mark.parametrize(("number", "count"), [*enumerate([3, 2, 3, 1, 6, 1, 0, 1], 1)])
def test_every_puzzle_is_solved_by_its_own_hints(number, count):
    assert len(lesson(number).puzzles) == count
    for puzzle in lesson(number).puzzles:
        page = Page(puzzle)
        while page["outcome"] in ("", "right"):
            for _ in range(4):
                page.send("hint")
            if page.advised:
                page.play(page.advised)
            else:
                assert page.send("redeal") == ""
        assert (puzzle.solved, puzzle.attempts) == (True, 1)


@pytest.mark.parametrize("number", [3, 4, 5, 7])
def test_every_plot_has_labelled_axes_and_intervals(number):
    (axes,) = lesson(number).axes
    assert axes.get_xlabel()
    assert axes.get_ylabel()
    assert axes.collections


def test_nbconvert_runs_and_shows_every_board_offline(tmp_path):
    course.copy_to(tmp_path)
    options = ["--execute", "--to", "html", "--ExecutePreprocessor.store_widget_state=False"]
    for name in LESSONS:
        command = [sys.executable, "-m", "nbconvert", *options, name]
        subprocess.run(command, cwd=tmp_path, check=True, timeout=600)
        page = (tmp_path / name).with_suffix(".html").read_text(encoding="utf-8")
        pictures = re.findall(r'<img alt="\d+ of 52 home[^>]*src="data:image/svg', page)
        assert len(pictures) >= boards_in(name) > 0, name
