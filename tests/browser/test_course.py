import pytest
from playwright.sync_api import expect

from lucie_widget.training import course
from tests.course.lessons import LESSONS, boards_in, boards_of, read


@pytest.mark.parametrize("name", LESSONS)
def test_every_widget_of_a_lesson_draws(lab, name):
    course.copy_to(lab.server.folder / "course")
    lab.open(f"course/{name}")
    # One cell at a time: anywidget gives a widget 2 seconds to load, and on a busy machine the
    # drawing of many others can take that long.
    drawn = 0
    for index, cell in enumerate(read(name).cells):
        if cell.cell_type == "code":
            lab.run_cell(index)
            drawn += boards_of(cell)
            expect(lab.page.locator(".lucie .lucie-felt")).to_have_count(drawn)
    expect(lab.page.locator(".jp-OutputArea-output", has_text="Traceback")).to_have_count(0)
    for index in range(boards_in(name)):
        expect(lab.page.locator("[data-card=KS]").nth(index)).to_be_visible()
    assert lab.errors == []
