"""Searches that remember their answers, for a coach that asks about neighbouring positions."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..analysis.mending import mending
from ..analysis.odds.chances import Plan, plan_of, planning
from ..analysis.odds.on_demand import WorkedOdds
from ..analysis.odds.tables import table_for
from ..analysis.solution import Solution
from ..analysis.solve import Search
from ..analysis.work import Budget, Work
from ..heuristics.features import played
from ..model.moves import Move, Step
from ..model.position import Position
from .grades import Verdict

_MOST_REMEMBERED = 4_000  # of each kind of answer
_MOST_OPEN = 16  # unfinished searches: of a position, and after each of its moves
_MOST_STEPS = 100_000  # in all of those but the latest, which bounds their memory
_NEIGHBOURS = 4  # the latest positions asked about, whose answers may serve the next
_SLICES_A_LOOK = 200  # how often `improving` sees whether the answer is better


class _KnownLine(NamedTuple):
    start: Position
    solution: Solution


class Analyst:
    """It keeps to a line until it has a better, since a fresh one might lead back."""

    def __init__(self) -> None:
        self._solutions: dict[Position, Solution] = {}
        self._plans: dict[Position, Plan] = {}
        self.verdicts: dict[tuple[Position, Step], Verdict] = {}
        self.odds = WorkedOdds()
        self._open: dict[Position, Search] = {}
        self._nearby: dict[Position, _KnownLine] = {}  # better lines, which could not be mended
        self._latest: deque[Position] = deque(maxlen=_NEIGHBOURS)

    def solving(self, position: Position, budget: Budget) -> Work[Solution]:
        """What is known, if that includes a line or a proof; else `searching`."""
        known = self._solutions.get(position)
        if known and (known.optimal or known.moves):
            self._visit(position)
            return known
        return (yield from self.searching(position, budget))

    def searching(self, position: Position, budget: Budget) -> Work[Solution]:
        """The answer after searching on, from where the last search of it stopped."""
        known = yield from self.recalling(position)
        if known and known.optimal:
            return known
        search = self._open.pop(position, None) or Search(position)
        while (
            len(self._open) >= _MOST_OPEN
            or sum(other.steps for other in self._open.values()) > _MOST_STEPS
        ):
            del self._open[next(iter(self._open))]
        self._open[position] = search
        if known:
            search.hear(known)
        if nearby := self._nearby.get(position):
            search.hear_of(nearby.start, nearby.solution.moves)
        solution = self._learn(position, (yield from search.solving(budget)))
        if solution.optimal:
            self._open.pop(position, None)
        return solution

    def improving(self, position: Position, budget: Budget) -> Work[bool]:
        """Search on until `solving` or `planning` has a better answer, and say whether it has.

        False means that all is proved, or that `budget` or the search's room has run out. The
        work can be dropped at any moment, and goes on from there when it is next asked for.
        """
        old = self._solutions.get(position)
        while not (old and old.optimal):
            new = yield from self.searching(position, Budget.of_slices(_SLICES_A_LOOK))
            if not old or (new.score, new.bound) != (old.score, old.bound):
                return True
            if budget.spent or position not in self._open or self._open[position].is_over:
                return False
        plan = self._plans.get(position)
        return bool(
            plan and not plan.proved and (yield from self.planning(position, budget)).proved
        )

    def planning(self, position: Position, budget: Budget) -> Work[Plan]:
        if table_for(position) is None:
            return plan_of(position, (yield from self.solving(position, budget)))
        plan, is_reversible = self._plans.get(position), position.rules.reversible
        if is_reversible and not (plan and plan.proved):
            known = yield from self.recalling(position)
            if known and known.winnable:
                return plan_of(position, known)
            plan = yield from self._carrying_plan(position)
        if plan is None or not plan.proved:
            plan = yield from planning(position, budget)
        if is_reversible and plan.proved and self._plans.get(position) is not plan:
            # There the plan is a line to the most cards, so it is a solution too.
            won = plan.score == len(position.rules.deck)
            self._learn(position, Solution(plan.moves, plan.score, True, won, 0))
            for later, moves in _along(position, plan.moves):
                self._plans[later] = replace(plan, moves=moves)
        self._plans[position] = plan
        return plan

    def recalling(self, position: Position) -> Work[Solution | None]:
        """What is known, with what the latest positions add that are one move away."""
        for other, forth, back in self._neighbours(position):
            known, theirs = self._solutions.get(position), self._solutions.get(other)
            if not theirs or (known and known.optimal):
                continue
            moves = None
            if theirs.score > (known.score if known else -1):
                if forth:
                    moves = yield from mending(position, theirs.moves, theirs.score)
                if back and moves is None:
                    moves = yield from mending(position, (back, *theirs.moves), theirs.score)
            bound = theirs.bound if forth else len(position.rules.deck)
            score = position.score if moves is None else theirs.score
            known = self._learn(
                position, Solution.within(moves or (), score, bound, deck=len(position.rules.deck))
            )
            lines = self._nearby.get(position), _KnownLine(other, theirs), self._nearby.get(other)
            if better := [it for it in lines if it and it.solution.score > known.score]:
                self._nearby[position] = max(better, key=lambda it: it.solution.score)
        self._visit(position)
        return self._solutions.get(position)

    def recall_win(self, position: Position, move: Move) -> None:
        """If a win is known after `move`, it is known before it too."""
        later = self._solutions.get(position.after(move))
        if later and later.winnable and position.rules.reversible:
            self._learn(position, replace(later, moves=(move, *later.moves)))

    def _carrying_plan(self, position: Position) -> Work[Plan | None]:
        """The plan before the last move, if its ending can still be reached."""
        for other, forth, _ in self._neighbours(position):
            plan = self._plans.get(other)
            if forth and plan and plan.proved:
                moves = yield from mending(position, plan.moves, plan.score)
                end = played(other, plan.moves).foundations
                if moves is not None and played(position, moves).foundations == end:
                    return replace(plan, moves=moves)
        return None

    def _neighbours(self, position: Position) -> list[tuple[Position, Move | None, Move | None]]:
        """Each with the move from it to `position`, and the move from `position` to it."""
        if not position.rules.reversible:  # there a fresh search is quicker
            return []
        others = [other for other in self._latest if other != position and other in self._solutions]
        ways = [(other, _way(other, position), _way(position, other)) for other in others]
        return [(other, forth, back) for other, forth, back in reversed(ways) if forth or back]

    def _visit(self, position: Position) -> None:
        if position in self._latest:
            self._latest.remove(position)
        self._latest.append(position)

    def _learn(self, position: Position, solution: Solution) -> Solution:
        for memory in (self._solutions, self._plans, self._nearby, self.verdicts):
            _forget_the_oldest(memory)
        old, solution = self._solutions.get(position), self._merge(position, solution)
        is_news = not old or (old.moves, old.bound) != (solution.moves, solution.bound)
        if is_news and position.rules.reversible:
            for later, moves in _along(position, solution.moves):
                self._merge(later, replace(solution, moves=moves))
        return solution

    def _merge(self, position: Position, new: Solution) -> Solution:
        if old := self._solutions.pop(position, None):
            best = min(old, new, key=lambda each: (-each.score, len(each.moves)))
            bound, deck = min(old.bound, new.bound), len(position.rules.deck)
            new = Solution.within(best.moves, best.score, bound, new.searched, deck=deck)
        self._solutions[position] = new
        return new


def _forget_the_oldest(memory: dict[Any, Any]) -> None:
    if len(memory) > _MOST_REMEMBERED:
        for key in list(memory)[: _MOST_REMEMBERED // 2]:
            del memory[key]


def _along(
    position: Position, moves: tuple[Move, ...]
) -> Iterator[tuple[Position, tuple[Move, ...]]]:
    """Each later position of a line, with the rest of the line."""
    for made, move in enumerate(moves, 1):
        position = position.after(move)
        yield position, moves[made:]


def _way(start: Position, end: Position) -> Move | None:
    if end.score - start.score not in (0, 1):
        return None
    tops = {fan[-1] for fan in start.fans if fan and fan not in end.fans}
    moves = (move for move in start.legal_moves() if move.card in tops)
    return next((move for move in moves if start.after(move) == end), None)
