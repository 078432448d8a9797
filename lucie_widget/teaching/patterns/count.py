"""Why a move that strands no card still spoils the redeal."""

from __future__ import annotations

from ...analysis.odds import Plan
from ...model.cards import DECK
from ...model.moves import HOME, Move
from ...model.position import Position
from ...model.rules import FAN_SIZE
from ..claims import Claim, Plays, Reason
from ..wording import chance_phrase, counted


def worse_count(before: Position, move: Move, was: Plan, now: Plan) -> Reason:
    """Compare the cards that the best play leaves for the redeal, without the move and with it."""
    better, worse = len(DECK) - was.score, len(DECK) - now.score
    claims: list[Claim] = [Plays(before, (move, *now.moves), move, now.score)]
    if was.moves:
        claims.append(Plays(before, was.moves, was.moves[0], was.score))
    holds_back = move.target == HOME and before.rules.early_redeal == "free"
    opening = f"{move.card.label} was better held back. " if holds_back else ""
    other = "as many, better spread among the suits" if better == worse else str(better)
    text = (
        f"{opening}After {move.label}, the best play leaves {counted(worse)} for the redeal, "
        f"which wins {chance_phrase(now.chance)} of the time. "
        f"You could have left {other}, which wins {chance_phrase(was.chance)}."
    )
    if better > worse and 0 < better % FAN_SIZE < (worse % FAN_SIZE or FAN_SIZE):
        text += " Fewer is not always better: a short last fan is easier to clear."
    elif better > worse:
        text += " Fewer is not always better: it also matters how the suits are shared out."
    return Reason(text, tuple(claims), "hold-back" if holds_back else "count")
