"""When each mistake comes back, worked out from the log by FSRS, in whole local days."""

from __future__ import annotations

from datetime import date, datetime, timedelta, timezone
from functools import lru_cache
from typing import NamedTuple

from ...formats.record.records import loads
from ...model.game import Game
from ...model.moves import Step, parse_step
from .entries import Mistake, Outcome, Repeated, day_in
from .ledger import Ledger
from .suit_swaps import disguised

# FSRS-6's own. The library's defaults change between releases, and two devices must agree.
_WEIGHTS = (
    *(0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796),
    *(1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542),
)
_ANY_DAY = datetime(2000, 1, 1, tzinfo=timezone.utc)


class Due(NamedTuple):
    day: date
    repeats: int
    mistake: Mistake

    def posed(self) -> tuple[Game, Step]:
        """The puzzle, and the wrong move in it."""
        mistake = self.mistake
        start, wrong = loads(mistake.position).position, parse_step(mistake.move)
        start, wrong = disguised(start, wrong, mistake.card, self.repeats)
        game = Game.from_position(start)
        game.tags.update(Title="Your mistake", Goal=mistake.goal)
        return game, wrong


def schedule(ledger: Ledger, today: date) -> list[Due]:
    """Every mistake. One that has not been tried is due from the day it was made.

    What a wrong clock dated in the future cannot put a mistake off: it is due today.
    """
    return _schedule(ledger, len(ledger.entries), today)


@lru_cache(maxsize=1)  # a ledger only grows
def _schedule(ledger: Ledger, _size: int, today: date) -> list[Due]:
    found = []
    for card, (made, mistake) in ledger.mistakes().items():
        if mistake.goal:
            tries = _first_of_each_day(ledger.repeats.get(card, []))
            # Tomorrow is no wrong date for someone who has since flown west.
            past = [it for it in tries if (it[0] - today).days <= 1]
            found.append(Due(_next_day(past) if past else min(made, today), len(tries), mistake))
    return found


def due_on(scheduled: list[Due], day: date) -> list[Due]:
    """Repeats first, since they are being forgotten; then the costliest."""
    due = (each for each in scheduled if each.day <= day)
    return sorted(due, key=lambda it: (not it.repeats, -it.mistake.cost, it.day, it.mistake.card))


def _first_of_each_day(repeats: list[Repeated]) -> list[tuple[date, Outcome]]:
    days: dict[str, Outcome] = {}
    for at, _, outcome in sorted(repeats):
        days.setdefault(at[:10], outcome)
    return [(day_in(day), outcome) for day, outcome in days.items()]


def _next_day(tries: list[tuple[date, Outcome]]) -> date:
    first = tries[0][0]
    return first + _due_after(tuple([(day - first, outcome) for day, outcome in tries]))


@lru_cache(maxsize=50_000)  # counted from their first try, many cards have the same story
def _due_after(tries: tuple[tuple[timedelta, Outcome], ...]) -> timedelta:
    import fsrs  # only here, so that a board runs with nothing installed

    ratings = {"failed": fsrs.Rating.Again, "hinted": fsrs.Rating.Hard, "clean": fsrs.Rating.Good}
    scheduler = fsrs.Scheduler(
        _WEIGHTS, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )
    card = fsrs.Card(card_id=0)
    for wait, outcome in tries:
        card, _ = scheduler.review_card(card, ratings[outcome], _ANY_DAY + wait)
    return card.due - _ANY_DAY
