"""Moves and their notation. A move names cards, not places."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import Final, Literal, NamedTuple

from .cards import DECK, Card, parse_card
from .errors import ParseError, quoted

HOME: Final = "F"
EMPTY: Final = "E"
REDEAL: Final = "redeal"

Target = Card | Literal["F", "E"]

_DASH = re.compile(r"[-\u2010-\u2015\u2212→]>?")
_CARDS = {str(card): card for card in DECK}
_TARGETS: dict[str, Target] = {**_CARDS, HOME: HOME, EMPTY: EMPTY}


class Move(NamedTuple):
    """One card to a `target`: another card, "F" (its foundation) or "E" (an empty fan).

    >>> move = lucie.Move(lucie.Card(13, "D"), "F")
    >>> str(move), move.label
    ('KD-F', 'K♦ home')
    """

    card: Card
    target: Target
    merci: bool = False

    def __str__(self) -> str:
        return f"{'*' if self.merci else ''}{self.card!s}-{self.target!s}"

    def __repr__(self) -> str:
        return str(self)

    @property
    def label(self) -> str:
        """The move in a player's words: 5♥ on 6♥."""
        if isinstance(self.target, Card):
            where = f"on {self.target.label}"
        else:
            where = "home" if self.target == HOME else "to an empty fan"
        return f"{self.card.label} {where}{' by the merci' if self.merci else ''}"


class Moves(list[Move]):
    """A list in which a move can also be looked for by its text: `"7D-8D" in moves`."""

    def __contains__(self, move: object) -> bool:
        try:
            return super().__contains__(parse_step(move) if isinstance(move, str) else move)
        except ParseError:
            return False


Step = Move | Literal["redeal"]


def parse_step(text: str | Move) -> Step:
    """Read `5H-6H`, `AH-F`, `KS-E`, `*7C-F` or `redeal`."""
    if isinstance(text, Move):
        card, target = parse_card(text.card), _parse_target(text.target)
        is_tidy = card is text.card and target is text.target
        return text if is_tidy else Move(card, target, text.merci)
    if isinstance(text, str):
        if move := _as_lucie_writes(text[:8]):
            return move
        plain = unicodedata.normalize("NFKC", text).strip()
        if plain.lower() == REDEAL:
            return REDEAL
        parts = _DASH.split(plain.removeprefix("*"), maxsplit=2)
        if len(parts) == 2 and all(parts):
            return Move(parse_card(parts[0]), _parse_target(parts[1]), plain.startswith("*"))
    raise ParseError(f"{quoted(text)} is not a move; write one like 5H-6H, AH-F, KS-E or redeal")


@lru_cache(maxsize=4096)
def _as_lucie_writes(text: str) -> Move | None:
    card, _, target = text.partition("-")
    return Move(_CARDS[card], _TARGETS[target]) if card in _CARDS and target in _TARGETS else None


def parse_move(text: str | Move) -> Move:
    """Read the move of a card, which a redeal is not."""
    step = parse_step(text)
    if not isinstance(step, Move):
        raise ParseError("a redeal is not the move of a card; only a Game can redeal")
    return step


def _parse_target(text: str | Card) -> Target:
    if isinstance(text, Card):
        return parse_card(text)
    letter = text.strip().upper() if isinstance(text, str) else ""
    if letter in (HOME, "HOME"):
        return HOME
    if letter in (EMPTY, "EMPTY"):
        return EMPTY
    return parse_card(text)
