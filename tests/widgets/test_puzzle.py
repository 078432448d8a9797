import pytest

from lucie_widget import Board, Game, LucieError, Puzzle, loads, solve
from tests.coach.examples import LOCK
from tests.generate import at
from tests.widgets.page import Page


def test_a_wrong_move_is_answered_and_retried():
    puzzle = Puzzle(LOCK, "win")
    page = Page(puzzle)
    page.play("JS-QS")
    assert (page["outcome"], page["moves"]) == ("wrong", [])
    assert page["reply"].startswith("This locks 9♠ under J♠")
    page.send("retry")
    page.play("TS-JS")
    while not puzzle.solved:
        page.play(solve(puzzle.game).moves[0])
    assert (puzzle.solved, puzzle.attempts) == (True, 2)


def test_a_move_from_python_is_answered_too():
    puzzle = Puzzle(at("JC QC / KC"), "free JC")
    puzzle.game.play("QC-KC")
    assert (puzzle.solved, puzzle.attempts) == (True, 1)


def test_a_revealed_solution_is_no_solve():
    puzzle = Puzzle(LOCK, "win")
    page = Page(puzzle)
    page.send("reveal")
    assert puzzle._scoresheet["steps"][-1]["frame"]["status"] == "won"
    assert (puzzle.solved, puzzle.game.tags["Revealed"]) == (False, "yes")


def test_a_record_gives_the_goal_the_hint_and_the_replies():
    record = """[Layout "KC 9S QS / KS KD TS / JS"] [Goal "win"] [Current "0"]
        {[%hint Mind the nine.]} TS-JS (JS-QS {Most people try this.})"""
    page = Page(Puzzle(loads(record)))
    page.send("hint")
    assert page["advice"]["text"] == "Mind the nine."
    page.play("JS-QS")
    assert page["reply"].endswith("Most people try this.")


@pytest.mark.parametrize(
    ("layout", "goal", "reason"),
    [
        ("QC KC", "win", "impossible"),
        ("QC KC", "free KC", "met before any move"),
        ("JC QC / KC", "redeal", "can be won with no redeal"),
        ("QC KC", None, "needs a goal"),
    ],
)
def test_a_puzzle_that_is_none_is_refused(layout, goal, reason):
    with pytest.raises(LucieError, match=reason):
        Puzzle(Game.from_layout(layout), goal)


def test_practice_serves_one_after_another_and_keeps_the_game():
    board = Board(deal=1)
    page = Page(board)
    page.send("practice")
    assert page["title"] == "Locked cards"
    page.send("next", theme="cycle", difficulty=2)
    assert (page["title"], page["choice"]["difficulty"]) == ("Cycles of blocks", 2)
    page.send("back")
    assert (page["mode"], board.game.deal) == ("play", 1)
