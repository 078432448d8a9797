"""The search for any rules."""

from __future__ import annotations

from ...model.cards import DECK
from ...model.moves import HOME, Move
from ...model.position import Position
from ..solution import Goal, Reach, Score, Solution
from ..work import Budget, Work

_MOST_POSITIONS = 200_000


def solving(position: Position, budget: Budget) -> Work[Solution]:
    """The line that brings the most cards home in this deal."""
    met, moves, score, searched = yield from _search(position, Score(len(DECK)), budget)
    return Solution(moves, score, met is not None, met, searched)


def reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    """Whether `goal` can be met in this deal, and how."""
    met, moves, _, _ = yield from _search(position, goal, budget)
    return Reach(met, moves if met else ())


def _search(
    position: Position, goal: Goal, budget: Budget
) -> Work[tuple[bool | None, tuple[Move, ...], int, int]]:
    seen = {(frozenset(position.fans), position.merci_left)}
    waiting: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
    best = waiting[0]
    while waiting:
        current, line = waiting.pop()
        if goal.is_met(current):
            return True, line, current.score, len(seen)
        if current.score > best[0].score:
            best = current, line
        if budget.spent or len(seen) > _MOST_POSITIONS:
            return None, best[1], best[0].score, len(seen)
        for move in sorted(current.legal_moves(), key=lambda move: move.target == HOME):
            child = current.after(move)
            if (key := (frozenset(child.fans), child.merci_left)) not in seen:
                seen.add(key)
                waiting.append((child, (*line, move)))
        yield
    return False, best[1], best[0].score, len(seen)
