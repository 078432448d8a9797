"""A deck of Ace to 5 plays just as 9 to King do with the rest home, unless ranks wrap.

So what is written for the full deck serves a small one, through `FullDeck`.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from .cards import KING, SUITS, Card
from .moves import Move
from .position import Position


class FullDeck:
    """The like of a position in the full deck, which has `extra` more cards home."""

    def __init__(self, small: Position) -> None:
        self._shift = KING - small.rules.top_rank
        self.extra = len(SUITS) * self._shift
        self.position = small
        if self._shift:
            self.position = replace(
                small,
                fans=tuple(tuple(_shifted(it, self._shift) for it in fan) for fan in small.fans),
                foundations=full_heights(small),
                rules=replace(small.rules, top_rank=KING),
            )

    def card(self, small: Card) -> Card:
        return _shifted(small, self._shift)

    def small_move(self, move: Move) -> Move:
        if not self._shift:
            return move
        card, target, merci = move
        if isinstance(target, Card):
            target = _shifted(target, -self._shift)
        return Move(_shifted(card, -self._shift), target, merci)

    def small_moves(self, moves: Iterable[Move]) -> tuple[Move, ...]:
        return tuple(map(self.small_move, moves))


def full_heights(position: Position) -> tuple[int, ...]:
    return tuple(height + KING - position.rules.top_rank for height in position.foundations)


def _shifted(card: Card, ranks: int) -> Card:
    return Card(card.rank + ranks, card.suit)
