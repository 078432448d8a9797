"""The same idea in another picture. No rule tells one suit or fan from another, but by colour."""

from __future__ import annotations

from itertools import permutations

from ...model.cards import RED_SUITS, SUITS, Card
from ...model.moves import Move, Step
from ...model.position import Position
from .outcomes import digest

_SWAPS = [order for order in permutations(SUITS) if all(map(str.__ne__, order, SUITS))]
_KEEPING_PAIRS = [it for it in _SWAPS if (it[1] in RED_SUITS) == (it[2] in RED_SUITS)]


def disguised(position: Position, step: Step, card: str, repeat: int) -> tuple[Position, Step]:
    """As it was at first; then with every suit changed, differently from the time before."""
    if not repeat:
        return position, step
    swaps = _KEEPING_PAIRS if position.rules.build_suit == "alternate" else _SWAPS
    suits = dict(zip(SUITS, swaps[(int(digest(card), 16) + repeat) % len(swaps)], strict=True))

    def swapped(one: Card) -> Card:
        return Card(one.rank, suits[one.suit])

    fans = sorted(filter(None, position.fans), key=lambda fan: digest(repeat, fan))
    table = [map(swapped, fan) for fan in fans]
    if isinstance(step, Move):
        target = swapped(step.target) if isinstance(step.target, Card) else step.target
        step = Move(swapped(step.card), target, step.merci)
    return Position.of(table, position.rules, position.redeals_left, position.merci_left), step
