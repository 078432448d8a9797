"""What a set of entries adds up to. Their order and their repeats make no difference."""

from __future__ import annotations

from collections import defaultdict
from datetime import date, timedelta
from typing import Literal, NamedTuple

from .entries import Drilled, Entry, Mistake, Played, Repeated, Reviewed, day_in, instant

GameResult = Literal["clean", "helped", "retried", "lost", "abandoned"]

_DAY = timedelta(days=1)


class Counted(NamedTuple):
    """A game, once. `first` is the try that shows the player's skill, and `last` the best one."""

    first: Played
    last: Played
    result: GameResult


class Streak(NamedTuple):
    current: int
    best: int


class Ledger:
    def __init__(self) -> None:
        self.entries: set[Entry] = set()
        self.played: dict[str, Played] = {}  # by record
        self.reviews: dict[str, Reviewed] = {}  # by record
        self.repeats: dict[str, list[Repeated]] = defaultdict(list)  # by card
        self.drills: list[Drilled] = []
        self.days: set[date] = set()  # on which a game was finished or a puzzle tried
        self._tries: dict[str, list[Played]] = defaultdict(list)  # by game

    def take(self, entry: Entry) -> None:
        if entry in self.entries:
            return
        self.entries.add(entry)
        if isinstance(entry, Reviewed):  # two machines may have searched to different depths
            known = self.reviews.get(entry.record, entry)
            self.reviews[entry.record] = max(known, entry, key=_thoroughness)
            return
        if isinstance(entry, Played):
            self._tries[entry.game].append(entry)
            self.played[entry.record] = min(self.played.get(entry.record, entry), entry)
        elif isinstance(entry, Repeated):
            self.repeats[entry.card].append(entry)
        else:
            self.drills.append(entry)
        if not isinstance(entry, Played) or entry.result != "abandoned":
            self.days.add(day_in(entry.at))

    def counted(self, game: str) -> Counted | None:
        return _counted(self._tries[game]) if game in self._tries else None

    def games(self, variant: str | None = None) -> list[Counted]:
        """The oldest first."""
        chosen = (each for each in self._tries.values() if variant in (None, each[0].variant))
        return sorted(map(_counted, chosen), key=lambda game: in_time(game.first))

    def unreviewed(self) -> list[Played]:
        return sorted(self.played[name] for name in self.played.keys() - self.reviews.keys())

    def mistakes(self) -> dict[str, tuple[date, Mistake]]:
        """By card, each with the day that it was first made."""
        found: dict[str, tuple[date, Mistake]] = {}
        for name in self.played.keys() & self.reviews.keys():
            day = day_in(self.played[name].at)
            for mistake in self.reviews[name].mistakes:
                found[mistake.card] = min(found.get(mistake.card, (day, mistake)), (day, mistake))
        return found

    def streak(self, today: date) -> Streak:
        """A run is alive until a whole day has been missed. Days ahead of the clock still count."""
        runs: list[tuple[date, date]] = []
        for day in sorted(self.days):
            runs.append((runs.pop()[0] if day - _DAY in self.days else day, day))
        lengths = {run: (run[1] - run[0]).days + 1 for run in runs}
        alive = (n for (start, end), n in lengths.items() if start - _DAY <= today <= end + _DAY)
        return Streak(max(alive, default=0), max(lengths.values(), default=0))


def in_time(entry: Played | Repeated | Drilled) -> tuple[object, ...]:
    return instant(entry.at), entry


def _thoroughness(review: Reviewed) -> tuple[object, ...]:
    return not review.is_bound, len(review.mistakes), review


def _counted(tries: list[Played]) -> Counted:
    # A marked retry comes last whatever the clock said; in the same second, a loss comes first.
    if len(tries) > 1:
        tries = sorted(tries, key=lambda it: (it.retry, instant(it.at), it.result == "won", it))
    finished = [each for each in tries if each.result != "abandoned"]
    if not finished:
        return Counted(tries[-1], tries[-1], "abandoned")
    first = finished[0]
    won = next((each for each in finished if each.result == "won"), None)
    if won is None:
        return Counted(first, first, "lost")
    if won.retry or won is not first:
        return Counted(first, won, "retried")
    return Counted(first, won, "helped" if won.helped else "clean")
