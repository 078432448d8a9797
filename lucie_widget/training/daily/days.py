"""Each day's deal, from a table: with no search, no change of solver or machine can move it."""

from __future__ import annotations

from datetime import date, datetime
from functools import cache
from importlib.resources import files
from itertools import accumulate

from ...formats.words import rules_title
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.rules import VARIANTS, Rules, rules_for

FIRST_DAY = date(2027, 1, 1)


def daily(variant: str | Rules = "la-belle-lucie", on: date | None = None) -> Game:
    """The deal of a day (today by default): the same for everyone, and winnable with no redeal."""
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


def number_on(variant: str, day: date) -> int:
    numbers = _table()[variant]
    return numbers[(day - FIRST_DAY).days % len(numbers)]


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
