"""Each number, and each claim about a position, that lesson 5 makes."""

import pytest

from lucie_widget import VARIANTS, judge, simulate, solve
from tests.course.facts import rate, row_of, winning
from tests.course.lessons import lesson
from tests.generate import at


def test_the_five_variants():
    made = lesson("05")
    assert list(map(len, made.trefoil.position.fans)) == [3] * 16
    assert solve(at(made.bad_king)).winnable is False
    crowded = made.one_space.position
    kings = [move for move in crowded.legal_moves() if move.target == "E"]
    assert crowded.fans.count(()) == 1
    assert sorted(solve(crowded.after(move)).score >= 13 for move in kings) == [False, True]
    draws = [move for move in made.draw.position.legal_moves() if move.merci]
    assert (len(draws) > 2, winning(made.draw.position, draws)) == (True, "*JH-F")
    tempting = made.tempting.position
    drawn = solve(tempting.after("*JC-F"))
    assert (tempting.status, drawn.score - tempting.score, drawn.winnable) == ("stuck", 6, False)
    assert (judge(tempting, "*JC-F").grade, judge(tempting, "redeal").grade) == ("blunder", "best")
    assert judge(made.room, "QH-F").theme == "lost-fan"
    assert solve(at(made.garden)).winnable is False

    plain = rate("la-belle-lucie")
    assert 0 < rate("trefoil") - plain < 0.03
    assert rate("three-shuffles-and-a-draw") / plain == pytest.approx(3, abs=0.2)
    assert rate("the-fan") > 2 * plain
    freest = {"three-shuffles-and-a-draw", "shamrocks", "super-flower-garden"}
    assert set(sorted(VARIANTS, key=rate)[3:]) == freest
    assert all(rate(name) > 3 * rate(name, "careful") for name in freest)


def test_the_shipped_win_rates_are_this_engines():
    run = row_of("win-rates.csv", variant="shamrocks", strategy="greedy")
    again = simulate("shamrocks", "greedy", range(1, int(run["games"]) + 1)).win_rate
    assert again.value == pytest.approx(float(run["win_rate"]), abs=1e-4)
    assert rate("free-redeals") >= 0.22
