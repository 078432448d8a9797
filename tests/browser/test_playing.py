"""Whole games, by each kind of input."""

import re

from playwright.sync_api import expect

from lucie_widget import VARIANTS, Game, Rules, solve
from lucie_widget.app.board.options import can_finish
from lucie_widget.simulation.course.games import COURSES
from lucie_widget.simulation.runner import play_out

WINNABLE = 13
WINNING_LINE = solve(Game(deal=WINNABLE)).moves


def board_on(layout, variant="la-belle-lucie"):
    return f"board = lucie.Board(lucie.Game.from_layout({layout!r}, {variant!r}))\nboard"


def test_a_game_is_won_by_clicks(cells):
    table = cells.show(f"board = lucie.Board(deal={WINNABLE})\nboard")
    position = Game(deal=WINNABLE).position
    for move in WINNING_LINE:
        if can_finish(position):
            break
        table.play(move)
        position = position.after(move)
    table.press("Finish")
    expect(table.message).to_have_text("You won! All 52 cards are home.")
    assert (cells.value("board.status, board.score"), cells.errors) == ("won 52", [])
    expect(table.root.get_by_role("group", name="Result")).to_contain_text("in the first deal")
    table.press("Undo")
    table.expect_score(position.score)
    table.press("Finish")
    table.press("Next deal")
    table.expect_text(f"Deal {WINNABLE + 1}")


def test_a_game_is_lost_through_both_redeals(cells):
    game = play_out(Rules(), "greedy", 7)
    table = cells.show("board = lucie.Board(deal=7)\nboard")
    for node in game.node.line()[1:]:
        if node.move == "redeal":
            expect(table.message).to_contain_text("Stuck")
            table.press(f"Redeal ({node.position.redeals_left + 1})")
            expect(table.button(f"Redeal ({node.position.redeals_left})")).to_be_visible()
        else:
            table.play(node.move)
    expect(table.message).to_contain_text(f"The game is lost, with {game.score} of 52 home")
    assert cells.value("board.position.redeals_left, board.position") == f"0 {game.position}"
    expect(table.root.get_by_role("group", name="Result")).to_contain_text("the best that the last")
    table.press("Try again")
    table.expect_score(0)


