"""A game to play. A win solves it, as does a line with no error that leaves nothing to gain."""

from __future__ import annotations

from dataclasses import dataclass

from ...analysis.solve import proving_dead_end
from ...analysis.work import Budget, Work
from ...coach.grades import is_fault
from ...coach.verdicts.judge import judging
from ...heuristics.features import is_as_good_as_won
from ...model.moves import Step
from ...model.position import Position, Status
from ...model.tree import Node
from .events import Event
from .exercise import TYPED_REDEAL, Exercise, Reply

_UNSETTLED = "the search could not settle every move; none is counted wrong for that"


@dataclass(frozen=True)
class _LineSoFar(Reply):
    """Whether the line so far holds an error, and one that cost some of the chance of winning."""

    has_error: bool = False
    cost_a_chance: bool = False


class Playing(Exercise):
    tag, words, title, form = "Mode", ("play",), "Game", "game"
    slices_a_move = 200

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source, goal)
        self._ends: dict[Position, bool] = {}

    def replying(self, event: Event, before: Reply) -> Work[Reply | None]:
        if not (node := event.node):
            return None
        if event.is_typed and TYPED_REDEAL not in self.allowed:
            remark = f"move {node.depth} is a typed redeal, so that line counts only up to it"
            return Reply(is_open=False, remark=remark)
        line, move = (
            before if isinstance(before, _LineSoFar) else _LineSoFar(),
            (yield from self.answering_once(node)),
        )
        assert isinstance(move, _LineSoFar)
        has_error = line.has_error or move.has_error
        # Once the win is gone, a move that loses only cards has nothing left to throw away.
        is_wrong = move.has_error and (move.cost_a_chance or not line.cost_a_chance)
        is_solved = not node.children and (
            is_as_good_as_won(node.position)
            or (not has_error and (yield from self._ending(node.position)))
        )
        return _LineSoFar(
            not is_wrong,
            is_solved,
            explanation=move.explanation,
            remark=move.remark,
            has_error=has_error,
            cost_a_chance=line.cost_a_chance or move.cost_a_chance,
        )

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        verdict = yield from judging(position, step, budget, self._analyst)
        if not is_fault(verdict):
            return _LineSoFar(remark=_UNSETTLED * (verdict.grade == "unknown"))
        cost = verdict.chance_lost != 0
        return _LineSoFar(explanation=verdict.explanation, has_error=True, cost_a_chance=cost)

    def _ending(self, position: Position) -> Work[bool]:
        if position.redeals_left or not position.rules.reversible:
            return position.status == Status.LOST
        if position not in self._ends:
            budget = Budget.of_slices(self.slices_a_move)
            self._ends[position] = yield from proving_dead_end(position, budget)
        return self._ends[position]
