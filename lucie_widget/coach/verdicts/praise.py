"""Why a sound move that had to be found is right."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Score
from ...analysis.work import Budget, Work
from ...heuristics.features import above, beneath, score_after
from ...model.cards import DECK
from ...model.moves import HOME, Move
from ...model.position import Position
from ..beats import Beat, marked
from ..claims import Cannot, Under
from ..harmless import safe
from ..move_order import Line
from ..possible import deciding
from ..purposes import purpose

_THIRD_PERSON = {"dig towards": "digs towards", "empty": "empties"}
_MOST_RIVALS = 3
_SLICES_FOR_RIVALS = 12  # the grade is known by now, and must not wait long for its praise


def praising(position: Position, line: Line, budget: Budget) -> Work[list[Beat]]:
    """What the first move of a best line achieves, and a trap that it steers past."""
    move = line[0]
    beats = [] if move.target == HOME or move.merci else _achievement(position, line)
    if move.merci:
        beats = _after_the_draw(position, move)
    score = score_after(position, line)
    effort = Budget.of_slices(_SLICES_FOR_RIVALS)
    for rival in _rivals(position, move)[:_MOST_RIVALS]:
        if budget.spent or effort.spent:
            break
        after = position.after(rival)
        if (yield from deciding(after, Score(score), effort)) is False:
            cost = "lost the win" if score == len(DECK) else "cost cards"
            first = " first" if rival.target == move.card else ""
            text = f"{rival.label}{first} would have {cost}."
            claims = (Cannot(after, Score(score)),)
            return [*beats, Beat(text, claims, "foresight", marked("culprit", rival.card))]
    return beats


def _achievement(position: Position, line: Line) -> list[Beat]:
    found = purpose(position, line)
    if found is None:
        return []
    if found.verb == "move":
        card, guest = line[0].card, found.gain.cards[0]
        text = (
            f"{card.label} moves before {guest.label} goes on it, on the way to {found.aim.label}."
        )
        beat = replace(found.gain, text=text, theme="purpose")
        for low in beneath(position, card)[:1]:
            beat = beat.then(Beat(f"That uncovers {low.label} too.", (Under(position, low, card),)))
        return [beat]
    beat = Beat(f"This {_THIRD_PERSON.get(found.verb, f'{found.verb}s')}", theme="purpose")
    is_direct = found.gain.text == found.aim.label
    rest = "." if is_direct else f", on the way to {found.aim.label}."
    return [beat.then(found.gain).then(Beat(rest), "")]


def _after_the_draw(position: Position, move: Move) -> list[Beat]:
    cover = above(position, move.card)[-1]
    text = f"The merci gets {move.card.label} out from under {cover.label}."
    return [Beat(text, (Under(position, move.card, cover),), "purpose")]


def _rivals(position: Position, move: Move) -> list[Move]:
    """The other moves that want the same card, place or merci."""
    wanted = {move.card, move.target} - {HOME}
    return [
        other
        for other in position.legal_moves()
        if other != move
        and other.merci == move.merci
        and (other.merci or other.target in wanted or other.card == move.card)
        and not safe(position, other)
    ]
