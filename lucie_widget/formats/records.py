"""Save and open games. docs/records.md describes the `.lucie` format."""

from __future__ import annotations

import os
from pathlib import Path

from ..model.errors import ParseError
from ..model.game import Game
from ..model.rules import Rules, rules_for
from .layouts import read_table
from .limits import MAX_BYTES
from .record_reader import read_record
from .record_tokens import is_record
from .record_writer import write_record
from .source import Source


class FileParseError(ParseError):
    """A `ParseError` that names its file."""

    path = ""

    def __str__(self) -> str:
        return f"{self.path}{': ' if self.line is None else ', '}{super().__str__()}"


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


def load(path: str | os.PathLike[str], variant: str | Rules | None = None) -> Game:
    """The game in a file, as `loads` reads it. A file that cannot be opened is an `OSError`."""
    with Path(path).expanduser().open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        return loads(data, variant)
    except ParseError as error:
        named = FileParseError(error.reason, error.line, error.column)
        named.path = os.fspath(path)
        raise named from None
