"""Each day's deal. It comes from a table, so no change of solver or machine can move it."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, datetime
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

from ...analysis.solution import Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, finish
from ...formats.words import rules_title
from ...heuristics.features import played
from ...model.cards import DECK
from ...model.deals import LAST_DEAL, opening
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.rules import VARIANTS, Rules, rules_for
from ...model.variants import REGISTRY

FIRST_DAY = date(2027, 1, 1)
_BEFORE_THE_FIRST = 1_000_000  # a random deal is never one of these
_SLICES_A_DEAL = 30
_DEALS_A_DAY = 500  # to search, for a game with no table


def daily(variant: str | Rules = "la-belle-lucie", on: date | None = None) -> Game:
    """The deal of a day (today by default): the same for everyone, and winnable with no redeal.

    >>> from datetime import date
    >>> lucie.daily("trefoil", date(2027, 1, 1)).deal
    1000050
    """
    rules, day = rules_for(variant), day_of(on, date.today())
    if VARIANTS.get(rules.name) != rules:
        raise LucieError(
            f"{rules_title(rules)} has no daily deal; choose from {', '.join(VARIANTS)}"
        )
    game = Game(rules, number_on(rules.name, day))
    game.tags.update(Title="Deal of the day", Day=day.isoformat())
    return game


def day_of(on: object, today: date) -> date:
    if on is None:
        return today
    if not isinstance(on, date):
        raise LucieError(f"on is a day, such as datetime.date(2027, 1, 5), not {quoted(on)}")
    return on.date() if isinstance(on, datetime) else on


@lru_cache(maxsize=32)
def number_on(name: str, day: date) -> int:
    variant, days = REGISTRY[name], (day - FIRST_DAY).days % days_in_turn()
    if variant.daily_deals:
        return variant.daily_deals(name)[days]
    first = _BEFORE_THE_FIRST + days * _DEALS_A_DAY
    for number in winnable(variant.rules, first, first + _DEALS_A_DAY):
        return number
    raise LucieError(f"no deal of {variant.title} that can be won was found for that day")


def published_deals(name: str) -> list[int]:
    return _table()[name]


def winnable(rules: Rules, after: int = _BEFORE_THE_FIRST, last: int = LAST_DEAL) -> Iterator[int]:
    """Deals whose winning line has been found, and played out by the rules."""
    for number in range(after + 1, last + 1):
        position, budget = opening(rules, number), Budget.of_slices(_SLICES_A_DEAL)
        if not played(position, finish(reaching(position, Score(len(DECK)), budget)).moves).cards:
            yield number


def days_in_turn() -> int:
    """The days after which every game's deals come round again."""
    (count,) = {len(numbers) for numbers in _table().values()}
    return count


@cache
def _table() -> dict[str, list[int]]:
    """A row holds a game's name, then each deal number as its distance from the one before."""
    text = files(__package__).joinpath("deals.tsv").read_text(encoding="ascii")
    rows = (line.split() for line in text.splitlines())
    return {name: [*accumulate(map(int, steps))] for name, *steps in rows}
