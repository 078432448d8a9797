"""The strands take turns, each by the steps that it has had."""

from __future__ import annotations

from ....model.moves import Move
from ....model.position import Position
from ...work import Budget, Pace, Work
from ..aim import Aim
from ..tidy import moves_of, tidying
from . import strands
from .best_so_far import BestSoFar
from .to_moves import table_of

# Each strand, the steps that it is charged before it starts, and the price of one of its steps.
# The first two can prove anything, so the search lasts as long as one of them does.
_STRANDS = (
    (strands.forward, 0, 1.5),
    (strands.backward, 500, 1.0),
    (strands.counting, 3_000, 2.0),
    (strands.meeting, 8_000, 1.2),
)


class ThreeToAFanSearch:
    """Looks for the most cards home, with no use for fewer than `least` or more than `enough`."""

    def __init__(
        self, position: Position, least: int, enough: int, budget: Budget | None = None
    ) -> None:
        self.pace = Pace(budget)
        self._found = BestSoFar(position, enough)
        self._least, self._enough = least, enough

    @property
    def score(self) -> int:
        return self._found.score

    @property
    def bound(self) -> int:
        return self._found.bound

    def cap(self, bound: int) -> None:
        self._found.cap(bound)

    def run(self) -> Work[None]:
        found, pace = self._found, self.pace
        running = [strand(found) for strand, _, _ in _STRANDS]
        charged = {turn: float(start) for turn, (_, start, _) in enumerate(_STRANDS)}
        while max(found.score + 1, self._least) <= found.goal and not pace.stopped:
            turn = min(charged, key=charged.__getitem__)
            if (steps := next(running[turn], None)) is None:
                del charged[turn]
                if min(charged) > 1:
                    return
            else:
                charged[turn] += (steps + 1) * _STRANDS[turn][2]
                if pace.add(steps + 1):
                    yield

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        found, aim = self._found, Aim(min(self.score, self._enough))
        return moves_of((yield from tidying(table_of(found.layout), found.steps, aim)))
