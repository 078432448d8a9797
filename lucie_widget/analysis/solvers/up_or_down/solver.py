"""`solve` and `reaching` for Super Flower Garden."""

from __future__ import annotations

from ....model.cards import DECK
from ....model.moves import Move
from ....model.position import Position
from ...solution import Goal, Reach, Score, Solution
from ...work import Budget, Pace, Work
from ..bits import Layout
from ..build_down.search import Aim
from ..shorten import shortening
from .lines import fewest, write
from .runs import Garden
from .search import Search

_STEPS_A_SLICE = 12
_SHARE_FOR_THE_WIN = 0.7
_SHARE_FOR_SEARCH = 0.95  # the rest shortens the line


def solving(position: Position, budget: Budget) -> Work[Solution]:
    """Look for a win first, since that search is cut far sooner, then for the most cards."""
    garden = Garden(Layout.of(position))
    everything = len(DECK)
    pace = Pace(budget.share(_SHARE_FOR_THE_WIN), _STEPS_A_SLICE)
    search = win = Search(garden, Aim(everything), everything - 1, pace)
    yield from win.run()
    searched = pace.steps
    if not win.met:
        # A last card always goes home, so a deal that is not won leaves at least two.
        most = everything if pace.stopped else everything - 2
        rest = Pace(budget.share(_SHARE_FOR_SEARCH), _STEPS_A_SLICE)
        search = Search(garden, Aim(most), position.score - 1, rest)
        yield from search.run()
        searched += rest.steps
    proved = search.met or not search.pace.stopped
    winnable = search.points == everything if proved or not pace.stopped else None
    moves = yield from _line(position, search, Score(search.points), budget)
    return Solution(moves, search.points, proved, winnable, searched)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    aim = Aim.of(goal)
    search = Search(Garden(Layout.of(position)), aim, aim.enough - 1, Pace(budget, _STEPS_A_SLICE))
    yield from search.run()
    if search.met:
        return Reach(True, (yield from _line(position, search, goal, budget)))
    return Reach(None if search.pace.stopped else False)


def _line(position: Position, search: Search, goal: Goal, budget: Budget) -> Work[tuple[Move, ...]]:
    lifts = fewest(search.garden, search.best or (), Aim.of(goal))
    moves = write(position, search.garden, lifts, goal)
    return (yield from shortening(position, moves, goal, budget))
