"""Odds for rules with no table, against a count that knows only the legal moves."""

import math
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import permutations

import pytest

from lucie_widget import Game, Position, Rules, redeal_odds, simulate, win_chance
from lucie_widget.analysis.odds.on_demand import WorkedOdds, every_deal, shuffles
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.model.position import in_fans
from tests.analysis.exhaustive import reachable
from tests.generate import at


@cache
def counted_redeal(cards, rules, redeals_left, merci_left):
    orders = [*permutations(cards)]
    dealt = (in_fans(order, rules.fan_size) for order in orders)
    games = (Position.of(fans, rules, redeals_left - 1, merci_left) for fans in dealt)
    return sum(map(counted_play, games), Fraction()) / len(orders)


def counted_play(start):
    best = Fraction()
    for position in reachable(start):
        if not position.cards:
            return Fraction(1)
        is_due = not position.redeal_is_early or position.rules.early_redeal == "free"
        if is_due and position.redeals_left:
            cards, left = tuple(sorted(position.cards)), position.redeals_left
            best = max(best, counted_redeal(cards, position.rules, left, position.merci_left))
    return best


@pytest.mark.thorough
@pytest.mark.parametrize("redeals", [1, 2])
@pytest.mark.parametrize("layout", ["AC 3C 2C / 2D 3D", "2C 3C / 2H 3H / 2S 3S"])
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"fan_size": 2},
        {"fan_size": 4, "early_redeal": "free"},
        {"build_suit": "alternate"},
        {"wrap": True},
        {"fan_size": 5, "merci": "last-deal"},
        {"fan_size": 4, "kings_fill": True},
    ],
    ids=str,
)
def test_ace_to_3_agrees_with_a_count_of_every_shuffle(changes, layout, redeals):
    position = at(layout, Rules(redeals=redeals, top_rank=3, **changes))
    cards = tuple(sorted(position.cards))
    truths = (
        counted_redeal(cards, position.rules, redeals, position.merci_left),
        counted_play(position),
    )
    for ask, truth in zip((redeal_odds, win_chance), truths, strict=True):
        odds = ask(position, math.inf)
        assert (odds.kind, odds.value) == (
            "exact",
            pytest.approx(truth, abs=1e-4),
        )  # as tables round


@pytest.mark.parametrize(("count", "size"), [(6, 3), (7, 3), (6, 2), (7, 4), (2, 3)])
def test_each_way_that_a_redeal_can_fall_is_counted_once(count, size):
    rules = Rules(fan_size=size)
    cards = sorted(rules.deck)[-count:]
    ways = [frozenset(fans) for fans in every_deal(cards, size)]
    assert set(ways) == {frozenset(in_fans(order, size)) for order in permutations(cards)}
    assert len(ways) == shuffles(Position.of([cards], rules))


def test_a_sample_narrows_when_asked_again_and_agrees_with_play():
    rules = Rules(redeals=1, top_rank=5, fan_size=4)
    position, odds = Game(rules, 1).position, WorkedOdds()
    early = finish(odds.of_redeal(position, Budget.of_slices(200)))
    assert not odds.is_settled
    late = finish(odds.of_redeal(position, Budget(math.inf)))
    assert odds.is_settled
    assert (early.kind, late.kind) == ("estimate", "estimate")
    assert late.high - late.low < (early.high - early.low) / 2
    played = simulate(replace(rules, redeals=0), "best", range(1, 1001), progress=False).win_rate
    assert played.low < late.high
    assert late.low < played.high
    assert redeal_odds(Game(rules, 2), math.inf) == late  # the deal's own shuffle plays no part


def test_what_is_not_best_play_is_called_a_lower_bound():
    game = Game(Rules(top_rank=5, fan_size=4), 1)
    assert {ask(game, math.inf).kind for ask in (redeal_odds, win_chance)} == {"lower-bound"}
    assert redeal_odds(game, 0).kind == "unknown"
