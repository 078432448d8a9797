"""Tell a line a step at a time: a build and the cards that then go home, or a run swung over."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from ..heuristics.features import beneath, played, score_after
from ..model.cards import Card, listed
from ..model.moves import HOME, Move
from ..model.position import Position
from .beats import Beat, better
from .claims import Plays
from .move_order import Line
from .purposes import Kind, gain_of

_LONGEST_SWING = 7  # moves; a longer one takes two steps
_MOST_LISTED = 4
_BUILD: dict[Kind, str] = {
    "uncover": "{move}, to uncover {card}.",
    "place": "{move}, to uncover {card} as a place for {guest}.",
    "room": "{move}, to make room for {guest}, which wants {card}.",
    "carry": "{move}, where it will be a place for {guest}.",
    "empty": "{move}, to leave an empty fan for {guest}.",
    "draw": "{move}, to get it out from under {card}.",
    "cover": "{move}, which stops {card} from moving.",
    "none": "{move}, since every move must be made before a redeal.",
}
_WITH_NO_REDEAL_DUE: dict[Kind, str] = {**_BUILD, "none": "{move}, to get it out of the way."}
_SWING: dict[Kind, str] = {
    **dict.fromkeys(_BUILD, "Swing the run over: {move}."),
    "uncover": "Swing the run over, to uncover {card}: {move}.",
    "place": "Swing the run over, to uncover {card} for {guest}: {move}.",
    "carry": "Swing the run over, so that it can take {guest}: {move}.",
}
_HOME = {  # by whether they follow a build
    False: (
        "Send {cards} home.",
        "Send {count} cards home, up to {cards}.",
        "Send the last {count} cards home.",
    ),
    True: (
        "Then send {cards} home.",
        "Then send {count} cards home, up to {cards}.",
        "Then send the last {count} cards home.",
    ),
}


def steps_of(position: Position, moves: Line, later: Line = ()) -> tuple[Beat, ...]:
    """The steps of `moves`, whose reasons may lie in the `later` moves of the same line."""
    steps: list[Beat] = []
    kept: set[Card] = set()
    while moves:
        step = _first_step(position, moves, later)
        claim = Plays(position, step.moves, step.moves[0], score_after(position, step.moves))
        step = replace(step, claims=(*step.claims, claim), shapes=(better(moves[0]), *step.shapes))
        position, moves = played(position, step.moves), moves[len(step.moves) :]
        for card, guest in _kept_as_places(position, moves + later)[:1]:
            if card not in kept and card not in step.cards and moves:
                kept.add(card)
                step = step.then(Beat(f"Keep {card.label} as a place for {guest.label}."))
        steps.append(step)
    return tuple(steps)


def _first_step(position: Position, moves: Line, later: Line) -> Beat:
    first, rules = moves[0], position.rules
    if _goes_home(first):
        return _going_home(position, moves, False)
    if swing := _swing(position, moves):
        gain = gain_of(played(position, swing[:-1]), moves[len(swing) - 1 :] + later)
        said = gain.said(_SWING, move=", ".join(move.label for move in swing))
        return replace(said, moves=swing)
    is_due = position.redeals_left and not rules.reversible and rules.early_redeal != "free"
    templates = _BUILD if is_due else _WITH_NO_REDEAL_DUE
    said = replace(
        gain_of(position, moves + later).said(templates, move=first.label), moves=(first,)
    )
    return said.then(_going_home(position.after(first), moves[1:], True))


def _goes_home(move: Move) -> bool:
    return move.target == HOME and not move.merci


def _going_home(position: Position, moves: Line, follows: bool) -> Beat:
    run = tuple(takewhile(_goes_home, moves))
    few, many, last = _HOME[follows]
    cards = [move.card for move in run]
    if len(cards) <= _MOST_LISTED:
        return Beat(few.format(cards=listed(cards)), moves=run) if run else Beat("")
    highest = listed({card.suit: card for card in cards}.values())
    template = last if len(cards) == len(position.cards) else many
    return Beat(template.format(count=len(cards), cards=highest), moves=run)


def _swing(position: Position, moves: Line) -> Line:
    """Two moves or more that each put a card on the one that has just left it, all in one suit."""
    run = (moves[0].card, *beneath(position, moves[0].card))
    count = 1
    while count < min(len(moves), len(run), _LONGEST_SWING):
        if moves[count] != Move(run[count], run[count - 1]) or run[count].suit != run[0].suit:
            break
        count += 1
    is_a_swing = count > 1 and position.rules.reversible and not position.rules.fan_limit
    return moves[:count] if is_a_swing and not moves[0].merci else ()


def _kept_as_places(position: Position, line: Line) -> list[tuple[Card, Card]]:
    """The cards that could go home now but are first built on, each with the card built."""
    tops = (fan[-1] for fan in position.fans if fan and position.rules.build_suit != "same")
    ready = [card for card in tops if position.height(card.suit) == card.rank - 1]
    uses = ((card, next((it for it in line if card in it[:2]), None)) for card in ready)
    return [(card, use.card) for card, use in uses if use and use.target == card]
