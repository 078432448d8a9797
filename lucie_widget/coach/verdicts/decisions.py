"""Where a better line parts from a mistake: the real choice, past the moves that could wait."""

from __future__ import annotations

from typing import NamedTuple

from ...heuristics.features import played
from ...model.moves import Move, Step
from ...model.position import Position
from ..harmless import harmless
from ..move_order import Dependencies, Line, clash

_LONGEST_LEAD_UP = 2  # that a learner is asked to find


class Decision(NamedTuple):
    """`line[settles]` is the first move that the mistake rules out; the earlier ones lead to it."""

    line: Line
    settles: int

    def carried(self, position: Position) -> Line:
        """The moves to play for a learner: the free ones, and most of a long lead-up."""
        count = max(0, self.settles - _LONGEST_LEAD_UP)
        position = played(position, self.line[:count])
        while count < self.settles and harmless(position, self.line[count]):
            position, count = position.after(self.line[count]), count + 1
        return self.line[:count]


def decision(position: Position, mistake: Step, line: Line, is_fixed: bool = False) -> Decision:
    """The better line with all that is beside the point put off, unless its order `is_fixed`."""
    index = clash(position, mistake, line) if isinstance(mistake, Move) else 0
    if index is None:
        return Decision(line, _first_choice(position, line))
    if is_fixed or not line:
        return Decision(line, index)
    order = Dependencies(position, line)
    return Decision(order.with_first(index), len(order.lead_up(index)))


def _first_choice(position: Position, line: Line) -> int:
    for index, move in enumerate(line):
        if not harmless(position, move):
            return index
        position = position.after(move)
    return 0
