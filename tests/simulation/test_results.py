"""Built-in players as functions, and what a simulation gives back."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest

import lucie_widget as lucie
from lucie_widget.simulation.results import Simulation
from lucie_widget.simulation.strategies import STRATEGIES

DEALS = range(1, 31)


@cache
def played(player):
    return lucie.simulate("trefoil", player, DEALS)


@pytest.mark.parametrize("name", sorted(STRATEGIES.keys() - {"random"}))
def test_a_built_in_plays_the_same_inside_someones_function(name):
    play = pickle.loads(pickle.dumps(lucie.strategy(name)))
    assert lucie.simulate("trefoil", lambda it: play(it), DEALS).rows == played(name).rows


def test_a_built_in_that_is_overruled_thinks_again():
    best, chance = lucie.strategy("best"), Random(1)

    def wayward(position):
        advised = best(position)
        return chance.choice([advised, *position.legal_moves()[:1]])

    assert len(lucie.simulate("trefoil", wayward, range(1, 6)).rows) == 5
    with pytest.raises(lucie.LucieError, match="greedy"):
        lucie.strategy("gredy")


def test_a_game_is_the_one_that_was_played_even_by_chance_and_in_a_pool():
    chance = Random(1)
    with ThreadPoolExecutor(2) as pool:
        result = lucie.simulate(
            "trefoil", lambda it: chance.choice(it.legal_moves() or ["redeal"]), DEALS, pool
        )
    for row in result.rows:
        game = result.game(row["deal"])
        assert (game.deal, game.score, len(game.moves)) == (row["deal"], row["score"], row["moves"])
    with pytest.raises(lucie.LucieError, match="deal 99 was not played"):
        result.game(99)


def test_the_worst_decisions_are_the_worst_of_all_that_were_made():
    result = lucie.simulate("trefoil", "greedy", range(1, 7))
    steps = [node for row in result.rows for node in result.game(row["deal"]).node.line()[1:]]
    verdicts = [lucie.judge(node.parent.position, node.move) for node in steps]
    losses = sorted((it.chance_lost for it in verdicts if it.better), reverse=True)
    worst = result.worst(3)
    shown = [lucie.judge(game, game.root.children[0].move) for game in worst]
    assert [it.chance_lost for it in shown] == losses[:3]
    assert [game.root.children[0].note.comment for game in worst] == [it.reason for it in shown]
    assert played("best").worst(0) == []


def test_a_paired_difference_counts_the_deals_that_only_one_side_won():
    best, greedy = played("best"), played("greedy")
    gap = best.versus(greedy)
    assert gap.value == pytest.approx(best.win_rate.value - greedy.win_rate.value)
    assert all(best.game(it).score == 52 > greedy.game(it).score for it in gap.gained)
    assert (greedy.versus(best).high, greedy.versus(best).lost) == (-gap.low, gap.gained)
    assert best.versus(best).low < 0 < best.versus(best).high
    with pytest.raises(lucie.LucieError, match="only one played deal 3"):
        best.versus(lucie.simulate("trefoil", "greedy", [1, 2]))
    with pytest.raises(lucie.LucieError, match="different games"):
        best.versus(lucie.simulate("the-fan", "greedy", DEALS))


def test_its_interval_holds_the_true_difference_19_times_in_20():
    def result(wins):
        return Simulation.of(
            lucie.Rules(), [({"deal": at, "won": it}, "") for at, it in enumerate(wins)]
        )

    chance, held = Random(1), 0
    for _ in range(600):
        luck = [chance.random() for _ in range(100)]
        gap = result([it < 0.3 for it in luck]).versus(result([0.1 < it < 0.33 for it in luck]))
        held += gap.low <= 0.07 <= gap.high
    assert 0.93 < held / 600 < 0.98


def test_a_chart_takes_counts_and_several_series():
    assert "b: 57,000" in repr(lucie.chart({"a": 1, "b": 57_000}))
    assert "a: 100.0%" in repr(lucie.chart({"a": 1, "b": 0}))
    curves = lucie.chart({"x<": {1: 0.1, 2: 0.2}, "y": {1: 0.3, 2: 0.4}})
    assert repr(curves).splitlines()[1:] == [
        "x<",
        "1: 10.0%",
        "2: 20.0%",
        "y",
        "1: 30.0%",
        "2: 40.0%",
    ]
    assert "x&lt;" in curves._repr_svg_()
    with pytest.raises(lucie.LucieError, match="at most 6 curves"):
        lucie.chart({name: {1: 0.1, 2: 0.2} for name in "abcdefg"})


@pytest.mark.parametrize("counts", [(3, 2), (-1, 2), (0.5, 2), ("1", 2)])
def test_counts_that_cannot_be_are_refused(counts):
    with pytest.raises(lucie.LucieError, match="wins"):
        lucie.Estimate.from_counts(*counts)
