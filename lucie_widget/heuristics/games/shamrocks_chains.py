"""Picture linked moves in Shamrocks, and count what they would leave."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ...model.cards import DECK, KING, SUITS, Card
from ...model.moves import HOME, Move
from ...model.position import Position
from ...model.rules import FAN_SIZE

LOOK_AHEAD = 3  # moves

Chain = tuple[Move, ...]
Pile = int | str  # a fan by its place, or a foundation by its suit

_SUITS = {suit: [card for card in DECK if card.suit == suit] for suit in SUITS}


class PicturedFans:
    """A position as the player pictures it. Cards move in place, which is quicker than `after`."""

    def __init__(self, position: Position) -> None:
        self._fans = [list(fan) for fan in position.fans]
        self._heights = {suit: position.height(suit) for suit in SUITS}
        self._covers = {below: card for fan in position.fans for below, card in pairwise(fan)}

    def leftovers(self) -> int:
        """How many cards would be left if all that could went home, with no build."""
        heights, covers, rising = dict(self._heights), self._covers, True
        while rising:
            rising = False
            for suit, cards in _SUITS.items():
                while (height := heights[suit]) < KING:
                    cover = covers.get(cards[height])
                    if cover and cover.rank > heights[cover.suit]:
                        break
                    heights[suit], rising = height + 1, True
        return len(DECK) - sum(heights.values())

    def above_their_own_suit(self) -> int:
        """How many cards lie above a lower card of their suit."""
        count = 0
        for fan in self._fans:
            for depth in range(1, len(fan)):
                rank, suit = fan[depth]
                for below in fan[:depth]:
                    if below.suit == suit and below.rank < rank:
                        count += 1
                        break
        return count

    def fans_with_room(self) -> int:
        return sum(0 < len(fan) < FAN_SIZE for fan in self._fans)

    def chains(self, before: Chain = (), changed: tuple[Pile, ...] = ()) -> Iterator[Chain]:
        """Up to three moves, each of a fresh card from or to a pile that the last one changed.

        While a chain is being yielded, the table shows where it ends.
        """
        for move, source, target in self._moves(changed):
            if before and move.card == before[-1].card:
                continue
            chain = (*before, move)
            self._shift(move.card, source, target)
            yield chain
            if len(chain) < LOOK_AHEAD:
                yield from self.chains(chain, (source, target))
            self._shift(move.card, target, source)

    def _moves(self, changed: tuple[Pile, ...]) -> list[tuple[Move, Pile, Pile]]:
        """The moves from or to one of these piles; with none named, every move."""
        tops = [(place, fan[-1]) for place, fan in enumerate(self._fans) if fan]
        hosts = [(place, top) for place, top in tops if len(self._fans[place]) < FAN_SIZE]
        changed_hosts = [(place, top) for place, top in hosts if place in changed]
        moves: list[tuple[Move, Pile, Pile]] = []
        for source, card in tops:
            rank, suit = card
            is_linked = not changed or source in changed
            if self._heights[suit] == rank - 1 and (is_linked or suit in changed):
                moves.append((Move(card, HOME), source, suit))
            for target, top in hosts if is_linked else changed_hosts:
                if abs(top.rank - rank) == 1:
                    moves.append((Move(card, top), source, target))
        return moves

    def _shift(self, card: Card, source: Pile, target: Pile) -> None:
        if isinstance(source, str):
            self._heights[source] -= 1
        else:
            fan = self._fans[source]
            fan.pop()
            if fan:
                del self._covers[fan[-1]]
        if isinstance(target, str):
            self._heights[target] += 1
        else:
            fan = self._fans[target]
            if fan:
                self._covers[fan[-1]] = card
            fan.append(card)
