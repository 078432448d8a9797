"""Grade a safe move. It costs no card, but covering its card instead can leave a luckier count."""

from __future__ import annotations

from ...analysis.odds.chances import Plan
from ...analysis.odds.tables import table_for
from ...analysis.work import Budget, Work
from ...heuristics.features import played
from ...model.moves import HOME, Move
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, Explanation, marked
from ..claims import Plays
from ..grades import Verdict, table_error
from ..wording import counted, told_apart

_COVERING = (
    "But covering {card} on purpose, with {rival}, could have left {left} for the redeal, and a "
    "win chance of {higher} in place of {lower}."
)
_MOVING_FIRST = (
    "But moving {rival} first could have left {left} for the redeal, and a win chance of {higher} "
    "in place of {lower}."
)


def judging_safe(
    position: Position, move: Move, why: Beat, budget: Budget, analyst: Analyst
) -> Work[Verdict]:
    """Never a fault, since the course teaches it. `why` is the reason that it is safe."""
    if move.target == HOME or position.rules.reversible or table_for(position) is None:
        return Verdict.of("best", Explanation((why,), position, move), 0.0, 0)
    was = yield from analyst.planning(position, budget.share(0.5))
    now = was
    if was.moves[:1] != (move,) and was.chance.low < 1:
        now = yield from analyst.planning(position.after(move), budget)
    if not (was.proved and now.proved) or was.chance.value is None or now.chance.value is None:
        return Verdict.of("good", Explanation((why,), position, move), None, 0)
    lost = was.chance.value - now.chance.value
    if lost <= 0:
        return Verdict.of("best", Explanation((why,), position, move), 0.0, 0)
    is_bound = now.chance.kind == "lower-bound"
    if is_bound or lost <= table_error(was.error, now.error):
        more = Beat("By the coach's estimate, another order is a little better for the redeal.")
    else:
        more = _to_be_had(position, move, was, now)
    return Verdict.of(
        "good", Explanation((why, more), position, move), None if is_bound else lost, 0
    )


def _to_be_had(position: Position, move: Move, was: Plan, now: Plan) -> Beat:
    """The best line covers this card before it moves, or first moves the one that it covers."""
    rival = next(it for it in was.moves if it.target == move.card or it.card == move.target)
    higher, lower = told_apart(was.chance, now.chance)
    text = _COVERING if rival.target == move.card else _MOVING_FIRST
    left = counted(len(played(position, was.moves).cards))
    return Beat(
        text.format(
            card=move.card.label, rival=rival.card.label, left=left, higher=higher, lower=lower
        ),
        (Plays(position, was.moves, rival, was.score),),
        shapes=marked("victim", rival.card),
    )
