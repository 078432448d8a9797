"""What to do today, and at what level."""

from __future__ import annotations

from collections import Counter
from datetime import date
from typing import NamedTuple

from ...model.rules import VARIANTS, Rules
from ..daily.days import number_on
from ..puzzles.finding import DIFFICULTIES, MIXED, themes_of
from .entries import Drilled, day_in
from .ledger import Ledger, in_time
from .schedule import Due, due_on, schedule
from .stats import reviews_of
from .themes import drill_for

MISTAKES_A_DAY = 5
PUZZLES_A_DAY = 3
_RECENT = 20  # games, and puzzles
_CLEAN_TO_RISE = 2


class Repeats(NamedTuple):
    done: int
    left: list[Due]
    next_day: date | None  # on which any is due


def repeats_on(ledger: Ledger, day: date) -> Repeats:
    today, scheduled = day.isoformat(), schedule(ledger, day)
    tried = {it.card for of in ledger.repeats.values() for it in of if it.at.startswith(today)}
    left = due_on(scheduled, day)[: max(0, MISTAKES_A_DAY - len(tried))]
    return Repeats(len(tried), left, min((each.day for each in scheduled), default=None))


def puzzles_on(ledger: Ledger, day: date) -> int:
    return sum(day_in(drill.at) == day for drill in ledger.drills)


def drills_of(ledger: Ledger, variant: str, theme: str | None = None) -> list[Drilled]:
    chosen = (it for it in ledger.drills if it.variant == variant and theme in (None, it.theme))
    return sorted(chosen, key=in_time)


def level_for(ledger: Ledger, variant: str, theme: str) -> int:
    """Up after two clean solves in a row, and down after a failure."""
    level, run = DIFFICULTIES[0], 0
    for drill in drills_of(ledger, variant, theme):
        if drill.outcome == "failed":
            level, run = min(level, max(drill.level - 1, DIFFICULTIES[0])), 0
        elif drill.outcome == "hinted":
            run = 0
        elif drill.level >= level and (run := run + 1) == _CLEAN_TO_RISE:
            level, run = min(drill.level + 1, DIFFICULTIES[-1]), 0
    return level


def weakest_theme(ledger: Ledger, variant: str) -> tuple[str, bool]:
    """The most failed of late, and True; with no failure to go by, the least practised."""
    reviews = reviews_of(ledger, ledger.games(variant)[-_RECENT:])
    drills = drills_of(ledger, variant)
    faults = Counter(drill_for(it.theme, variant) for review in reviews for it in review.mistakes)
    faults.update(drill.theme for drill in drills[-_RECENT:] if drill.outcome == "failed")
    tried = Counter(drill.theme for drill in drills)
    themes = (name for name in themes_of(variant) if name != MIXED)
    theme = max(themes, key=lambda name: (faults[name], -tried[name]))
    return theme, faults[theme] > 0


def usual_variant(ledger: Ledger, day: date) -> str:
    """The game whose deal of the day has been played, else the game played last."""
    games = [game.first for game in ledger.games() if game.first.variant in VARIANTS]
    todays = [game for game in games if game.deal == str(number_on(game.variant, day))]
    return (todays or games)[-1].variant if games else Rules().name
