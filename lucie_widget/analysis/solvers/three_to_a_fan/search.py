"""The strands take turns, each by the steps that it has had."""

from __future__ import annotations

from collections.abc import Sequence

from ....model.moves import Move
from ....model.position import Position
from ...work import Budget, Pace, Work
from ..aim import Aim
from ..tidy import moves_of, tidying
from . import strands
from .best_so_far import BestSoFar
from .to_moves import table_of

_HEAD_START = 500  # steps forward, which settle most positions
_BACKWARD_SHARE = 4  # steps backward for each one forward after that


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

    def try_to_join(self, line: Sequence[Position]) -> None:
        self._found.nearby = line

    def run(self) -> Work[None]:
        found, pace = self._found, self.pace
        running = [strands.forward(found), strands.backward(found)]
        charged = {0: 0.0, 1: float(_HEAD_START)}
        while charged and max(found.score + 1, self._least) <= found.goal and not pace.stopped:
            turn = min(charged, key=charged.__getitem__)
            if (steps := next(running[turn], None)) is None:
                del charged[turn]
            else:
                charged[turn] += (steps + 1) / (_BACKWARD_SHARE if turn else 1)
                if pace.add(steps + 1):
                    yield

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        found, aim = self._found, Aim(min(self.score, self._enough))
        return moves_of((yield from tidying(table_of(found.layout), found.steps, aim)))
