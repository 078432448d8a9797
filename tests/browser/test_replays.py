"""Side lines, autoplay, and a review's list and chart."""

from playwright.sync_api import expect

from lucie_widget import export_html, loads
from tests.browser.table import Table

FORKED = """[Title "Forks"] [Layout "KC QC JC / KD QD JD / KH QH"] {Which first?}
JC-F {A club.} (JD-F {A <b>diamond</b>.} QD-F) QC-F {And now?} KC-F JD-F QD-F KD-F"""
SHOW = f"replay = lucie.Replay(lucie.loads({FORKED!r}))\nreplay"


def test_every_way_out_of_a_side_line_leads_to_the_main_line(cells):
    table = cells.show(SHOW)
    expect(table.button("J♣ home")).to_have_accessible_description("main line")
    for way_out in ("Back to the main line", "First", "Previous"):
        table.press("J♦ home")
        table.expect_step("Side line, step 1 of 2")
        table.press(way_out)
        table.expect_step("Step 0 of 6")
    table.press("J♦ home")
    table.press("Last")
    table.press("Play")
    expect(table.root.locator(".lucie-count")).to_contain_text("of 6")


def test_autoplay_stops_at_a_question_behind_a_dialog_and_for_python(cells):
    table = cells.show(SHOW)
    table.root.get_by_role("slider").focus()
    cells.page.keyboard.press("p")
    table.expect_step("Step 2 of 6")
    expect(table.button("Play")).to_be_visible()
    stepper = table.root.locator(".lucie-bar > [aria-label='Pause']")
    table.root.evaluate("""root => {
        for (const name of ["Play", "Share"]) root.querySelector(`[aria-label="${name}"]`).click();
    }""")
    assert (table.dialog.count(), stepper.count()) == (1, 0)
    table.press("Close")
    table.press("Play")
    cells.python("replay.step = 0")
    table.expect_step("Step 0 of 6")
    assert stepper.count() == 0


def test_a_reload_inside_a_variation_stays_there(offline, tmp_path):
    export_html(loads(FORKED), tmp_path / "game.html")
    offline.goto((tmp_path / "game.html").as_uri())
    Table(offline).press("J♦ home")
    offline.reload()
    Table(offline).expect_step("Side line, step 1 of 2")


def test_with_scripts_off_a_page_shows_its_title_moves_and_comments(browser, tmp_path):
    export_html(loads(FORKED), tmp_path / "game.html")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((tmp_path / "game.html").as_uri())
        text = page.locator("body").inner_text()
    for part in ("Forks", "Which first?", "6.\xa0K♦ home", "A <b>diamond</b>."):
        assert part in text


def test_a_review_folds_the_coachs_lines_and_charts_what_is_known(cells):
    table = cells.show(
        "game = lucie.loads('[Deal \"13\"] TD-JD')\nlucie.Replay(lucie.review(game))",
        "from dataclasses import replace\n"
        "rules = replace(lucie.Rules(), fan_limit=5)\n"
        "game = lucie.Game.from_layout('TS QS / KS / JS / QC KC', rules)\n"
        "game.play('JS-QS'); game.annotate(glyph='!?'); lucie.Replay(lucie.review(game))",
    )
    entries = table.root.get_by_role("link")
    expect(entries).to_have_count(3)
    entries.last.click()
    expect(entries.nth(40)).to_be_attached()
    chart = cells.table(1).root.get_by_role("img", name="Best score, move by move")
    expect(chart.locator("circle")).to_have_count(1)
    assert chart.locator(".is-score").get_attribute("d")
