"""What the page may offer at a position, so that it needs no rules of its own."""

from __future__ import annotations

from ...coach.harmless import safe
from ...coach.wording import counted
from ...heuristics.features import lower_beneath, sweep
from ...model.cards import Card, listed, parse_card
from ...model.deals import redeal_objection
from ...model.legality import objection, where_it_builds
from ...model.moves import HOME, Move, parse_move
from ...model.position import Position
from ..protocol.views import Offer

_MOVES_NAMED = 5


def offered(position: Position, is_open: bool, with_merci: bool) -> Offer:
    legal = position.legal_moves() if is_open else []
    moves = [move for move in legal if with_merci or not move.merci]
    ordinary = [move for move in moves if not move.merci]
    return {
        "moves": [str(move) for move in moves],
        "quick": [str(move.card) for move in ordinary if _is_quick(position, move, ordinary)],
        "canFinish": is_open and can_finish(position),
        "canRedeal": is_open and not redeal_objection(position, early=True),
        "canMerci": len(moves) > len(ordinary),
        "hasRedeal": position.rules.redeals > 0,
        "hasMerci": position.rules.merci != "none",
        "redealsLeft": position.redeals_left,
        "redealQuestion": _redeal_question(position, ordinary),
    }


def _is_quick(position: Position, move: Move, moves: list[Move]) -> bool:
    """One click sends a card home, unless that could lose and the card has another move."""
    if move.target != HOME:
        return False
    return bool(safe(position, move)) or sum(other.card == move.card for other in moves) == 1


def can_finish(position: Position) -> bool:
    """Whether all that is left is to send cards home."""
    tops = [fan[-1] for fan in position.fans if fan]
    if not tops or any(lower_beneath(position, top) for top in tops):
        return False
    return len(sweep(position)) == len(position.cards)


def _redeal_question(position: Position, moves: list[Move]) -> str:
    if not moves or position.rules.reversible:
        return ""
    named = ", ".join(move.label for move in moves[:_MOVES_NAMED])
    rest = len(moves) - _MOVES_NAMED
    more = f", and {counted(rest, 'more move')}" if rest > 0 else ""
    return f"You can still play {named}{more}."


def why_not(position: Position, about: str) -> str:
    """Why a move is illegal, or why a card ("5H", or "*5H" by the merci) has no move."""
    if "-" in about:
        return objection(position, parse_move(about)) or "that move can be played"
    card, merci = parse_card(about.removeprefix("*")), about.startswith("*")
    homing = objection(position, Move(card, HOME, merci))
    fan = position.fan_of(card)
    if not homing or not fan or (fan[-1] == card) == merci:
        return homing or f"{card.label} can go home"
    if any(move.card == card for move in position.legal_moves() if move.merci == merci):
        return f"{card.label} can move"
    where = where_it_builds(position, card) + _hindrance(position, card)
    if card.rank == position.rules.top_rank and position.rules.kings_fill:
        where += ", and it is already alone" if len(fan) == 1 else ", and no fan is empty"
    below = Card(max(1, card.rank - 1), card.suit)
    return f"{card.label} has no move: {where}. To go home it must wait for {below.label}"


def _hindrance(position: Position, card: Card) -> str:
    """Why none of the cards that `card` builds on can take it, as the end of a sentence."""
    rules = position.rules
    places = [other for other in position.cards if other != card and rules.builds_on(card, other)]
    tops = [fan[-1] for fan in position.fans if fan and fan[-1] in places]
    if not rules.reversible:
        return "" if not places else ", whose fan is full" if tops else ", which is covered"
    if not tops:
        return ", and none is on top of a fan" if places else ", and none is left"
    fans = "fan of {} is" if len(tops) == 1 else "fans of {} are"
    return f", and the {fans.format(listed(tops))} full"
