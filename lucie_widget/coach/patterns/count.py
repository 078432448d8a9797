"""Why a move that strands no card still spoils the redeal."""

from __future__ import annotations

from ...analysis.odds.chances import Plan
from ...model.cards import DECK
from ...model.moves import HOME, Move
from ...model.position import Position
from ...model.rules import FAN_SIZE
from ..beats import Beat, marked
from ..claims import Claim, Plays
from ..wording import counted, told_apart


def worse_count(before: Position, move: Move, was: Plan, now: Plan) -> Beat:
    """Compare the cards that the best play leaves for the redeal, without the move and with it."""
    better, worse = len(DECK) - was.score, len(DECK) - now.score
    claims: list[Claim] = [Plays(before, (move, *now.moves), move, now.score)]
    if was.moves:
        claims.append(Plays(before, was.moves, was.moves[0], was.score))
    holds_back = move.target == HOME and before.rules.early_redeal == "free"
    opening = f"{move.card.label} was better held back. " if holds_back else ""
    other = "as many, better spread among the suits" if better == worse else str(better)
    better_odds, worse_odds = told_apart(was.chance, now.chance)
    text = (
        f"{opening}After {move.label}, the best play leaves {counted(worse)} for the redeal, "
        f"with a win chance of {worse_odds}. You could have left {other}, with {better_odds}."
    )
    if better > worse and 0 < better % FAN_SIZE < (worse % FAN_SIZE or FAN_SIZE):
        text += (
            f" Fewer is not always better: {better} cards are dealt with a last fan of only "
            f"{better % FAN_SIZE}, and a short fan is easier to clear."
        )
    elif better > worse:
        text += " Fewer is not always better: it also matters how the suits are shared out."
    theme = "hold-back" if holds_back else "count"
    return Beat(text, tuple(claims), theme, marked("culprit", move.card))
