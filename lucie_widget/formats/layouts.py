"""Read layouts: fans bottom card first, split by ` / ` or line ends."""

from __future__ import annotations

import re

from ..model.cards import Fan, parse_card
from ..model.errors import ParseError
from ..model.position import Position
from ..model.rules import Rules


def read_fans(text: str | bytes) -> list[Fan]:
    """The fans of a layout, not yet checked as a position."""
    plain = text.decode() if isinstance(text, bytes) else text
    words = [part.split() for part in re.split(r"[/\n]", plain) if part.strip()]
    fans = [tuple(parse_card(word) for word in fan if word != "-") for fan in words]
    if not any(fans):
        raise ParseError("there are no cards")
    return fans


def read_position(
    text: str | bytes, rules: Rules, redeals_left: int | None = None, merci_left: bool | None = None
) -> Position:
    return Position.of(read_fans(text), rules, redeals_left, merci_left)
