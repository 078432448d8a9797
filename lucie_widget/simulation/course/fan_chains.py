"""Follow a chain of waits in The Fan. Each card has one place to go, so there is nothing to try."""

from __future__ import annotations

from ...coach.glance import above, is_home, is_pinned, lower_beneath
from ...model.cards import KING, Card
from ...model.moves import EMPTY, HOME, Move
from ...model.position import Position


def locks(position: Position, move: Move) -> bool:
    """Whether a move builds above a lower card of the same suit."""
    if not isinstance(move.target, Card):
        return False
    return any(low.rank < move.card.rank for low in lower_beneath(position, move.target))


def chain_to_uncover(position: Position, card: Card) -> list[Move] | None:
    """The moves that bring a card to the top, or None if its chain of waits breaks."""
    chain = _Chain(position)
    return chain.moves if chain.uncover(card) else None


def chain_to_move(position: Position, card: Card) -> list[Move] | None:
    """The moves that end with a top card leaving its fan, or None if its chain of waits breaks."""
    chain = _Chain(position)
    return chain.moves if chain.move_away(card) else None


class _Chain:
    """A covered card waits for the cards on it, and each of those for its place."""

    def __init__(self, position: Position) -> None:
        self.moves: list[Move] = []
        self._position = position
        self._waiting: set[Card] = set()

    def uncover(self, card: Card) -> bool:
        while covers := above(self._position, card):
            if not self.move_away(covers[0]):
                return False
        return True

    def move_away(self, card: Card) -> bool:
        if self._position.height(card.suit) == card.rank - 1:
            return self._play(Move(card, HOME))
        if is_pinned(self._position, card) or card in self._waiting:  # a ring of waits
            return False
        self._waiting.add(card)
        if card.rank == KING:
            return not all(self._position.fans) and self._play(Move(card, EMPTY))
        place = Card(card.rank + 1, card.suit)
        build = Move(card, place)
        if not self.uncover(place):
            return False
        if locks(self._position, build) and not self.move_away(place):
            return False
        if is_home(self._position, card):  # on the way
            return True
        is_covered = above(self._position, card) or above(self._position, place)
        return not is_covered and self._play(build)

    def _play(self, move: Move) -> bool:
        self.moves.append(move)
        self._position = self._position.after(move)
        return True