def test_an_early_redeal_asks_first_and_undo_never_reshuffles(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    table.press("Redeal (2)")
    expect(table.dialog).to_contain_text("You can still play 10♥ on J♥")
    table.press("Keep playing")
    table.press("Redeal (2)")
    table.press("Redeal anyway")
    table.expect_text("1 redeal left")
    redealt = cells.value("board.position")
    table.press("Restart")
    table.expect_text("2 redeals left")
    table.press("Redo")
    table.expect_text("1 redeal left")
    assert cells.value("board.position") == redealt


def test_the_merci_draws_a_buried_card(cells):
    table = cells.show(board_on("JC KC QC / QH KH", "three-shuffles-and-a-draw"))
    table.pick("KH")
    expect(table.message).to_contain_text("K♥ has no move")
    table.press("Merci")
    expect(table.message).to_contain_text("pick a buried card")
    table.expect_flagged("drawable", "JC", "QH")
    table.press("Merci")
    table.play("*JC-F")
    table.expect_text("merci used")
    assert cells.value("board.position") == "KC QC / QH KH"


def test_cards_are_dragged_and_a_bad_drop_says_why(cells):
    table = cells.show(board_on("JC QC / KC / QH KH", "the-fan"))
    table.drag("QC", table.card("KH"))
    expect(table.message).to_have_text("Q♣ cannot go on K♥: it goes only on K♣.")
    table.drag("KH", table.place("KH", "E"))
    table.drag("QC", table.card("KC"))
    table.drag("JC", table.place("JC", "F"))
    table.expect_score(48)
    assert cells.value("board.game.moves") == "[KH-E, QC-KC, JC-F]"


def test_cards_are_tapped(cells):
    table = cells.show(board_on("JC QC / KC"))
    for card in ("QC", "KC", "JC", "QC", "KC"):
        table.card(card).tap()
    table.expect_score(52)


def test_two_quick_taps_on_a_fan_play_two_cards(cells):
    table = cells.show(board_on("KC QC JC / QH KH"))
    box = table.card("JC").bounding_box()
    for _ in range(2):
        cells.page.touchscreen.tap(box["x"] + 15, box["y"] + 40)
    table.expect_score(49)


def test_selecting_shows_destinations_and_pointing_shows_neighbours(cells):
    table = cells.show("lucie.Board(deal=1)")
    table.pick("7D")
    table.expect_flagged("destination", "8D")
    table.card("JH").hover()
    table.expect_flagged("next-up", "QH")
    table.expect_flagged("next-down", "TH")
    table.pick("KS")
    expect(table.message).to_have_text("K♠ is under the 4♠.")


def test_rules_explains_every_game_and_new_game_starts_it(cells):
    table = cells.show("board = lucie.Board('shamrocks')\nboard")
    for name, rules in VARIANTS.items():
        table.press("Rules")
        table.press(rules.title)
        expect(table.dialog).to_contain_text("no redeal" if not rules.redeals else "redeal: the")
        table.dialog.get_by_text("Rules of thumb").click()
        sentences = [rule.sentence for rule in COURSES[name].RULES]
        expect(table.dialog.get_by_role("listitem")).to_have_text(sentences)
        table.press("Close")
        table.press("New game")
        table.dialog.get_by_role("combobox").select_option(name)
        table.press("Random deal")
        expect(table.root.locator(".lucie-heading")).to_contain_text(rules.title)
        assert cells.value("board.game.rules.name") == name


def test_a_game_that_was_left_is_gone_back_to(cells):
    table = cells.show("lucie.Board(deal=1)")
    table.play("7D-8D", "AH-F")
    table.press("New game")
    table.press("Random deal")
    expect(table.message).to_contain_text("kept under New game")
    table.press("New game")
    table.press("La Belle Lucie, Deal 1, 2 moves")
    table.expect_score(1)


def test_every_empty_place_lights_and_a_king_stays_where_it_is_put(cells):
    table = cells.show(board_on("JC QC KC / QH KH", "the-fan"))
    table.pick("KC")
    expect(table.flagged("destination")).to_have_count(16)
    place = table.root.locator("[data-empty='9']")
    spot = place.get_attribute("style")
    place.click()
    expect(table.status).to_contain_text("king of clubs to an empty fan")
    expect(table.card("KC")).to_have_attribute("aria-description", "fan 10")
    assert spot.split(";")[0] in table.card("KC").get_attribute("style")
    table.press("Undo")
    expect(table.card("KC")).to_have_attribute("aria-description", re.compile("^fan 1,"))


def test_holding_r_spends_one_redeal(cells):
    table = cells.show("board = lucie.Board('super-flower-garden', 1)\nboard")
    table.root.focus()
    for _ in range(4):
        cells.page.keyboard.down("r")
    cells.page.keyboard.up("r")
    table.expect_text("1 redeal left")
    table.press("Hint")
    expect(table.message).to_have_attribute("data-tone", "advice")
    assert cells.value("board.position.redeals_left") == "1"


def test_a_new_game_by_number_and_a_refused_one(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    table.press("New game")
    number = table.root.get_by_label("Deal number")
    number.fill("abc")
    number.press("Enter")
    expect(table.dialog).to_contain_text("A deal number is a whole number")
    number.fill("99999999999999999999")
    number.press("Enter")
    table.expect_text("Deal 99999999999999999999")
    table.press("New game")
    table.press("Winnable deal")
    expect(table.message).to_have_text("This deal can be won with no redeal.")
    assert cells.value("lucie.solve(board.game).winnable") == "True"


def test_a_double_click_plays_one_card(cells):
    table = cells.show(board_on("KC QC JC / QH KH"))
    table.card("JC").dblclick(position={"x": 12, "y": 24})
    table.expect_score(48)
    table.pick("KH")
    expect(table.message).to_contain_text("K♥ has no move")
    assert cells.value("board.game.moves") == "[JC-F]"
