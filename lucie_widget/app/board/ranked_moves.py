"""The rows of the panel that ranks the moves, by their worth or by the rules of thumb."""

from __future__ import annotations

from ...coach.beats import Beat, marked
from ...coach.grades import Verdict, is_fault
from ...coach.plans.hints import Hint
from ...coach.verdicts.ranking import Valuation
from ...formats.pictures import frames
from ...heuristics.player import taught
from ...heuristics.thumb import Advice
from ...model.findings import Role, Shape
from ...model.moves import Move
from ..protocol import views


def rows_of(moves: Valuation) -> list[views.RankedMove]:
    return [
        {
            "move": str(it.move),
            "label": it.move.label,
            "worth": it.worth,
            "grade": it.verdict.grade,
            "reason": it.reason,
            "shapes": frames.shapes([_arrow(it.move, it.verdict), *_harm(it.verdict)]),
        }
        for it in moves.best_first
    ]


def _arrow(move: Move, verdict: Verdict) -> Shape:
    """Only a move that is known to be sound is drawn in green."""
    role: Role = "better" if verdict.grade in ("best", "good") else "wait"
    return Shape("culprit" if is_fault(verdict) else role, move.card, move.target)


def _harm(verdict: Verdict) -> list[Shape]:
    shapes = verdict.explanation.without_the_answer().shapes if is_fault(verdict) else ()
    return [shape for shape in shapes if shape.role == "victim"]


def rows_by_rules(advice: Advice) -> list[views.RankedMove]:
    """The rules prove nothing, so no move is graded, or drawn in green."""
    numbers = {rule: at for at, rule in enumerate(taught(advice.position.rules).RULES, 1)}

    def row(move: Move) -> views.RankedMove:
        is_chosen, against = move == advice.move, advice.struck.get(move)
        rule = advice.rule if is_chosen else against
        return {
            "move": str(move),
            "label": move.label,
            "worth": "chosen" if is_chosen else "out" if against else "as good",
            "grade": "",
            "reason": f"rule {numbers[rule]}: {rule.title}" if rule else "",
            "shapes": frames.shapes([Shape("wait", move.card, move.target)]),
        }

    moves = advice.position.legal_moves()
    return [*map(row, sorted(moves, key=lambda it: (it != advice.move, it in advice.struck)))]


def hint_by_rules(advice: Advice) -> Hint:
    choice, *_ = str(advice).splitlines()
    cards = marked("victim", *(move.card for move in advice.moves[:1]))
    return Hint((Beat(f"{choice} They are not always right.", shapes=cards),))
