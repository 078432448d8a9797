"""Moves and their notation. A move names cards, not places."""

from __future__ import annotations

import re
import unicodedata
from typing import Final, Literal, NamedTuple

from .cards import Card, parse_card
from .errors import ParseError, quoted

HOME: Final = "F"
EMPTY: Final = "E"
REDEAL: Final = "redeal"

Target = Card | Literal["F", "E"]

_DASH = re.compile(r"[-\u2010-\u2015\u2212→]>?")


class Move(NamedTuple):
    """One card to a `target`: another card, "F" (its foundation) or "E" (an empty fan)."""

    card: Card
    target: Target
    merci: bool = False

    def __str__(self) -> str:
        return f"{'*' if self.merci else ''}{self.card}-{self.target}"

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


Step = Move | Literal["redeal"]


def parse_step(text: str | Move) -> Step:
    """Read `5H-6H`, `AH-F`, `KS-E`, `*7C-F` or `redeal`."""
    if isinstance(text, Move):
        card, target, merci = text
        return Move(parse_card(card), _parse_target(target), merci)
    if isinstance(text, str):
        plain = unicodedata.normalize("NFKC", text).strip()
        if plain.lower() == REDEAL:
            return REDEAL
        parts = _DASH.split(plain.removeprefix("*"), maxsplit=2)
        if len(parts) == 2 and all(parts):
            return Move(parse_card(parts[0]), _parse_target(parts[1]), plain.startswith("*"))
    raise ParseError(f"{quoted(text)} is not a move; write one like 5H-6H, AH-F, KS-E or redeal")


def parse_move(text: str | Move) -> Move:
    """Read the move of a card, which a redeal is not."""
    step = parse_step(text)
    if not isinstance(step, Move):
        raise ParseError("a redeal is not the move of a card; only a Game can redeal")
    return step


def _parse_target(text: str | Card) -> Target:
    letter = text.strip().upper() if isinstance(text, str) else ""
    if letter in (HOME, "HOME"):
        return HOME
    if letter in (EMPTY, "EMPTY"):
        return EMPTY
    return parse_card(text)
