"""Each number, and each claim about a position, that lesson 1 makes."""

import pytest

from lucie_widget import Game, solve
from tests.course.facts import rate, text, winning
from tests.course.lessons import lesson


def test_play():
    made = lesson("01")
    assert sorted(map(len, Game().position.fans)) == [1] + [3] * 17
    assert made.clubs.position.foundations == (0, 13, 13, 13)
    assert text(made.covered.position.legal_moves()) == "QC-KC"
    choice = made.choice.position
    assert (len(choice.legal_moves()), winning(choice)) == (2, "QS-KS")
    assert made.stuck.status == "stuck"
    made.stuck.redeal()
    assert solve(made.stuck).winnable
    assert solve(made.board.game).winnable
    assert rate("la-belle-lucie") == pytest.approx(1 / 5, abs=0.01)
