"""Positions and redeals from real cards: laid out by hand, or typed."""

from playwright.sync_api import expect

from lucie_widget import Game


def chip(table, card, where="deck"):
    return table.root.locator(f'.lucie-{where} [data-chip="{card}"]')


def test_a_position_is_tapped_and_dragged_into_fans_then_copied_and_played(cells):
    table = cells.show("board = lucie.Board()\nboard")
    table.press("New game")
    table.press("Set up by hand")
    for card in ("TC", "QC", "9C", "KD"):
        chip(table, card).click()
    expect(table.dialog).to_contain_text("Still to place: J♣ and K♣.")
    chip(table, "QC").click()
    expect(table.dialog).to_contain_text("The queen of clubs is already in fan 1.")
    chip(table, "KD", "places").click()
    for card in ("JC", "KC"):
        chip(table, card).drag_to(table.root.locator("[data-fan='1']"))
    expect(table.dialog).to_contain_text("47 cards will start home.")
    cells.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.press("Copy as text")
    assert cells.page.evaluate("navigator.clipboard.readText()") == "TC QC 9C\nJC KC"
    table.root.get_by_label("Redeals left").fill("1")
    table.press("Play this layout")
    table.expect_score(47)

    table.press("Redeal (1)")
    table.press("Set up by hand")
    expect(table.root.locator(".lucie-deck [data-chip]")).to_have_count(5)
    chip(table, "KC").focus()
    for _ in range(5):
        cells.page.keyboard.press("Enter")
        cells.page.keyboard.press("ArrowLeft")
    table.press("Redeal anyway")
    table.expect_text("Last deal")
    assert cells.value("board.position") == "KC QC JC / TC 9C"


def test_typed_cards_outlast_escape_show_whole_and_lead_to_their_error(cells):
    table = cells.show("board = lucie.Board(deal=2)\nboard")
    lines = [" ".join(map(str, fan)) for fan in Game(deal=1).position.fans]
    table.press("New game")
    table.root.get_by_text("Type or paste a layout").click()
    box = table.root.get_by_label("Layout or record")
    box.fill("\n".join(lines).replace("3S", "3X"))
    table.press("Play this layout")
    expect(table.dialog.get_by_role("alert")).to_have_text("Line 16, column 4: '3X' is not a card.")
    expect(box).to_be_focused()
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "3X"
    assert box.evaluate("box => box.scrollHeight <= box.clientHeight")
    cells.page.keyboard.press("Escape")
    expect(table.message).not_to_contain_text("3X")
    table.press("New game")
    expect(box).to_have_value("\n".join(lines).replace("3S", "3X"))
    box.fill("\n".join(lines).replace("\n", " ", 1))
    table.press("Play this layout")
    expect(table.dialog).to_contain_text("Is a line break missing?")
    table.press("It is right")
    expect(table.dialog).to_be_hidden()
    assert cells.value("len(board.position.fans[0])") == "6"


def test_a_stuck_numbered_deal_takes_a_real_redeal(cells):
    table = cells.show("board = lucie.Board(lucie.Game.from_layout('QC KC', deal=1))\nboard")
    table.press("Real cards?")
    table.root.get_by_label("The fans as they fell").fill("kc qc")
    table.press("Redeal now")
    table.expect_text("1 redeal left")
    assert cells.value("board.position") == "KC QC"


def test_the_editor_forgets_nothing_and_never_plays_an_old_answer(cells):
    table = cells.show("board = lucie.Board(deal=2)\nboard")
    deck = table.root.get_by_role("group", name="Deck")
    typed = cells.value("lucie.Game(deal=1).position").replace("AS", "AX")
    table.press("New game")
    table.dialog.get_by_label("Game", exact=False).first.select_option("three-shuffles-and-a-draw")
    table.press("Cancel")
    table.press("New game")
    table.root.get_by_text("Type or paste a layout").click()
    table.root.get_by_label("Layout or record").fill(typed)
    table.root.get_by_label("Redeals left").fill("")
    table.press("Set up by hand")
    expect(deck.locator(".is-placed")).to_have_count(51)
    expect(table.dialog).not_to_contain_text("column")

    fan = table.dialog.locator("[data-fan='0'] [data-chip]")
    bottom = fan.first.get_attribute("data-chip")
    fan.first.click()
    deck.locator(f"[data-chip='{bottom}']").click()
    expect(fan.first).to_have_attribute("data-chip", bottom)
    table.press("Clear")
    table.press("Undo")
    table.press("Play this layout")
    expect(table.dialog.get_by_role("alert")).to_contain_text("A♠ is left out")
    deck.get_by_label("ace of spades").click()
    expect(table.dialog.get_by_role("alert")).to_have_count(0)
    table.press("Play this layout")
    table.expect_text("Three Shuffles")
    assert cells.value("board.score, board.position.redeals_left") == "0 2"


def test_a_cancelled_redeal_stays_with_its_cards(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    for deal, kept in ((1, ""), (1, "KC QC"), (2, "")):
        if deal == 2:
            cells.python("board.game = lucie.Game(deal=2)")
            table.expect_text("Deal 2")
        table.press("Real redeal")
        expect(table.dialog.get_by_label("The fans as they fell")).to_have_value(kept)
        table.dialog.get_by_label("The fans as they fell").fill("KC QC")
        table.press("Keep playing")


def test_own_rules_are_put_in_words_measured_and_played_on_a_phone(cells):
    cells.resize(375, 667)
    table = cells.show("board = lucie.Board(deal=2)\nboard")
    table.press("New game")
    table.dialog.get_by_label("Game", exact=False).first.select_option("Your own rules")
    table.dialog.get_by_label("Start from").select_option("Ace to 5")
    expect(table.dialog).to_contain_text("Bring all 20 cards home")
    table.dialog.get_by_label("Most in a fan").select_option("2")
    expect(table.button("Measure the win rate")).to_be_disabled()
    table.dialog.get_by_label("Cards to a fan").select_option("2")
    table.press("Measure the win rate")
    expect(table.dialog).to_contain_text("95% interval")
    assert table.serious_violations() == []
    table.press("Random deal")
    table.expect_text("0 of 20 home")
    expect(table.root.locator("[data-card]:visible")).to_have_count(20)
    assert cells.value("board.game.rules.fan_limit, len(board.position.fans)") == "2 10"
