"""The exercises of the lesson on chance."""

from __future__ import annotations

from collections.abc import Callable, Collection
from math import factorial, inf
from random import Random

from ...analysis.estimate import Estimate
from ...analysis.odds.chances import redeal_odds, win_chance
from ...formats.layout.layouts import read_position
from ...model.position import Position, in_fans
from ...model.rules import Rules
from .trying import Function, Wrong, called, number_from, positions, shown

_ROUNDING = 0.001
_TRIALS = 300
_LUCK = 0.13  # over four standard errors


def every_redeal(function: Function) -> str:
    for position in positions(5, 2, redeals_left=1, least=1):
        given, count = called(function, position), len(position.cards)
        if not isinstance(given, Collection) or not all(isinstance(it, Position) for it in given):
            raise Wrong(f"It should give a list of positions, not {shown(given)}.", position)
        for dealt in given:
            if sorted(dealt.cards) != sorted(position.cards):
                raise Wrong(f"{dealt} does not hold the same cards.", position)
            if [*dealt.fans] != in_fans(dealt.cards, 3):
                raise Wrong(f"{dealt} is not dealt in threes, with any short fan last.", position)
            if dealt.redeals_left:
                raise Wrong("After the last redeal none is left: pass redeals_left=0.", position)
        if not len(given) == len(set(given)) == factorial(count):
            words = f"{count} cards have {factorial(count)} orders, but it gives {len(given)}"
            raise Wrong(f"{words}, of which {len(set(given))} differ.", position)
    return "It deals every order of the cards once."


def exact_odds(function: Function) -> str:
    for position in positions(5, 3, redeals_left=1, least=1):
        given, right = number_from(function, position), redeal_odds(position).value or 0
        if abs(given - right) > _ROUNDING:
            orders = factorial(len(position.cards))
            words = f"Of this redeal's orders, {right * orders:.0f} in {orders} can be won"
            hint = " A chance is from 0 to 1." * (given > 1)
            raise Wrong(f"{words}, which is {right:.3f}, but it gives {given:.3f}.{hint}", position)
    return "Its odds are the engine's."


def sampled_odds(function: Function) -> str:
    for position in (*positions(7, 1, redeals_left=1, least=7), *positions(20, 2, 1, 19)):
        given, right = called(function, position, _TRIALS, Random(1)), redeal_odds(position)
        if not isinstance(given, Estimate) or given.value is None:
            hint = "`lucie.Estimate.from_counts(wins, trials)` makes one."
            raise Wrong(f"It should give an Estimate, not {shown(given)}. {hint}", position)
        if called(function, position, _TRIALS, Random(1)) != given:
            raise Wrong("The same seed gave two answers. Is every shuffle made by `rng`?", position)
        if given.value in (0, 1) and right.low > 0.05 and right.high < 0.95:
            words = "Every trial came out the same."
            raise Wrong(f"{words} Does each one call `position.shuffled(rng)` afresh?", position)
        if given != Estimate.from_counts(round(given.value * _TRIALS), _TRIALS):
            raise Wrong(f"Asked for {_TRIALS} trials, it counted some other number.", position)
        if abs(given.value - (right.value or 0)) > _LUCK:
            raise Wrong(f"It gives {given}, but the odds are {right}.", position)
    return "Its estimates agree with the engine's odds."


def expected_value(function: Function) -> str:
    # In the last, it pays to bring fewer cards home.
    covering = read_position("8D 9D KD / JS TD JD / QS KH QD / KC KS", Rules(), 1)
    for position in (*positions(9, 8, redeals_left=1), covering):
        given, right = number_from(function, position), win_chance(position, inf).value or 0
        if abs(given - right) > _ROUNDING:
            words = f"Best play wins {right:.1%} from here, but it gives {given:.1%}."
            raise Wrong(f"{words} {_hint(position, given > right)}", position)
    return "It finds the same chance of winning as the engine."


def _hint(position: Position, is_too_high: bool) -> str:
    if not position.cards:
        return "A game that is won is worth 1."
    if not position.legal_moves():
        return "With no move left, a position is worth the odds of its redeal."
    if is_too_high:
        return "A player may redeal only when no move remains."
    return "The player chooses the move, so a position is worth as much as its best child."


EXERCISES: dict[str, Callable[[Function], str]] = {
    "every-redeal": every_redeal,
    "exact-odds": exact_odds,
    "sampled-odds": sampled_odds,
    "expected-value": expected_value,
}
