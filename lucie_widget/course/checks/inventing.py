"""The exercises of the lesson on inventing a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from ...analysis.estimate import Estimate
from ...analysis.odds.on_demand import Playouts
from ...analysis.work import Budget
from ...model.rules import Rules
from ...simulation.runner import simulate
from .trying import Function, Wrong, called, shown

_GAMES, _SECONDS = 1_000, 30
_NEAR_A_THIRD = 0.29, 0.38
_SMALL = Rules(top_rank=5)


def _rules(answer: object) -> Rules:
    if answer is ...:
        raise Wrong("Your rules are still to be written: put them in place of the `...`.")
    if not isinstance(answer, Rules):
        raise Wrong(f"Give rules, such as lucie.Rules(top_rank=5), not {shown(answer)}.")
    return answer


def one_change(answer: object) -> str:
    rules, names = _rules(answer), [field.name for field in fields(Rules) if field.name != "name"]
    changed = [name for name in names if getattr(rules, name) != getattr(_SMALL, name)]
    if not changed:
        raise Wrong("These are the rules of Ace to 5 as they were. Change one.")
    if changed[1:]:
        words = f"They differ from Ace to 5 in {' and '.join(changed)}, so you could not tell which"
        raise Wrong(f"{words} made the difference. Start from `small`, and change one rule.")
    return f"Only {changed[0]} differs from Ace to 5."


def win_rate(function: Function) -> str:
    for rules, games in ((_SMALL, 40), (replace(_SMALL, redeals=0), 40), (_SMALL, 25)):
        given = called(function, rules, games, seconds=_SECONDS)
        if not isinstance(given, Estimate):
            hint = "A simulation has one, as its `win_rate`."
            raise Wrong(f"It should give an Estimate, not {shown(given)}. {hint}")
        right = simulate(rules, "most-cards", range(1, games + 1), progress=False).win_rate
        if given != right:
            raise Wrong(
                f"For Ace to 5 with redeals={rules.redeals} and {games} games, it gives {given}; "
                f'"most-cards" wins {right}. Does it play those rules, on deals 1 to {games}? '
                f"`range(1, {games})` stops one short."
            )
    return "It measures any rules, on any number of deals."


def clearly_differ(function: Function) -> str:
    counts = [(10, 100), (50, 100), (14, 100), (100, 1000), (140, 1000), (4, 10)]
    rates = [Estimate.from_counts(*count) for count in counts]
    for first in rates:
        for second in rates:
            right = first.high < second.low or second.high < first.low
            if bool(called(function, first, second)) != right:
                facts = "do not overlap, so it should give True"
                raise Wrong(
                    f"The intervals of {first} and {second} "
                    f"{facts if right else 'overlap, so it should give False'}."
                )
    return "It says that two rates differ only when their intervals do not overlap."


def one_in_three(answer: object) -> str:
    rules, budget = _rules(answer), Budget(_SECONDS)
    sample = Playouts.of_whole_games(rules)
    low, high = _NEAR_A_THIRD
    while sample.games < _GAMES and not budget.spent:
        sample.go_on()
        if sample.games == _GAMES // 5 and not (low < sample.rate.high and sample.rate.low < high):
            break
    rate = sample.rate
    told = f"On {sample.games:,} fresh deals it is won {rate}"
    if rate.value is None or (budget.spent and low < rate.high and rate.low < high):
        raise Wrong(
            f"Only {sample.games} games were played in {_SECONDS} seconds. Try fewer cards."
        )
    if rate.value < low:
        raise Wrong(f"{told}: too hard. Try another redeal, smaller fans or fewer cards.")
    if rate.value > high:
        raise Wrong(f"{told}: too easy. Try fewer redeals, larger fans or more cards.")
    return f"{told}."


EXERCISES: dict[str, Callable[[Any], str]] = {
    "one-change": one_change,
    "win-rate": win_rate,
    "clearly-differ": clearly_differ,
    "one-in-three": one_in_three,
}
