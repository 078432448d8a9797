"""Cards as bits, so that one integer is a set of cards.

Each suit has 14 bits: its 13 ranks, Ace lowest, and a spare one to stop a carry. So `cards >> 1`
is the set of cards that build on `cards`, and `home + ACES` the cards that go home next.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..model.cards import DECK, KING, SUITS
from ..model.position import Position

SHIFTS = tuple(range(0, 14 * len(SUITS), 14))
ACES = sum(1 << shift for shift in SHIFTS)
KINGS = ACES << KING - 1
ALL = (ACES << KING) - ACES
WHOLE_SUITS = tuple((1 << KING) - 1 << shift for shift in SHIFTS)
BIT = {card: 1 << SHIFTS[SUITS.index(card.suit)] + card.rank - 1 for card in DECK}
_bit_of = BIT.__getitem__
CARD = {bit: card for card, bit in BIT.items()}


def each(cards: int) -> Iterator[int]:
    """The cards of a set, lowest bit first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def home_of(heights: Iterable[int]) -> int:
    return sum((1 << height) - 1 << shift for height, shift in zip(heights, SHIFTS, strict=True))


def heights_of(home: int) -> tuple[int, ...]:
    return tuple((home & suit).bit_count() for suit in WHOLE_SUITS)


class Layout:
    """The fans where a search starts. `spaces` counts empty fans; None if Kings fill none."""

    def __init__(self, fans: Iterable[Iterable[int]], spaces: int | None = None) -> None:
        under: dict[int, int] = {}
        cards = tops = bottoms = on_next = over_next = 0
        for fan in fans:
            below = last = 0
            for card in fan:
                under[card] = last
                if not last:
                    bottoms |= card
                elif card << 1 & below:
                    over_next |= card
                    on_next |= card & last >> 1
                below |= card
                last = card
            cards |= below
            tops |= last
        self.under = under  # the card beneath each card, or 0
        self.home = ALL ^ cards
        self.tops = tops
        self.bottoms = bottoms
        self.on_next = on_next  # cards that lie right on their own next-higher card
        self.over_next = over_next  # cards that lie anywhere above it
        self.spaces = spaces

    @classmethod
    def of(cls, position: Position) -> Layout:
        fans = [map(_bit_of, fan) for fan in position.fans if fan]
        return cls(fans, len(position.fans) - len(fans) if position.rules.kings_fill else None)
