"""What is on the screen comes back, and a learner is told what things cost."""

from playwright.sync_api import expect

from tests.studies.week import WEEK


def test_typing_and_a_kings_place_are_kept_at_once(cells):
    table = cells.show(
        "lucie.Board(lucie.Game.from_layout('QC KC / QH KH', 'the-fan'), autosave='g.lucie')"
    )
    table.pick("KC")
    table.root.locator("[data-empty]:visible").nth(5).click()
    table.press("Annotate")
    expect(table.button("Undo")).to_be_enabled()
    place = table.card("KC").get_attribute("aria-description")
    # While Python is busy, all but the first letter waits in the page for an answer.
    cells.page.evaluate("() => { runCell('import time; time.sleep(1)'); }")
    table.root.get_by_role("textbox", name="Comment").press_sequentially("Out of the way")
    cells.page.goto("about:blank")
    table = cells.run_again()
    expect(table.status).to_contain_text("Out of the way")
    expect(table.card("KC")).to_have_attribute("aria-description", place)


def test_homework_shows_its_stakes_and_asks_before_it_gives_them_up(cells):
    question = '[Goal "point safe"] [Layout "KC 9S QS / KS KD TS / JS"] {[%hint Look again.]}'
    games = f"[lucie.loads({question!r}), lucie.load_all({str(WEEK)!r})[4]]"
    table = cells.show(f"lucie.Study({games}, hand_in=True, autosave='w.lucie')")
    cells.resize(390, 720)
    table.expect_text("Worth 1 point. A hint or error costs ¼.")
    table.press("Hint")
    table.pick("JS")
    table.press("Check")
    table.expect_one_screen("Not yet", "Look again.")
    table.pick("KD")
    table = cells.run_again()
    table.expect_text("Worth ½")
    table.expect_flagged("marked", "JS", "KD")
    table.press("Reveal")
    table.press("Cancel")
    table.press("Rules")
    table.press("Close")
    table.expect_text("Worth ½")
    table.press("Next chapter")
    table.play("QD-KD")
    table.expect_text("Right!")
    table.press("Previous")
    table.expect_text("Worth 1 point")
