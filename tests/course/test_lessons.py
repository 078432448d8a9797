"""What holds for every lesson. A new notebook is picked up by its name."""

import ast
import re

import pytest

import lucie_widget as lucie
from lucie_widget.course import lessons
from lucie_widget.widgets.shell import Shell
from tests.course.cells import run_cell
from tests.course.learner import takes_an_answer, work_through
from tests.course.lessons import LESSONS, NEEDS_NUMPY, code_of, inside, lesson, read, shows_a_widget
from tools.lesson_pictures import pictured

NUMBERS = {name: name.split("-")[0] for name in LESSONS}
MOST_WIDGETS = 7  # anywidget gives each two seconds to load, and a saved notebook holds them all
NOT_IN_A_BROWSER = {"matplotlib", "pandas", "numpy", "subprocess", "multiprocessing", "threading"}

each_lesson = pytest.mark.parametrize("name", LESSONS)


def prose_of(name):
    return "\n".join(cell.source for cell in read(name).cells if cell.cell_type == "markdown")


def test_the_first_lesson_leads_to_every_other():
    reached = [lessons.FIRST_LESSON]
    for name in reached:
        onward = re.findall(r"\]\(([^)#]+\.ipynb)", prose_of(name))
        reached += sorted(set(onward) - set(reached))
    assert sorted(reached) == LESSONS


@each_lesson
def test_its_links_lead_to_files_of_the_course(name):
    shipped = {file.relative_to(lessons.source()).as_posix() for file in lessons.files()}
    assert set(re.findall(r"\]\((?!https:)([^)#]+)", prose_of(name))) <= shipped
    assert ".ipynb)" in read(name).cells[-1].source


def test_each_board_has_a_small_fresh_picture_and_nothing_else_is_kept(tmp_path):
    lessons.copy_to(tmp_path)
    for name in LESSONS:
        text = (tmp_path / name).read_text(encoding="utf-8")
        with inside(tmp_path):
            assert pictured(tmp_path / name) == text, "run `make lessons`"
        assert len(text) < 80_000
        assert not any(cell.get("execution_count") for cell in read(name).cells)
        assert "widgets" not in read(name).metadata


@each_lesson
def test_its_code_is_plain_and_needs_nothing_that_a_browser_lacks(name):
    nodes = [node for code in code_of(name) for node in ast.walk(ast.parse(code))]
    modules = [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    lacked = {module.split(".")[0] for module in modules} & NOT_IN_A_BROWSER
    assert lacked == ({"numpy"} if name == NEEDS_NUMPY else set())
    assert not any(isinstance(node, ast.ClassDef) for node in nodes)
    assert "".join(code_of(name)).replace('hide=["edit"]', "").count("hide=") <= 1


@each_lesson
def test_a_lesson_with_no_python_to_teach_starts_whole_with_its_code_folded(name):
    code = [cell for cell in read(name).cells if cell.cell_type == "code"]
    starting = lessons.starting_cells()[name]
    assert starting
    assert not any("simulate(" in source or "mark(" in source for source in starting)
    if name < "07":
        code = [cell for cell in code if cell.id != "fours"]  # which is there to be read
        assert starting == [cell.source for cell in code]
        assert all(cell.metadata.jupyter.source_hidden for cell in code)


@each_lesson
def test_a_board_is_the_last_line_of_its_cell_and_there_are_few(name):
    made = lesson(NUMBERS[name])
    are_shown = [isinstance(each, Shell) for each in made.shown]
    assert are_shown == [*map(shows_a_widget, read(name).cells)]
    assert 0 < len(made.widgets) <= MOST_WIDGETS


@each_lesson
def test_a_cell_with_a_board_or_a_shipped_chart_works_alone_in_a_new_kernel(name):
    made = lesson(NUMBERS[name])
    for cell, first in zip(read(name).cells, made.shown, strict=True):
        is_ready_made = isinstance(first, Shell) and "results[" not in cell.source
        if is_ready_made or (first and 'lucie.chart("' in cell.source):
            with inside(made.folder):
                again = run_cell(cell.source, {"__name__": "lesson"})
            assert type(again).__name__ == type(first).__name__
            if isinstance(again, Shell):
                again.close()


@each_lesson
def test_every_prediction_takes_an_answer(name):
    made = lesson(NUMBERS[name])
    for cell, following in zip(read(name).cells, [*made.shown[1:], None], strict=True):
        if cell.cell_type == "markdown" and "Predict" in cell.source:
            assert takes_an_answer(following), cell.source


@each_lesson
def test_every_exercise_is_solved(name, tmp_path):
    lessons.copy_to(tmp_path)
    made, solved = lesson(NUMBERS[name]), 0
    for cell, shown in zip(read(name).cells, made.shown, strict=True):
        if takes_an_answer(shown):
            with inside(tmp_path):  # a widget of its own, so that other tests see no answers
                shown = run_cell(cell.source, {})
        solved += work_through(shown) if isinstance(shown, Shell) else 0
    assert solved


def test_every_study_is_in_a_lesson_and_names_its_chapters():
    code = "".join(code for name in LESSONS for code in code_of(name))
    for file in lessons.source().glob("studies/*.lucie"):
        assert f'"studies/{file.name}"' in code
        games = lucie.load_all(file)
        assert games[0].tags.get("Study"), file.name
        assert len({game.tags["Title"] for game in games}) == len(games), file.name
