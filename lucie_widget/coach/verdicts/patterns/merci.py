"""Why a merci was wasted."""

from __future__ import annotations

from ....heuristics.features import is_home
from ...beats import Beat, marked
from .loss import Loss


def wasted_merci(loss: Loss) -> Beat:
    """What the better line does with the merci that the move spends."""
    card = loss.move.card
    culprit = marked("culprit", card)
    spoiler_free = Beat("You have only one merci, and this wastes it.", shapes=culprit)
    return _other_use(loss).drawn(*culprit).with_spoiler_free(spoiler_free)


def _other_use(loss: Loss) -> Beat:
    card = loss.move.card
    spent = f"This spends your only merci on {card.label}"
    draw = next((better for better in loss.line if better.merci), None)
    if draw is None:
        home = next((own for own in reversed(loss.line) if own.card == card), None)
        if home and is_home(loss.end, card):
            return Beat(f"{spent}, which could get home without it.", (loss.plays(home),), "merci")
        if loss.before.redeals_left:
            return Beat(f"{spent}. It is worth more kept for a later deal.", (), "merci")
        return Beat(f"{spent}, and the best line does without it.", (), "merci")
    timed = loss.when(draw)
    when = f"{timed.text} " if loss.lead_up(draw) else ""
    if draw.card == card:
        use = draw._replace(merci=False).label
        return Beat(f"The merci is better used {when}to play {use}.", timed.claims, "merci")
    text = f"{spent}. It is better used {when}to draw {draw.card.label}."
    return Beat(text, timed.claims, "merci")
