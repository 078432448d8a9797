"""What the first move of a line is for. Hints say it beforehand, and praise afterwards."""

from __future__ import annotations

from typing import NamedTuple

from ..heuristics.features import beneath, score_after
from ..model.cards import Card
from ..model.moves import EMPTY, HOME, Move
from ..model.position import Position
from .beats import Beat, marked, wait
from .claims import Plays, Under
from .move_order import Dependencies, Line


class Purpose(NamedTuple):
    """`aim` is the first card home that depends on the move, and takes `builds` builds in all.

    `gain` is what the move does towards it, as a verb and the rest: "uncover", "9♣, so that…".
    """

    aim: Card
    builds: int
    verb: str
    gain: Beat


def purpose(position: Position, line: Line) -> Purpose | None:
    """None if no card home depends on the line's first move."""
    order = Dependencies(position, line)
    served = [at for at, move in enumerate(line) if move.target == HOME and order.needs[at] & 1]
    if not served:
        return None
    nearest = min(served, key=lambda at: order.needs[at].bit_count())
    moves = order.moves(order.needs[nearest])
    verb, gain = gain_of(position, moves, moves[-1].card)
    claim = Plays(position, moves, moves[-1], score_after(position, moves))
    gain = gain.then(Beat("", (claim,), shapes=marked("victim", moves[-1].card)))
    return Purpose(moves[-1].card, sum(move.target != HOME for move in moves), verb, gain)


def gain_of(position: Position, moves: Line, aim: Card) -> tuple[str, Beat]:
    """What the first of some moves does for the rest, which lead to `aim`."""
    first, *rest = moves
    below = beneath(position, first.card)
    claims: tuple[Under, ...]
    if aim in below:
        claims = (Under(position, aim, first.card),)
        return "uncover" if below[0] == aim else "dig towards", Beat(aim.label, claims)
    if below and (use := _use_of(below[0], rest)):
        card, claims = below[0], (Under(position, below[0], first.card),)
        if use.target == card:
            text, shape = f"as a place for {use.card.label}", wait(use.card, card)
        elif len(below) > 1:
            text, shape = f"which in turn covers {below[1].label}", wait(below[1], card)
            claims += (Under(position, below[1], card),)
        else:
            text, shape = "so that it can move", marked("victim", card)[0]
        return "uncover", Beat(f"{card.label}, {text}", claims, shapes=(shape,))
    if guest := next((move for move in rest if move.target == first.card), None):
        text = f"the card that {guest.card.label} is to go on"
        return "move", Beat(text, shapes=marked("victim", guest.card))
    if not below and (king := next((move for move in rest if move.target == EMPTY), None)):
        return "empty", Beat(f"a fan for {king.card.label}", shapes=marked("victim", king.card))
    return "clear", Beat("the way")


def _use_of(card: Card, moves: list[Move]) -> Move | None:
    return next((move for move in moves if card in (move.card, move.target)), None)
