"""What can be done in this deal, merci included."""

from __future__ import annotations

from itertools import accumulate

from ..model.cards import KING
from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.moves import Move
from ..model.position import Position
from ..model.rules import check_plain
from ..model.variants import REGISTRY
from .solution import Goal, Reach, Score, Solution
from .solvers.any_rules.solver import ANY_RULES
from .solvers.interface import Joining, Solver
from .solvers.small_decks import for_small_decks
from .withheld import check_allowed
from .work import Budget, Work, finish


def solver_for(position: Position) -> Solver:
    """The first tuned solver that covers a position, else the one for any rules.

    None of the tuned ones takes ranks that wrap.
    """
    check_plain(position.rules)
    check_allowed()
    if position.rules.wrap:
        return ANY_RULES
    tuned = (variant.solver for variant in REGISTRY.values())
    solver = next((it for it in tuned if it and it.covers(position)), ANY_RULES)
    return (
        solver
        if solver is ANY_RULES or position.rules.top_rank == KING
        else for_small_decks(solver)
    )


class Search:
    """The search for one position's best line, which goes on each time that it is asked."""

    def __init__(self, position: Position) -> None:
        solver = solver_for(position)
        self._share = solver.share
        self._progress = solver.start(position)
        self._slices = self._progress.run()
        self._deck = len(position.rules.deck)
        self._floor = 0
        self._nearby: tuple[Move, ...] = ()
        self.is_over = False  # more time would change nothing

    @property
    def steps(self) -> int:
        return self._progress.pace.steps

    def hear(self, known: Solution) -> None:
        """Take what was found elsewhere: its bound holds, and its score needs only proving."""
        self._progress.cap(known.bound)
        self._floor = known.score

    def hear_of(self, start: Position, moves: tuple[Move, ...]) -> None:
        """Take a line from a nearby position, as a sign of where to look."""
        if moves is not self._nearby and isinstance(self._progress, Joining):
            self._nearby = moves
            self._progress.try_to_join([*accumulate(moves, Position.after, initial=start)])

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
        line = yield from progress.line(budget)
        return Solution.within(line, score, bound, self.steps, deck=self._deck)


def position_of(subject: Position | Game) -> Position:
    """A position, or the current one of a game."""
    position = subject.position if isinstance(subject, Game) else subject
    if isinstance(position, Position):
        check_plain(position.rules)
        return position
    hint = "; Game.from_layout reads a layout" if isinstance(subject, str) else ""
    kind = type(subject).__name__
    raise LucieError(f"expected a Position or a Game, not the {kind} {quoted(subject)}{hint}")


def solve(position: Position | Game, seconds: float = 5) -> Solution:
    """The line that brings the most cards home in this deal, or the best found in `seconds`.

    >>> solution = lucie.solve(lucie.Game.from_layout("KC 9S QS / KS KD TS / JS"))
    >>> solution.winnable, solution.moves[:3]
    (True, (TS-JS, KD-F, QS-KS))
    """
    return finish(solving(position_of(position), Budget(seconds)))


def solving(position: Position, budget: Budget) -> Work[Solution]:
    """`solve`, in slices."""
    return Search(position).solving(budget)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    """Whether `goal` can be met in this deal, and how."""
    if goal.is_met(position):
        return Reach(True)
    return (yield from solver_for(position).reaching(position, goal, budget))


def proving_dead_end(position: Position, budget: Budget) -> Work[bool]:
    """Where moves never run out, only a search can tell that no more cards can get home."""
    return (yield from reaching(position, Score(position.score + 1), budget)).possible is False
