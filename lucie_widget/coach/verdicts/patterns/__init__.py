"""The patterns that explain why a move loses cards."""

from __future__ import annotations

from dataclasses import replace

from ....analysis.solution import Goal
from ....analysis.work import Budget, Work
from ....model.moves import Move
from ....model.position import Position
from ...beats import Beat
from ...dead import finding_lowest_dead
from . import builds, places, room
from .loss import Loss
from .merci import wasted_merci

# The first that fits is given, so each list runs from the easiest to check against the cards.
_READ_OFF_THE_TABLE = (builds.lock, builds.cycle)
_WITH_DEAD_CARDS = (
    builds.order,
    room.wasted_empty_fan,
    room.lost_fan,
    room.home_too_soon,
    room.filled_fan,
    room.burial,
    # Puzzle seeds depend on which of the above fits first, so new patterns go below.
    places.held_down,
    places.taken_place,
    places.wrong_place,
)


def explaining(
    position: Position,
    move: Move,
    line: tuple[Move, ...],
    goal: Goal,
    budget: Budget,
    merci_aside: bool = False,
) -> Work[Beat | None]:
    """Why `move` loses a `goal` that `line` meets; see `Loss`."""
    loss = Loss(position, move, line, goal, (), merci_aside)
    if move.merci:
        return wasted_merci(loss)
    for pattern in _READ_OFF_THE_TABLE:
        if reason := pattern(loss):
            return reason
        yield
    dead = yield from finding_lowest_dead(loss.after, budget, loss.end.foundations)
    loss = replace(loss, dead=tuple(dead))
    for pattern in _WITH_DEAD_CARDS:
        if reason := pattern(loss):
            return reason
    return None
