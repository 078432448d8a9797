"""The 52 cards, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import LucieError, ParseError, quoted
from .spelling.cards import short_form

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
RED_SUITS = "DH"
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
_RANKS_MADE, _SUITS_MADE = range(ACE, KING + 2), tuple(SUITS)
_RANK_NAMES = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class _RankAndSuit(NamedTuple):
    rank: int
    suit: str


class Card(_RankAndSuit):
    """A playing card: `rank` is 1 (Ace) to 13 (King), `suit` one of C, D, H, S.

    >>> card = lucie.Card(10, "H")
    >>> str(card), card.label
    ('TH', '10♥')
    """

    __slots__ = ()

    def __new__(cls, rank: int, suit: str) -> Card:
        # Strategies ask whether `Card(rank + 1, suit)` is in a fan, so rank 14 can be made.
        if rank not in _RANKS_MADE or suit not in _SUITS_MADE:
            raise ParseError(f"there is no card of rank {rank!r} and suit {suit!r}")
        return tuple.__new__(cls, (rank, suit))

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
DECKS = {top: tuple(card for card in DECK if card.rank <= top) for top in range(3, KING + 1)}
_CARDS = {card: card for card in DECK}
_BY_TEXT = {str(card): card for card in DECK} | {f"10{suit}": Card(10, suit) for suit in SUITS}


def parse_card(text: str | Card) -> Card:
    """Read `TH`, `10♥`, `H10`, `ten of hearts` or any other spelling."""
    if isinstance(text, Card):
        try:
            return _CARDS[text]
        except (KeyError, TypeError):
            reason = f"there is no card of rank {text.rank!r} and suit {text.suit!r}"
            raise ParseError(reason) from None
    if not isinstance(text, str):
        raise ParseError(f"{quoted(text)} is not a card")
    if text in _BY_TEXT:
        return _BY_TEXT[text]
    plain = short_form(text)
    if plain in _BY_TEXT:
        return _BY_TEXT[plain]
    if plain:
        suit = plain[1]
        raise ParseError(f"{quoted(text)} could be an Ace or a Ten: write A{suit} or 10{suit}")
    raise ParseError(f"{quoted(text)} is not a card")


def parse_suit(text: str) -> str:
    """Read `H`, `♥` or `hearts`."""
    ace = short_form(f"A {text}") if isinstance(text, str) else ""
    if not ace:
        raise LucieError(f"a suit is one of {', '.join(SUITS)}, not {quoted(text)}")
    return ace[1]


def for_deck(text: str, top_rank: int) -> str:
    """A sentence about Kings and Queens, for the deck whose two top ranks play their parts."""

    def renamed(found: re.Match[str]) -> str:
        article, rank = found[1] or "", top_rank - (found[2] == "Queen")
        if article and rank == 8:
            article = f"{article[0]}n "
        return article + str(_RANK_NAMES.get(rank, rank)).capitalize()

    return re.sub(r"\b([Aa] )?(King|Queen)", renamed, text)


def listed(cards: Iterable[Card]) -> str:
    """Cards in a sentence: 9♠, 10♠ and J♠."""
    labels = [card.label for card in cards]
    if len(labels) < 2:
        return "".join(labels)
    return f"{', '.join(labels[:-1])} and {labels[-1]}"
