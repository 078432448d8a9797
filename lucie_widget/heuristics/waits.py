"""Follow a chain of waits. A card that builds down has one place to go: nothing is tried out."""

from __future__ import annotations

from ..model.cards import KING, SUITS, Card
from ..model.moves import EMPTY, HOME, Move
from ..model.position import Position
from .features import above, beneath, is_home, is_pinned, lower_beneath


def locks(position: Position, move: Move) -> bool:
    """Whether a move builds above a lower card of the same suit."""
    if not isinstance(move.target, Card):
        return False
    return any(low.rank < move.card.rank for low in lower_beneath(position, move.target))


def waits_for_itself(position: Position, card: Card) -> bool:
    """Whether a card is in a lock or a cycle, where an empty fan is no place for a King.

    The cards under it are held until it leaves. So are those under any card that needs a held one
    both to go home and to build. It waits for itself if it is such a card.
    """
    held: set[Card] = set()
    lowest_held = dict.fromkeys(SUITS, KING)
    newly_held = set(beneath(position, card))
    while newly_held:
        held |= newly_held
        for rank, suit in newly_held:
            lowest_held[suit] = min(rank, lowest_held[suit])
        newly_held = set()
        for fan in position.fans:
            for depth in range(1, len(fan)):
                rank, suit = fan[depth]
                if rank <= lowest_held[suit]:
                    continue
                place = (rank + 1, suit)
                if rank == KING or place in held or place in fan[:depth]:
                    if fan[depth] == card:
                        return True
                    newly_held.update(fan[:depth])
        newly_held -= held
    return False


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
