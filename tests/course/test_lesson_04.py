"""Each number, and each claim about a position, that lesson 4 makes."""

import pytest

from lucie_widget import judge, redeal_odds, solve, win_chance
from tests.course.lessons import lesson


def test_redeal_timing():
    made = lesson("04")
    deal = made.hopeless_looking
    assert all(fan[-1].rank > 1 for fan in deal.fans)
    assert win_chance(deal).value > 3 * redeal_odds(deal).value
    assert 0.4 < 1 - made.at_once.value / made.played_out.mean() < 0.5
    assert len(made.more_is_better) / (len(made.odds) - 1) == pytest.approx(1 / 3, abs=0.05)
    assert all(left in made.more_is_better for left in range(7, 41, 3))
    assert "1 of 6" in made.output
    assert "8 of 24" in made.output
    seven = made.seven_left.position
    assert (len(seven.cards), solve(seven).winnable) == (7, False)
    assert judge(seven, "KS-F").theme == "hold-back"
    assert (made.holding_back - made.played_out).mean() == pytest.approx(0.03, abs=0.005)
