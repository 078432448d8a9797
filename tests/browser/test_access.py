"""Themes and assistive technology."""

from playwright.sync_api import expect

from lucie_widget import Game, export_html
from tests.browser.table import Table

TRAP = 'lucie.loads(\'[Layout "TS QS / KS / JS"] [RedealsLeft "0"] JS-QS {No.} (QS-KS)\')'


def test_axe_finds_no_serious_violation_on_any_screen(cells):
    table = cells.show("lucie.Board(deal=1, coach=True)")  # alone, since axe reads the whole page

    def check(board=table):
        assert board.violations_in_both_themes(cells) == []

    table.play("TH-JH")
    table.press("Annotate")
    table.expect_text("blunder")
    check()
    for names in (
        ["Menu"],
        ["Rules"],
        ["Share"],
        ["New game"],
        ["New game", "Set up by hand"],
        ["Redeal (2)"],
        ["Real redeal"],
        ["Real redeal", "Set up by hand"],
    ):
        for name in names:
            table.press(name)
        if names[1:]:
            table.root.get_by_role("group", name="Deck").get_by_label("5 of hearts").click()
        check()
        cells.page.keyboard.press("Escape")
    for name, text in (
        ("Review", "1 blunder"),
        ("Learn from your mistakes", "Move 1 was"),
        ("Back to the replay", "1 blunder"),
        ("Back to the game", "Win chance"),
        ("Explain", "This deal cannot be won"),
        ("Back to the game", "Win chance"),
        ("Practice", "Win this deal"),
    ):
        table.press(name)
        table.expect_text(text)
        check()
    cells.resize(390, 720)
    check()
    for cell, name in (
        (f"lucie.Board({TRAP})", "Moves"),
        ("lucie.Board(lucie.Game.from_layout('KC QC'))", "Finish"),
        (f"lucie.Compare({TRAP})", "Next"),
    ):
        cells.show(cell).press(name)
        check()


def test_cards_have_names_and_moves_are_announced(cells):
    table = cells.show("lucie.Board(deal=1)")
    expect(table.card("5H")).to_have_accessible_name("5 of hearts")
    table.play("7D-8D")
    expect(table.status).to_have_text("7 of diamonds on 8 of diamonds.", use_inner_text=True)


def test_four_colours_and_reduced_motion(cells):
    table = cells.show("lucie.Board(lucie.Game.from_layout('KC / KD / KH / KS'))")

    cells.page.emulate_media(reduced_motion="no-preference")

    def inks():
        cards = [table.card(f"K{suit}") for suit in "CDHS"]
        return {card.evaluate("card => getComputedStyle(card).color") for card in cards}

    assert len(inks()) == 2
    table.press("Rules")
    table.root.get_by_label("Four-colour deck").check()
    assert len(inks()) == 4
    table.press("Close")
    table.press("Finish")
    pip = table.root.locator(".lucie-flourish svg").first
    expect(pip).to_have_css("animation-name", "lucie-burst")
    cells.page.emulate_media(reduced_motion="reduce")
    expect(table.card("KH")).to_have_css("transition-duration", "0s")
    expect(pip).to_have_css("animation-name", "none")


def test_a_dialog_holds_the_focus_and_gives_it_back(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    table.press("Share")
    for key in ["Tab"] * 6 + ["Shift+Tab"] * 7:
        cells.page.keyboard.press(key)
        expect(table.dialog.locator(":focus")).to_have_count(1)
    cells.page.keyboard.press("Escape")
    expect(table.button("Menu")).to_be_focused()
    cells.page.keyboard.press("Enter")
    cells.page.keyboard.press("ArrowDown")
    expect(table.button("Practice")).to_be_focused()


def test_python_can_focus_the_board(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    cells.python("board.focus()")
    expect(table.root.locator("xpath=..").and_(cells.page.locator(":focus-within"))).to_have_count(
        1
    )
    assert cells.errors == []


def test_the_theme_and_downloads_work_as_other_hosts_need(offline, tmp_path):
    export_html(Game(deal=1), tmp_path / "game.html")
    offline.goto((tmp_path / "game.html").as_uri())
    for change, is_dark in (
        ("document.documentElement.setAttribute('theme', 'dark')", True),
        ("document.documentElement.setAttribute('theme', 'light')", False),
        ("document.body.classList.add('vscode-high-contrast')", True),
        ("document.body.classList.add('vscode-high-contrast-light')", False),
    ):
        offline.evaluate(change)
        expect(offline.locator(".lucie.is-dark")).to_have_count(int(is_dark))
    offline.evaluate(
        "void (document.body.onclick = it => { window.heard ||= it.target.download; })"
    )
    Table(offline).download("Download record")
    assert offline.evaluate("window.heard") == "la-belle-lucie-1.lucie"


def test_poor_contrast_would_be_found(cells):
    table = cells.show("lucie.Board(deal=1)")
    table.message.evaluate("words => { words.style.cssText = 'color: #eee; background: #fff' }")
    assert [name for name, _ in table.serious_violations(["color-contrast"])] == ["color-contrast"]
