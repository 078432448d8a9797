"""What can be done in this deal, merci included."""

from __future__ import annotations

from typing import Protocol

from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.position import Position
from .solution import Goal, Reach, Solution
from .solvers import bits as layout
from .solvers.any_rules import solver as general
from .solvers.build_down import solver as tuned
from .solvers.up_or_down import runs
from .solvers.up_or_down import solver as garden
from .work import Budget, Work, finish


class _Solver(Protocol):
    def solving(self, position: Position, budget: Budget) -> Work[Solution]: ...

    def reaching(self, position: Position, goal: Goal, budget: Budget) -> Work[Reach]: ...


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
    return _solver_for(position).solving(position, budget)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    """Whether `goal` can be met in this deal, and how."""
    if goal.is_met(position):
        return Reach(True)
    return (yield from _solver_for(position).reaching(position, goal, budget))


def _solver_for(position: Position) -> _Solver:
    if layout.covers(position):
        return tuned
    if runs.covers(position):
        return garden
    return general
