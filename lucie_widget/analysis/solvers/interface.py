"""What every solver offers. `solve.py` lists the solvers, and asks the first that fits."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from ...model.moves import Move
from ...model.position import Position
from ..bits import Layout
from ..solution import Goal, Reach
from ..work import Budget, Pace, Work


class Progress(Protocol):
    """A search for the most cards home. Between any two slices it can say how it stands."""

    pace: Pace

    @property
    def score(self) -> int:
        """The cards home after the best line so far."""

    @property
    def bound(self) -> int:
        """No line gets more cards home."""

    def run(self) -> Work[None]:
        """Search until the score is proved, or there is no room to go on."""

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        """The best line so far, shortened for as long as `budget` allows."""


class Ending(NamedTuple):
    """A place to redeal from: the cards home there, and a way to write the line to it."""

    home: int
    line: Callable[[], tuple[Move, ...]]


# What each set of cards home is worth
Worth = Mapping[int, float]


class Solver(NamedTuple):
    """`share` is the part of a budget that its search takes; the rest shortens the line.

    `ending` finds the place to redeal from that is worth most, holding cards back if it may.
    Rules with odds tables need it.
    """

    covers: Callable[[Position], bool]
    start: Callable[[Position], Progress]
    reaching: Callable[[Position, Goal, Budget], Work[Reach]]
    ending: Callable[[Layout, Worth, bool, Pace], Work[Ending]] | None = None
    share: float = 1.0
