"""The 52 cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .errors import ParseError, quoted

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A playing card: `rank` is 1 (Ace) to 13 (King), `suit` one of C, D, H, S."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return str(self)

    @property
    def label(self) -> str:
        """The card as people read it: 10♥."""
        return ("10" if self.rank == 10 else RANKS[self.rank - 1]) + SUIT_SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        """The card as people say it: 10 of hearts."""
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUIT_NAMES[self.suit]}"


Fan = tuple[Card, ...]

DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
_BY_TEXT = {str(card): card for card in DECK} | {f"10{suit}": Card(10, suit) for suit in SUITS}


def parse_card(text: str | Card) -> Card:
    """Read `TH`, `10h` or `10♥`."""
    if isinstance(text, Card):
        if text not in DECK:
            raise ParseError(f"there is no card of rank {text.rank!r} and suit {text.suit!r}")
        return text
    if not isinstance(text, str):
        raise ParseError(f"{quoted(text)} is not a card")
    if text in _BY_TEXT:
        return _BY_TEXT[text]
    plain = text.strip().translate(_SUIT_LETTERS).upper()
    if plain in _BY_TEXT:
        return _BY_TEXT[plain]
    if len(plain) == 2 and plain[0] == "1" and plain[1] in SUITS:
        suit = plain[1]
        raise ParseError(f"{quoted(text)} could be an Ace or a Ten: write A{suit} or 10{suit}")
    raise ParseError(f"{quoted(text)} is not a card")


def listed(cards: Iterable[Card]) -> str:
    """Cards in a sentence: 9♠, 10♠ and J♠."""
    labels = [card.label for card in cards]
    if len(labels) < 2:
        return "".join(labels)
    return f"{', '.join(labels[:-1])} and {labels[-1]}"
