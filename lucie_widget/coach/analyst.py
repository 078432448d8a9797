"""Searches that remember their answers, for a coach that asks about neighbouring positions."""

from __future__ import annotations

from dataclasses import replace

from ..analysis.odds.chances import Plan, plan_of, planning
from ..analysis.odds.tables import table_for
from ..analysis.solution import Solution
from ..analysis.solve import solving
from ..analysis.work import Budget, Work
from ..model.moves import Move
from ..model.position import Position

_MOST_REMEMBERED = 5_000


class Analyst:
    """It keeps to a line once found: a fresh search in a reversible game might lead back."""

    def __init__(self) -> None:
        self._solutions: dict[Position, Solution] = {}
        self._plans: dict[Position, Plan] = {}

    def solving(self, position: Position, budget: Budget) -> Work[Solution]:
        known = self._solutions.get(position)
        if known and (known.optimal or known.moves):
            return known
        solution = yield from solving(position, budget)
        self._remember(position, solution)
        return solution

    def planning(self, position: Position, budget: Budget) -> Work[Plan]:
        if table_for(position) is None:
            return plan_of(position, (yield from self.solving(position, budget)))
        plan = self._plans.get(position)
        if plan is None or not plan.proved:
            plan = self._plans[position] = yield from planning(position, budget)
        return plan

    def recall_win(self, position: Position, move: Move) -> None:
        """If a win is known after `move`, it is known before it too."""
        later = self._solutions.get(position.after(move))
        if later and later.winnable and position.rules.reversible:
            self._solutions.setdefault(position, replace(later, moves=(move, *later.moves)))

    def _remember(self, position: Position, solution: Solution) -> None:
        if len(self._solutions) + len(self._plans) > _MOST_REMEMBERED:
            self._solutions.clear()
            self._plans.clear()
        self._solutions[position] = solution
        for made, move in enumerate(solution.moves if position.rules.reversible else (), 1):
            position = position.after(move)
            self._solutions[position] = replace(solution, moves=solution.moves[made:])
