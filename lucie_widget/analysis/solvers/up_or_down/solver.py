"""The solver for Super Flower Garden."""

from __future__ import annotations

from functools import partial

from ....model.cards import DECK
from ....model.moves import Move
from ....model.position import Position
from ...bits import Layout
from ...solution import Goal, Reach
from ...work import Budget, Pace, Work, finish
from ..aim import Aim, exactly
from ..interface import Ending, Solver, Stakes
from .cases import Cases
from .endings import best_ending
from .runs import Garden
from .to_moves import line


def _covers(position: Position) -> bool:
    rules = position.rules
    if rules.fan_limit is not None or rules.kings_fill or position.merci_ready:
        return False
    return (rules.build_suit, rules.build_rank) == ("same", "up-or-down")


class _MostCards:
    def __init__(self, position: Position) -> None:
        self.pace = Pace()
        self._cases = Cases(Garden(Layout.of(position)), Aim(len(DECK)), -1, self.pace)

    @property
    def score(self) -> int:
        return int(self._cases.points)

    @property
    def bound(self) -> int:
        return int(self._cases.bound)

    def cap(self, bound: int) -> None:
        self._cases.enough = min(self._cases.enough, bound)

    def run(self) -> Work[None]:
        return self._cases.run()

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        return line(self._cases.garden, self._cases.lifts, Aim(self.score))


def _reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    aim = Aim.of(goal)
    cases = Cases(Garden(Layout.of(position)), aim, aim.enough - 1, Pace(budget))
    yield from cases.run()
    if cases.points >= aim.enough:
        return Reach(True, (yield from line(cases.garden, cases.lifts, aim)))
    return Reach(None if cases.bound >= aim.enough else False)


def _ending(layout: Layout, stakes: Stakes, pace: Pace) -> Work[Ending]:
    garden = Garden(layout)
    home, lifts = yield from best_ending(garden, stakes.worth, pace)
    return Ending(home, partial(line, garden, lifts, exactly(home)))


def _is_winnable(layout: Layout, merci_ready: bool) -> bool:
    cases = Cases(Garden(layout), Aim(len(DECK)), len(DECK) - 1, Pace())
    finish(cases.run())
    return cases.points == len(DECK)


UP_OR_DOWN = Solver(_covers, _MostCards, _reaching, _ending, _is_winnable)
