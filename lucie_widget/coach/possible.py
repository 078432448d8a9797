"""Whether a score can be reached, for callers that need no line."""

from __future__ import annotations

from ..analysis.solution import Score
from ..analysis.solve import reaching, solver_for
from ..analysis.work import Budget, Work
from ..model.position import Position


def deciding(position: Position, goal: Score, budget: Budget) -> Work[bool | None]:
    """None if it is not proved either way. Writing a line costs more than a quick search does."""
    if position.rules.reversible:
        return (yield from reaching(position, goal, budget)).possible
    progress = solver_for(position).start(position)
    for _ in progress.run():
        yield
        if not progress.score < goal.cards <= progress.bound or budget.spent:
            break
    return progress.score >= goal.cards or (None if progress.bound >= goal.cards else False)
