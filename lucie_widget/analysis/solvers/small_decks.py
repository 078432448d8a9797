"""A tuned solver for a small deck, by way of the like position in the full one."""

from __future__ import annotations

from dataclasses import replace

from ...model.moves import Move
from ...model.position import Position
from ...model.small_decks import FullDeck
from ..solution import Goal, Reach, Score
from ..work import Budget, Work
from .interface import ScoreSearch, Solver


class _SmallScoreSearch:
    def __init__(self, solver: Solver, small: Position) -> None:
        self._full = FullDeck(small)
        self._progress = solver.start(self._full.position)
        self.pace = self._progress.pace

    @property
    def score(self) -> int:
        return self._progress.score - self._full.extra

    @property
    def bound(self) -> int:
        return self._progress.bound - self._full.extra

    def cap(self, bound: int) -> None:
        self._progress.cap(bound + self._full.extra)

    def run(self) -> Work[None]:
        return self._progress.run()

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        return self._full.small_moves((yield from self._progress.line(budget)))


def for_small_decks(solver: Solver) -> Solver:
    """Its `ending` and `is_winnable` still take the full deck's layout."""

    def start(small: Position) -> ScoreSearch:
        return _SmallScoreSearch(solver, small)

    def reaching(small: Position, goal: Goal, budget: Budget) -> Work[Reach]:
        full = FullDeck(small)
        if isinstance(goal, Score):
            goal = Score(goal.cards + full.extra)
        else:
            goal = replace(goal, card=full.card(goal.card))
        reach = yield from solver.reaching(full.position, goal, budget)
        return Reach(reach.possible, full.small_moves(reach.moves))

    return solver._replace(start=start, reaching=reaching)
