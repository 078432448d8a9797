"""`solve` and `reaching` for the games that build down in suit."""

from __future__ import annotations

from ....model.cards import DECK
from ....model.position import Position
from ...solution import Goal, Reach, Solution
from ...work import Budget, Pace, Work
from ..bits import Layout
from . import plain
from .lines import shortest
from .search import Aim, Search


def solving(position: Position, budget: Budget) -> Work[Solution]:
    layout, pace = Layout.of(position), Pace(budget)
    if layout.spaces is None and not position.merci_ready:
        return (yield from plain.solving(layout, pace))
    search = Search(Aim(len(DECK)), position.score, pace)
    yield from search.through(layout, position.merci_ready)
    moves = shortest(search.best, Aim(search.points)) if search.best else ()
    proved = search.met or not pace.stopped
    return Solution(moves, search.points, proved, search.met if proved else None, pace.steps)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    search = Search.to_meet(Aim.of(goal), Pace(budget))
    yield from search.through(Layout.of(position), position.merci_ready)
    if search.best:
        return Reach(True, shortest(search.best, search.aim))
    return Reach(None if search.pace.stopped else False)
