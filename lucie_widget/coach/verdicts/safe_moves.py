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
from ..wording import counted, told_apart
from .grades import Verdict, table_error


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
    """The best line never makes this build, so by its end the card is covered."""
    cover = next(other for other in was.moves if other.target == move.card)
    higher, lower = told_apart(was.chance, now.chance)
    left = counted(len(played(position, was.moves).cards))
    return Beat(
        f"But covering {move.card.label} on purpose, with {cover.card.label}, could have left "
        f"{left} for the redeal, and a win chance of {higher} in place of {lower}.",
        (Plays(position, was.moves, cover, was.score),),
        shapes=marked("victim", cover.card),
    )
