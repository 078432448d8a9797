"""What can be done in this deal, merci included."""

from __future__ import annotations

from ..model.cards import DECK
from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.position import Position
from . import general
from .solution import Goal, Home, Reach, Score, Solution
from .tuned.layout import BIT, Layout, covers
from .tuned.lines import shortest
from .tuned.search import Aim, Search
from .work import Budget, Pace, Work, finish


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
    if not covers(position):
        return (yield from general.solving(position, budget))
    pace = Pace(budget)
    search = Search(Aim(len(DECK)), position.score, pace)
    yield from search.through(Layout.of(position), position.merci_ready)
    moves = shortest(search.best, Aim(search.points)) if search.best else ()
    proved = search.met or not pace.stopped
    return Solution(moves, search.points, proved, search.met if proved else None, pace.steps)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    """Whether `goal` can be met in this deal, and how."""
    if not covers(position):
        return (yield from general.reaching(position, goal, budget))
    if goal.is_met(position):
        return Reach(True)
    search = Search.to_meet(_aim(goal), Pace(budget))
    yield from search.through(Layout.of(position), position.merci_ready)
    if search.best:
        return Reach(True, shortest(search.best, search.aim))
    return Reach(None if search.pace.stopped else False)


def _aim(goal: Goal) -> Aim:
    if isinstance(goal, Score):
        return Aim(goal.cards)
    card = BIT[goal.card]
    return Aim(1, home=card, clear=0 if isinstance(goal, Home) else card)
