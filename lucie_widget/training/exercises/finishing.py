"""Whether a puzzle still holds a wrong turn, or can be played out for its solver."""

from __future__ import annotations

from ...analysis.solution import Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...coach.harmless import safe
from ...coach.move_order import Line
from ...coach.possible import deciding
from ...heuristics.features import sweep
from ...model.moves import HOME, Move
from ...model.position import Position


def finding_wrong_moves(position: Position, goal: Score, budget: Budget) -> Work[list[Move]]:
    """The moves that are not proved to keep a goal within reach."""
    wrong = []
    for move in position.legal_moves():
        if not (yield from keeping(position, move, goal, budget)):
            wrong.append(move)
    return wrong


def keeping(position: Position, move: Move, goal: Score, budget: Budget) -> Work[bool]:
    if safe(position, move):
        return True
    return bool((yield from deciding(position.after(move), goal, budget.share(0.3))))


def finishing(position: Position, goal: Score, budget: Budget) -> Work[Line | None]:
    """A line to the goal with no choice in it: each move is safe, or has no wrong one beside it."""
    made: list[Move] = []
    line: Line = ()
    while not goal.is_met(position):
        homeward = sweep(position)
        if position.score + len(homeward) >= goal.cards:
            return (*made, *homeward[: goal.cards - position.score])
        if move := _free_move(position):
            line = ()
        else:
            line = line or (yield from reaching(position, goal, budget.share(0.3))).moves
            if not line or budget.spent:
                return None
            move, line = line[0], line[1:]
            for other in () if safe(position, move) else position.legal_moves():
                if other != move and not (yield from keeping(position, other, goal, budget)):
                    return None
        made.append(move)
        position = position.after(move)
        yield
    return tuple(made)


def _free_move(position: Position) -> Move | None:
    """A safe move that is progress: a card home, else a build that cannot be taken back."""
    moves = sorted(position.legal_moves(), key=lambda move: move.target != HOME)
    final = (move for move in moves if move.target == HOME or not position.rules.reversible)
    return next((move for move in final if safe(position, move)), None)
