"""Where a deal ends: with cards home that no other line can add to."""

from __future__ import annotations

from typing import NamedTuple

from ...bits import ALL
from ...work import Pace, Work
from ..interface import Worth
from .cases import Cases
from .hope import Lifts
from .runs import Garden


class _MostThenOdds(NamedTuple):
    worth: Worth
    enough: float = ALL.bit_count()
    clear: int = 0

    def points(self, home: int, clear: int) -> float:
        return home.bit_count() + self.worth[home] / 2


def best_ending(garden: Garden, worth: Worth, pace: Pace) -> Work[tuple[int, Lifts]]:
    """The most cards home, and of such sets the one worth most, with the lifts to it."""
    cases = Cases(garden, _MostThenOdds(worth), -1, pace)
    yield from cases.run()
    return cases.home, cases.lifts
