"""Why a merci was wasted."""

from __future__ import annotations

from ...model.moves import Move
from ...model.position import Position
from ..beats import Beat, marked
from ..claims import Plays
from ..glance import is_home, played


def wasted_merci(before: Position, move: Move, line: tuple[Move, ...]) -> Beat:
    """What the better `line` does with the merci that `move` spends."""
    return _other_use(before, move, line).drawn(*marked("culprit", move.card))


def _other_use(before: Position, move: Move, line: tuple[Move, ...]) -> Beat:
    spent = f"This spends your only merci on {move.card.label}"
    end = played(before, line)
    draw = next((better for better in line if better.merci), None)
    if draw is None:
        home = next((own for own in reversed(line) if own.card == move.card), None)
        if home and is_home(end, move.card):
            claim = Plays(before, line, home, end.score)
            return Beat(f"{spent}, which could get home without it.", (claim,), "merci")
        if before.redeals_left:
            return Beat(f"{spent}. It is worth more kept for a later deal.", (), "merci")
        return Beat(f"{spent}, and the best line does without it.", (), "merci")
    claims = (Plays(before, line, draw, end.score),)
    when = "" if draw == line[0] else "later, "
    if draw.card == move.card:
        use = draw._replace(merci=False).label
        return Beat(f"The merci is better used {when}to play {use}.", claims, "merci")
    return Beat(f"{spent}. It is better used {when}to draw {draw.card.label}.", claims, "merci")
