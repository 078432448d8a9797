"""Why a sound move that had to be found is right."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Score
from ...analysis.work import Budget, Work
from ...heuristics.features import score_after
from ...model.moves import HOME, Move
from ...model.position import Position
from ..beats import Beat, marked
from ..claims import Cannot
from ..harmless import safe
from ..move_order import Line
from ..possible import deciding
from ..purposes import Kind, purpose

_ACHIEVED: dict[Kind, str] = {
    "uncover": "This uncovers {card}, on the way to {aim}.",
    "place": "This uncovers {card} as a place for {guest}, on the way to {aim}.",
    "room": "This makes room for {guest}, on the way to {aim}.",
    "carry": "{card} moves before {guest} goes on it, on the way to {aim}.",
    "empty": "This empties a fan for {guest}, on the way to {aim}.",
    "draw": "The merci gets {drawn} out from under {card}.",
    "cover": "This is a step on the way to {aim}.",
    "none": "This is a step on the way to {aim}.",
}
_RIVAL = {  # by whether it could be played afterwards, and whether there is a win
    (True, True): "{move} first would have lost the win.",
    (True, False): "{move} first would have cost cards.",
    (False, True): "{move} would have lost the win.",
    (False, False): "{move} would have cost cards.",
}
_MOST_RIVALS = 3
_SLICES_FOR_RIVALS = 12  # the grade is known by now, and must not wait long for its praise


def praising(position: Position, line: Line, budget: Budget) -> Work[list[Beat]]:
    """What the first move of a best line achieves, and a trap that it steers past."""
    move = line[0]
    beats = _achievement(position, line)
    score = score_after(position, line)
    effort = Budget.of_slices(_SLICES_FOR_RIVALS)
    for rival in _rivals(position, move)[:_MOST_RIVALS]:
        if budget.spent or effort.spent:
            break
        after = position.after(rival)
        if (yield from deciding(after, Score(score), effort)) is False:
            wins = score == len(position.rules.deck)
            text = _RIVAL[rival.target == move.card, wins].format(move=rival.label)
            claims = (Cannot(after, Score(score)),)
            return [*beats, Beat(text, claims, "foresight", marked("culprit", rival.card))]
    return beats


def _achievement(position: Position, line: Line) -> list[Beat]:
    found, move = purpose(position, line), line[0]
    if found is None or (move.target == HOME and not move.merci):
        return []
    is_direct = found.gain[:2] == ("uncover", found.aim)
    templates = {**_ACHIEVED, "uncover": "This uncovers {card}."} if is_direct else _ACHIEVED
    said = found.gain.said(templates, aim=found.aim.label, drawn=move.card.label)
    return [replace(said, theme="purpose").drawn(*marked("victim", found.aim))]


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
