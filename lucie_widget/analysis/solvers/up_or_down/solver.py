"""The solver for Super Flower Garden."""

from __future__ import annotations

from ....model.cards import DECK
from ....model.moves import Move
from ....model.position import Position
from ...bits import Layout
from ...solution import Goal, Reach, Score
from ...work import Budget, Pace, Work
from ..aim import Aim
from ..interface import Solver
from ..shorten import shortening
from .lines import fewest, write
from .runs import Garden
from .search import Search

_STEPS_A_SLICE = 12
_SLICES_FOR_THE_WIN = 3_000  # then the two searches take turns


def _covers(position: Position) -> bool:
    rules = position.rules
    if rules.fan_limit is not None or rules.kings_fill or position.merci_ready:
        return False
    return (rules.build_suit, rules.build_rank) == ("same", "up-or-down")


class _WinThenMost:
    """Looks for a win first, since that search is cut far sooner, then for the most cards."""

    def __init__(self, position: Position) -> None:
        self.pace = Pace(steps_a_slice=_STEPS_A_SLICE)
        self._position = position
        garden = Garden(Layout.of(position))
        self._win = Search(garden, Aim(len(DECK)), len(DECK) - 1, self.pace)
        self._most = Search(garden, Aim(len(DECK)), position.score - 1, self.pace)

    @property
    def score(self) -> int:
        return len(DECK) if self._win.met else self._most.points

    @property
    def bound(self) -> int:
        if self._win.met or self._most.met:
            return self.score
        return min(self._most.most, self._most.aim.enough)

    def run(self) -> Work[None]:
        most = self._most.run()
        for count, _ in enumerate(self._win.run()):
            yield
            if count > _SLICES_FOR_THE_WIN:
                next(most, None)
                yield
        if not self._win.met:
            self._most.aim = Aim(len(DECK) - 2)  # a last card always goes home
            yield from most

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        search = self._win if self._win.met else self._most
        return _line(self._position, search, Score(self.score), budget)


def _reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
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


UP_OR_DOWN = Solver(_covers, _WinThenMost, _reaching, share=0.95)
