import re

from playwright.sync_api import expect

from lucie_widget import Game, solve
from lucie_widget.model.cards import parse_card

LOCK = "lucie.Game.from_layout('KC 9S QS / KS KD TS / JS', redeals_left=0)"


def verdict_of(table):
    return table.root.get_by_role("group", name="The coach's view")


def test_a_blunder_is_explained_taken_back_and_hints_lead_to_a_win(cells):
    table = cells.show(f"board = lucie.Board({LOCK})\nboard")
    table.press("Coach")
    expect(verdict_of(table)).to_contain_text("Win chance 100%")
    table.play("JS-QS")
    expect(verdict_of(table)).to_contain_text("blunderThis locks 9♠ under J♠")
    table.expect_roles("culprit", "JS")
    table.expect_roles("victim", "9S")
    table.press("Dim dead cards")
    table.expect_flagged("dead", "9S", "TS", "JS", "QS", "KS", "KC")
    table.press("Take back")
    table.expect_flagged("dead")
    while cells.value("board.status") != "won":
        for _ in range(3):
            table.press("Hint")
            expect(table.message).to_have_attribute("data-tone", "advice")
        expect(table.arrows("better")).to_have_count(1)
        _, card, *_, place = table.message.inner_text().rstrip(".").split()
        table.play(f"{parse_card(card)}-{'F' if place == 'home' else parse_card(place)}")
        expect(table.root.locator(".lucie-arrow")).to_have_count(0)
    table.expect_score(52)


def test_the_coach_warns_shows_the_better_move_and_prices_a_redeal(cells):
    table = cells.show("lucie.Board(deal=1, coach=True)")
    table.play("TH-JH")
    table.press("Warn before a blunder")
    table.press("Take back")
    expect(verdict_of(table)).to_contain_text("Win chance about 61%")
    table.press("Redeal (2)")
    expect(table.dialog).to_contain_text("if you redeal now: about 12%. After the best line")
    table.press("Keep playing")
    table.pick("TH")
    table.pick("JH")
    expect(table.dialog).to_contain_text("That would be a blunder")
    table.press("Play it anyway")
    table.press("Show me")
    expect(table.message).to_contain_text("the first step towards J♥ on Q♥")
    table.press("Back to the game")
    table.expect_text("Win chance about 61%")


def test_a_game_is_reviewed_and_its_mistake_replayed(cells):
    table = cells.show(f"lucie.Board({LOCK})")
    table.play("JS-QS")
    table.press("Review")
    table.expect_text("Review: 1 blunder.")
    expect(table.root.get_by_role("img", name="Win chance, move by move")).to_be_visible()
    table.press("Learn from your mistakes")
    table.play("TS-JS")
    expect(table.message).to_contain_text("Solved!")


def test_a_puzzle_is_solved_by_two_different_lines(cells):
    layout = "JC QC / KC / JD QD / KD"
    table = cells.show(
        f"puzzle = lucie.Puzzle(lucie.Game.from_layout({layout!r}), 'score 48')\npuzzle"
    )
    for suit in "CD":
        table.play(f"Q{suit}-K{suit}", f"J{suit}-F", f"Q{suit}-F")
        expect(table.message).to_have_text("Solved! The score is 48.")
        table.press("Retry")
        table.expect_score(46)
    assert cells.value("puzzle.solved, len(puzzle.game.root.children)") == "True 2"


def test_practice_serves_puzzles_with_no_code(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    table.press("Practice")
    table.expect_text("Win this deal.")
    table.root.get_by_label("Theme").focus()
    cells.page.keyboard.press("ArrowDown")
    expect(table.root.locator(".lucie-heading")).to_contain_text("Move order")
    expect(table.root.get_by_label("Theme")).to_be_focused()
    layout = cells.value("board._session.screens[-1].game.position")
    for move in solve(Game.from_layout(layout)).moves:
        table.play(move)
        if cells.value("board._session.screens[-1].is_open") == "False":  # the rest plays itself
            break
    expect(table.message).to_contain_text("Solved!")
    table.press("Next puzzle")
    expect(table.message).to_contain_text("Click or drag")
    table.press("Back to the game")
    table.expect_text("Deal 1")


def test_a_puzzle_with_no_move_but_the_merci_says_to_press_it(cells):
    game = "lucie.Game.from_layout('QC KC', 'three-shuffles-and-a-draw', redeals_left=0)"
    table = cells.show(f"lucie.Puzzle({game}, 'win')")
    expect(table.message).to_contain_text("Press Merci")
    table.play("*QC-F")
    expect(table.message).not_to_contain_text("Merci")


def test_best_moves_that_open_under_a_resting_pointer_are_in_order(cells):
    cells.resize(390, 664)
    table = cells.show("lucie.Board(deal=13)")
    table.press("Best moves")
    worths = table.root.get_by_role("group", name="Best moves").locator("b:nth-of-type(2)")
    expect(worths.last).to_contain_text("%")
    expect(worths.filter(has_not_text=re.compile("^(wins|about)"))).to_have_count(0)
    wins = [worth == "wins" for worth in worths.all_inner_texts()]
    assert wins[0]
    assert wins == sorted(wins, reverse=True)
