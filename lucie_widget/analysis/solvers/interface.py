"""What every solver offers. Each `Variant` names one, and `solve.py` asks the first that fits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from ...model.cards import DECK
from ...model.moves import Move
from ...model.position import Position
from ..bits import Layout
from ..solution import Goal, Reach
from ..work import Budget, Pace, Work


class ScoreSearch(Protocol):
    """A search for the most cards home. Between any two slices it can say how it stands."""

    pace: Pace

    @property
    def score(self) -> int:
        """The cards home after the best line so far."""

    @property
    def bound(self) -> int:
        """No line gets more cards home."""

    def cap(self, bound: int) -> None:
        """Hear of a bound that was proved elsewhere, and use it if that saves work."""

    def run(self) -> Work[None]:
        """Search until the score is proved, or there is no room to go on."""

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        """The best line so far, shortened for as long as `budget` allows."""


@runtime_checkable
class Joining(Protocol):
    """A search that can use a good line from a nearby position, though it cannot be played."""

    def try_to_join(self, line: Sequence[Position]) -> None: ...


class Worth(Protocol):
    """The chance that a redeal leaves."""

    def __getitem__(self, home: int, /) -> float: ...

    def fewest_above(self, chance: float) -> int:
        """With fewer cards home than this, no redeal is worth more than `chance`."""


class Stakes(NamedTuple):
    """What a redeal is worth, and what it is worth `spent`, if there is a merci to spend first.

    `most` is a bound on this deal's score, which can save looking for a use of the merci.
    """

    worth: Worth
    may_hold_back: bool = False
    spent: Worth | None = None
    most: int = len(DECK)


class Ending(NamedTuple):
    """A place to redeal from: the cards home there, and the work of writing the line to it.

    It `is_bound` where a better place was not ruled out.
    """

    home: int
    line: Callable[[], Work[tuple[Move, ...]]]
    spends_merci: bool = False
    is_bound: bool = False


class Solver(NamedTuple):
    """`share` is the part of a budget that its search takes; the rest shortens the line.

    Rules with odds tables also need `ending`, the best place to redeal from, and for the tables'
    generator `is_winnable`, with or without a merci: the bare answer, with no line and no budget.
    """

    covers: Callable[[Position], bool]
    start: Callable[[Position], ScoreSearch]
    reaching: Callable[[Position, Goal, Budget], Work[Reach]]
    ending: Callable[[Layout, Stakes, Pace], Work[Ending]] | None = None
    is_winnable: Callable[[Layout, bool], bool] | None = None
    share: float = 1.0
