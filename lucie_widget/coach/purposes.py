"""What the first move of a line is for. Steps, hints and praise each put it in their own words."""

from __future__ import annotations

from operator import itemgetter
from typing import Literal, NamedTuple

from ..heuristics.features import above, beneath, score_after
from ..model.cards import Card
from ..model.moves import EMPTY, HOME
from ..model.position import Position
from .beats import Beat, marked, wait
from .claims import Claim, Holds, Plays, Under
from .move_order import Dependencies, Line

Kind = Literal["uncover", "place", "room", "carry", "empty", "draw", "cover", "none"]


class Gain(NamedTuple):
    """What a move does for the moves after it.

    It may "uncover" `card`; uncover it as a "place" for `guest`, or make "room" on it; "carry"
    `card` to where `guest` goes on it; "empty" a fan for `guest`; "draw" a card from under `card`;
    or "cover" `card` before that can move.
    """

    kind: Kind
    card: Card
    guest: Card | None = None
    claims: tuple[Claim, ...] = ()

    def said(self, templates: dict[Kind, str], **more: object) -> Beat:
        guest = self.guest.label if self.guest else ""
        text = templates[self.kind].format(card=self.card.label, guest=guest, **more)
        if self.kind in ("place", "room") and self.guest:
            return Beat(text, self.claims, shapes=(wait(self.guest, self.card),))
        shapes = () if self.kind == "none" else marked("victim", self.guest or self.card)
        return Beat(text, self.claims, shapes=shapes)


def gain_of(position: Position, line: Line) -> Gain:
    (card, target, is_drawn), *rest = line
    below, rules = beneath(position, card), position.rules
    if is_drawn:
        cover = above(position, card)[-1]
        return Gain("draw", cover, None, (Under(position, card, cover),))
    uses = [(index, it) for index, it in enumerate(rest, 2) if it.card != card]
    under = [(index, it) for index, it in uses if below and below[0] in it[:2]]
    guests = [(index, it) for index, it in uses if it.target == card]
    kings = [(index, it) for index, it in uses if it.target == EMPTY and not below]
    # With room short a card is often moved to be built on; otherwise it is moved off something.
    for index, later in (
        sorted(under + guests, key=itemgetter(0)) if rules.fan_limit else under + kings + guests
    ):
        claim = Plays(position, line[:index], later, score_after(position, line[:index]))
        if later.target == card:
            return Gain("carry", card, later.card, (claim,))
        if not below:
            return Gain("empty", card, later.card, (Holds(position, card, 1), claim))
        claims = (Under(position, below[0], card), claim)
        if later.card == below[0]:
            return Gain("uncover", below[0], None, claims)
        if len(below) + 1 == rules.fan_limit:
            return Gain(
                "room", below[0], later.card, (*claims, Holds(position, card, len(below) + 1))
            )
        return Gain("place", below[0], later.card, claims)
    is_final = isinstance(target, Card) and position.redeals_left and not rules.reversible
    for move in position.legal_moves() if is_final else ():
        if move.card == target and not move.merci:
            return Gain("cover", move.card)
    return Gain("none", card)


class Purpose(NamedTuple):
    """`aim` is the first card home that depends on the move, and takes `builds` builds in all."""

    aim: Card
    builds: int
    gain: Gain


def purpose(position: Position, line: Line) -> Purpose | None:
    """None if no card home depends on the line's first move."""
    order = Dependencies(position, line)
    served = [at for at, move in enumerate(line) if move.target == HOME and order.needs[at] & 1]
    if not served:
        return None
    nearest = min(served, key=lambda at: order.needs[at].bit_count())
    moves = order.moves(order.needs[nearest])
    gain = gain_of(position, moves)
    claim = Plays(position, moves, moves[-1], score_after(position, moves))
    gain = gain._replace(claims=(*gain.claims, claim))
    return Purpose(moves[-1].card, sum(move.target != HOME for move in moves), gain)
