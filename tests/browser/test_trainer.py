"""The Trainer on a page."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from lucie_widget import History
from tests.browser.cells import Cells
from tests.history.learner import CYCLE, LOCK, LOSSES, game, lost, won

FITS = """root => {
    const view = root.closest('.jp-WindowedPanel-outer')?.clientHeight ?? innerHeight;
    const board = root.getBoundingClientRect();
    const parts = [...root.querySelectorAll('button, select, [data-card], [role=status]')]
        .filter(part => part.offsetWidth && !part.closest('[aria-label=Games]'))
        .map(part => part.getBoundingClientRect());
    return board.height <= view && parts.every(box => box.bottom <= board.bottom
        && box.left >= board.left && box.right <= board.right)
        && [...root.querySelectorAll('.lucie-page-body, .lucie-part:not([aria-label=Games])')]
            .every(part => part.scrollHeight <= part.clientHeight + 1);
}"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "history"


def turn_to(table, name):
    tab = table.root.get_by_role("navigation").get_by_role("button", name=name)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "page")


def lose_a_game(table):
    turn_to(table, "Play")
    table.press("New game")
    table.dialog.get_by_text("Type or paste a layout").click()
    table.dialog.get_by_label("Layout or record").fill(LOCK)
    table.dialog.get_by_label("Redeals left").fill("0")
    table.press("Play this layout")
    table.expect_score(45)
    table.play(*LOSSES[LOCK].split())
    table.expect_text("Game over")


def filled(folder):
    history = History(folder)
    for each in [lost(CYCLE), won(2, Hints=1), game(LOCK, "TS-JS", 3), *map(won, range(4, 26))]:
        history.add(each)
    history.add(lost())
    return f"lucie.Trainer({folder.name!r})"


def test_a_lost_game_outlasts_python_and_its_mistake_comes_back(cells, folder):
    table = cells.show(f"lucie.Trainer({folder.name!r})")
    lose_a_game(table)
    cells.run_again()
    table.expect_text("1 mistake to put right")
    turn_to(table, "Progress")
    table.expect_text("Lost with 46 home")
    table.expect_text("Too few games to tell")
    table.root.get_by_role("button", name="Review:").click()
    table.press("Back to Progress")
    turn_to(table, "Today")
    table.press("Solve: Your mistakes")
    table.expect_text("Your move here was J♠ on Q♠")
    table.play("TS-JS")
    table.expect_text("Solved!")
    table.press("Done")
    table.expect_text("The next comes back in 2 days")
    assert cells.errors == []


def test_on_a_phone_the_menu_doubles_no_tab_and_a_review_clips_no_button(cells, folder):
    cells.resize(390, 664)
    table = cells.show(f"lucie.Trainer({folder.name!r})")
    lose_a_game(table)
    table.press("Menu")
    expect(table.root.get_by_role("button", name="Practice")).to_have_count(1)  # the tab alone
    cells.page.keyboard.press("Escape")
    table.root.get_by_label("Result").get_by_role("button", name="Review").click()
    expect(table.button("Learn from your mistakes")).to_be_in_viewport(ratio=1)


def test_a_history_is_exported_and_merged_from_the_page(cells, folder):
    table = cells.show(filled(folder), f"lucie.Trainer('{folder.name}-other')")
    other = cells.table(1)
    for each in (table, other):
        turn_to(each, "Progress")
        each.press("Export or merge")
    file = table.download("Export").path()
    other.dialog.locator("input").set_input_files(file)
    expect(other.status).to_contain_text("Merged: 26 new games.")


def test_the_day_is_the_browsers_and_turns_at_midnight(browser, bridge, folder):
    with browser.new_context(timezone_id="Pacific/Auckland") as context:
        cells = Cells(context.new_page(), bridge, folder.parent)
        cells.page.clock.install(time=datetime.fromisoformat("2027-01-05T23:55:00+13:00"))
        table = cells.show(f"lucie.Trainer({folder.name!r})")
        table.expect_text("Tuesday 5 January")
        cells.page.clock.fast_forward("06:00")
        table.expect_text("Wednesday 6 January")


def test_every_screen_is_accessible_and_fits_one_screen(cells, theme, folder):
    cells.use_theme(theme)
    table = cells.show(filled(folder))
    only = ["color-contrast"] if theme == "dark" else None  # nothing else differs

    def check():
        cells.page.wait_for_function(FITS, arg=table.root.element_handle(), timeout=20_000)
        assert table.serious_violations(only) == []

    for width, height in [(390, 720), (1366, 625)]:
        cells.resize(width, height)
        for name in ("Today", "Practice", "Progress"):
            turn_to(table, name)
            check()
        for part in ("Games", "Errors") if width < 700 else ():
            table.press(part)
            check()
        table.press("Lesson: Locked cards")
        assert table.serious_violations(only) == []
        table.press("Drill")
        table.expect_text("Win this deal")
        table.expect_one_screen()
        table.press("Back to Progress")
        turn_to(table, "Play")
        table.expect_one_screen()
        check()
