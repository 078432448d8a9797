"""What can be done in this deal, merci included."""

from __future__ import annotations

from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.position import Position
from .solution import Goal, Reach, Solution
from .solvers.any_rules.solver import ANY_RULES
from .solvers.build_down.solver import BUILD_DOWN
from .solvers.interface import Solver
from .solvers.three_to_a_fan.solver import THREE_TO_A_FAN
from .solvers.up_or_down.solver import UP_OR_DOWN
from .work import Budget, Work, finish

# The first that covers a position plays it.
SOLVERS = (BUILD_DOWN, UP_OR_DOWN, THREE_TO_A_FAN, ANY_RULES)


def solver_for(position: Position) -> Solver:
    for solver in SOLVERS:
        if solver.covers(position):
            break
    return solver


class Search:
    """The search for one position's best line, which goes on each time that it is asked."""

    def __init__(self, position: Position) -> None:
        solver = solver_for(position)
        self._share = solver.share
        self._progress = solver.start(position)
        self._slices = self._progress.run()
        self._floor = 0
        self.is_over = False  # more time would change nothing

    def hear(self, known: Solution) -> None:
        """Take what was found elsewhere: its bound holds, and its score needs only proving."""
        self._progress.cap(known.bound)
        self._floor = known.score

    def solving(self, budget: Budget) -> Work[Solution]:
        """The answer after searching on for `budget`. Dropping this work loses no progress."""
        progress = self._progress
        limit = budget if self._share == 1 else budget.share(self._share)
        for _ in self._slices:
            yield
            if limit.spent or (self._floor and progress.bound <= self._floor):
                break
        else:
            self.is_over = True
        score, bound = progress.score, progress.bound
        return Solution.within(
            (yield from progress.line(budget)), score, bound, progress.pace.steps
        )


def position_of(subject: Position | Game) -> Position:
    """A position, or the current one of a game."""
    if isinstance(subject, Game):
        return subject.position
    if isinstance(subject, Position):
        return subject
    hint = "; Game.from_layout reads a layout" if isinstance(subject, str) else ""
    kind = type(subject).__name__
    raise LucieError(f"expected a Position or a Game, not the {kind} {quoted(subject)}{hint}")


def solve(position: Position | Game, seconds: float = 5) -> Solution:
    """The line that brings the most cards home in this deal, or the best found in `seconds`."""
    return finish(solving(position_of(position), Budget(seconds)))


def solving(position: Position, budget: Budget) -> Work[Solution]:
    """`solve`, in slices."""
    return Search(position).solving(budget)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    """Whether `goal` can be met in this deal, and how."""
    if goal.is_met(position):
        return Reach(True)
    return (yield from solver_for(position).reaching(position, goal, budget))
