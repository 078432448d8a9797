"""Games as text, and back. docs/records.md describes the `.lucie` format."""

from __future__ import annotations

from ...model.game import Game
from ...model.rules import Rules, rules_for
from ..layout.layouts import read_table
from ..text.source import Source
from .reader import read_record
from .tokens import is_record
from .writer import write_record


def dumps(game: Game) -> str:
    """The game as a record. Raises `LucieError` rather than write one past the limits."""
    return write_record(game)


def loads(
    text: str | bytes,
    variant: str | Rules | None = None,
    *,
    redeals_left: int | None = None,
    merci_left: bool | None = None,
) -> Game:
    """The game in a record or a bare layout. Raises `ParseError`, with line and column.

    `variant` gives the rules where the text does not (La Belle Lucie by default).
    `redeals_left` and `merci_left` apply to a bare layout; a record holds its own.
    """
    rules = Rules() if variant is None else rules_for(variant)
    source = Source(text)
    if is_record(source):
        return read_record(source, rules)
    return Game.from_position(read_table(source).position(rules, redeals_left, merci_left))
