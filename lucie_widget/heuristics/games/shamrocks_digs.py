"""Picture a dig in Shamrocks: where each card on a wanted one can go, and what makes room."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from ...model.cards import DECK, KING, SUITS, Card
from ...model.moves import HOME, Move
from ...model.position import Position

_MOVES_FOR_ROOM = 2
_FULL = 3  # cards in a fan
_SUITS = {suit: [card for card in DECK if card.suit == suit] for suit in SUITS}

# How little a fan is liked as a place for a card.
Dislike = Callable[[Card, Sequence[Card]], tuple[int, ...]]


def holds_lower_of_suit(fan: Sequence[Card], card: Card) -> bool:
    return any(low.suit == card.suit and low.rank < card.rank for low in fan)


def _is_misplaced(card: Card, below: Sequence[Card]) -> bool:
    return any(low.rank < card.rank - 1 for low in below) or holds_lower_of_suit(below, card)


class PicturedFans:
    """A position as the player pictures it, after `moves`. `weighed` counts each move tried."""

    def __init__(self, position: Position, dislike: Dislike = lambda *_: ()) -> None:
        self.fans = [list(fan) for fan in position.fans]
        self.moves: list[Move] = []
        self.weighed = 0
        self._heights = {suit: position.height(suit) for suit in SUITS}
        self._dislike = dislike
        self._ways: list[tuple[int, int | None]] = []  # of each move: from which fan, and to which

    def _reach(self) -> dict[str, int]:
        """The foundations' heights if every card that could went home, with no build."""
        heights, rising = dict(self._heights), True
        covers = {below: card for fan in self.fans for below, card in pairwise(fan)}
        while rising:
            rising = False
            for suit, cards in _SUITS.items():
                while (height := heights[suit]) < KING:
                    cover = covers.get(cards[height])
                    if cover and cover.rank > heights[cover.suit]:
                        break
                    heights[suit], rising = height + 1, True
        return heights

    def leftovers(self) -> int:
        return len(DECK) - sum(self._reach().values())

    def misplaced(self) -> int:
        return sum(_is_misplaced(it, fan[:at]) for fan in self.fans for at, it in enumerate(fan))

    def _places(self, source: int, busy: Sequence[int] = ()) -> list[int]:
        """The fans that can take a fan's top card now, the best liked first."""
        card = self.fans[source][-1]
        found = [
            place
            for place, fan in enumerate(self.fans)
            if 0 < len(fan) < _FULL and abs(fan[-1].rank - card.rank) == 1 and place not in busy
        ]
        found = [place for place in found if place != source]
        return sorted(found, key=lambda place: self._dislike(card, self.fans[place]))

    def dig(self) -> bool:
        """Picture the first dig that leaves fewer leftovers, if there is one."""
        reach, leftovers = self._reach(), self.leftovers()
        wanted = sorted(
            (len(fan) - depth, card, source)
            for source, fan in enumerate(self.fans)
            for depth, card in enumerate(fan)
            if card.rank == reach[card.suit] + 1
        )
        for _, card, source in wanted:
            fan, is_moving = self.fans[source], True
            while is_moving and any(it.rank > reach[it.suit] for it in fan[fan.index(card) + 1 :]):
                is_moving = self._move_away(source, (), _MOVES_FOR_ROOM)
            if is_moving and self.leftovers() < leftovers:
                return True
            self._take_back()
        return False

    def tidy(self) -> bool:
        """Picture the first move of a misplaced card that leaves fewer, and no more leftovers."""
        misplaced, leftovers = self.misplaced(), self.leftovers()
        for source, fan in enumerate(self.fans):
            if fan and _is_misplaced(fan[-1], fan) and self._move_away(source, (), 1):
                if self.misplaced() < misplaced and self.leftovers() <= leftovers:
                    return True
                self._take_back()
        return False

    def _move_away(self, source: int, busy: tuple[int, ...], moves_for_room: int) -> bool:
        """Move a top card home or to a place; else uncover a place, or bring one out."""
        card, busy = self.fans[source][-1], (*busy, source)
        self.weighed += 1
        if self._heights[card.suit] == card.rank - 1:
            return self._move(source, None)
        if places := self._places(source, busy):
            return self._move(source, places[0])
        others = [
            (at, fan) for at, fan in enumerate(self.fans) if moves_for_room and at not in busy
        ]
        for covers in (1, 2):
            for at, fan in others:
                if len(fan) > covers and abs(fan[-1 - covers].rank - card.rank) == 1:
                    made, more = len(self.moves), moves_for_room - 1 if covers == 1 else 0
                    if all(self._move_away(at, busy, more) for _ in range(covers)):
                        return self._move(source, at)
                    self._take_back(made)
        for at, fan in others:
            if len(fan) == _FULL and abs(fan[-1].rank - card.rank) == 1:
                self.weighed += 1
                for place in self._places(at, busy):
                    if len(self.fans[place]) == 1:
                        return self._move(at, place) and self._move(source, place)
        return False

    def _move(self, source: int, place: int | None) -> bool:
        card = self.fans[source].pop()
        self._ways.append((source, place))
        if place is None:
            self.moves.append(Move(card, HOME))
            self._heights[card.suit] += 1
        else:
            self.moves.append(Move(card, self.fans[place][-1]))
            self.fans[place].append(card)
        return True

    def _take_back(self, kept: int = 0) -> None:
        while len(self.moves) > kept:
            card, (source, place) = self.moves.pop().card, self._ways.pop()
            if place is None:
                self._heights[card.suit] -= 1
            else:
                self.fans[place].pop()
            self.fans[source].append(card)
