"""A deck of Ace to 5 plays just as 9 to King do with the rest home, unless ranks wrap.

So what is written for the full deck serves a small one, through `FullDeck`.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ..model.cards import KING, SUITS, Card
from ..model.moves import Move
from ..model.position import Position
from .solution import Goal, Reach, Score
from .solvers.interface import Progress, Solver
from .work import Budget, Work


class FullDeck:
    """The like of a position in the full deck, which has `extra` more cards home."""

    def __init__(self, small: Position) -> None:
        self._shift = KING - small.rules.top_rank
        self.extra = len(SUITS) * self._shift
        self.position = small
        if self._shift:
            self.position = replace(
                small,
                fans=tuple(tuple(_shifted(it, self._shift) for it in fan) for fan in small.fans),
                foundations=full_heights(small),
                rules=replace(small.rules, top_rank=KING),
            )

    def goal(self, small: Goal) -> Goal:
        if isinstance(small, Score):
            return Score(small.cards + self.extra)
        return replace(small, card=_shifted(small.card, self._shift))

    def small_move(self, move: Move) -> Move:
        if not self._shift:
            return move
        card, target, merci = move
        if isinstance(target, Card):
            target = _shifted(target, -self._shift)
        return Move(_shifted(card, -self._shift), target, merci)

    def small_moves(self, moves: Iterable[Move]) -> tuple[Move, ...]:
        return tuple(map(self.small_move, moves))


def full_heights(position: Position) -> tuple[int, ...]:
    return tuple(height + KING - position.rules.top_rank for height in position.foundations)


def _shifted(card: Card, ranks: int) -> Card:
    return Card(card.rank + ranks, card.suit)


class _SmallProgress:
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

    def start(small: Position) -> Progress:
        return _SmallProgress(solver, small)

    def reaching(small: Position, goal: Goal, budget: Budget) -> Work[Reach]:
        full = FullDeck(small)
        reach = yield from solver.reaching(full.position, full.goal(goal), budget)
        return Reach(reach.possible, full.small_moves(reach.moves))

    return solver._replace(start=start, reaching=reaching)
