"""Take the pointless moves out of a line."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.errors import IllegalMoveError
from ...model.moves import HOME, Move
from ...model.position import Position
from ..solution import Goal
from ..work import Budget, Work


def shortening(
    position: Position, line: Sequence[Move], goal: Goal, budget: Budget
) -> Work[tuple[Move, ...]]:
    """Drop each build that the goal can do without, alone or with its card's next move."""
    moves, count = list(line), len(line) + 1
    while len(moves) < count:
        count, index, here = len(moves), 0, position
        while index < len(moves) and not goal.is_met(here):
            if budget.spent:
                return tuple(moves)
            if (rest := _without_first(here, moves[index:], goal)) is not None:
                moves[index:] = rest
            else:
                here = here.after(moves[index])
                index += 1
            yield
        del moves[index:]
    return tuple(moves)


def _without_first(position: Position, moves: list[Move], goal: Goal) -> list[Move] | None:
    first, *rest = moves
    if first.target == HOME:
        return None
    again = next((at for at, move in enumerate(rest) if move.card == first.card), None)
    trials = [rest] if again is None else [rest, rest[:again] + rest[again + 1 :]]
    return next((trial for trial in trials if _meets(position, trial, goal)), None)


def _meets(position: Position, moves: list[Move], goal: Goal) -> bool:
    try:
        for move in moves:
            position = position.after(move)
    except IllegalMoveError:
        return False
    return goal.is_met(position)
