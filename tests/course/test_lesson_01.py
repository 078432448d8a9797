"""Each number, and each claim about a position, that lesson 1 makes."""

import pytest

from lucie_widget import Board, Game, solve
from tests.course.facts import answer, rate, row_of, text, winning
from tests.course.lessons import chapters, lesson
from tests.widgets.page import Page


@pytest.mark.parametrize("deal", range(1, 21))
def test_three_hints_show_a_newcomer_a_first_move(deal):
    page = Page(Board(deal=deal))
    for _ in range(3):
        page.send("hint")
    page.play(page.advised)


def test_two_kinds_of_move():
    moves = chapters("01-moves")
    assert len(moves) == 4
    assert moves["Going home"].position.foundations == (0, 13, 13, 13)
    covered = moves["Where can it go?"]
    assert covered.position == moves["Building"].position
    assert (covered.position.height("C"), text(covered.position.fan_of("JC"))) == (10, "JC QC")
    builds = [move for move in covered.position.legal_moves() if str(move.card) == "QC"]
    assert text(builds) == f"QC-{answer(covered)}"
    choice = moves["Two builds"].position
    assert (len(choice.legal_moves()), winning(choice)) == (2, "QS-KS")


def test_the_redeal():
    question, game = chapters("01-redeal").values()
    assert (question.status, answer(question)) == ("stuck", "No")
    assert question.position.foundations == (13, 10, 13, 10)
    assert game.status == "stuck"
    game.redeal()
    assert solve(game).winnable
    assert Game().position.redeals_left == 2


def test_the_coached_deal_can_be_won():
    (board,) = (each for each in lesson("01").widgets if getattr(each, "coach", False))
    assert solve(board.game).winnable


def test_the_odds():
    assert answer(chapters("01-odds")["The best play"]) == "About 20"
    assert rate("la-belle-lucie") == pytest.approx(1 / 5, abs=0.01)
    drawn = repr(lesson("01").shown[-2])
    for player in ("greedy", "careful", "course", "best"):
        run = row_of("win-rates.csv", variant="la-belle-lucie", strategy=player)
        assert int(run["games"]) >= 2000
        assert f"{player}: {float(run['win_rate']):.1%}" in drawn
