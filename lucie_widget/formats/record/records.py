"""Games as text, and back. docs/reference/formats.md describes the `.lucie` format."""

from __future__ import annotations

from collections.abc import Iterable

from ...model.errors import LucieError
from ...model.game import Game
from ...model.rules import Rules, rules_for
from ..layout.layouts import read_table
from ..text.source import Source
from .reader import read_record
from .splitting import in_one_encoding, split
from .tokens import is_record, start_of, tokens_of
from .writer import write_record, write_study


def dumps(game: Game) -> str:
    """The game as a record. Raises `LucieError` rather than write one past the limits."""
    return write_record(game)


def record_of(game: Game) -> str:
    """Empty, if the game cannot be written."""
    try:
        return dumps(game)
    except LucieError:
        return ""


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

    >>> lucie.loads("10♣ Q♣ 9♣, J♣ K♣").position
    <La Belle Lucie, 47 home: TC QC 9C / JC KC>
    """
    rules = Rules() if variant is None else rules_for(variant)
    source = Source(text)
    if is_record(source):
        first, *others = split(source, tokens_of(source), by_looks=False)
        if others:
            study = f"this is a study of {len(others) + 1} chapters, and the second starts here"
            raise source.error(start_of(others[0][0]), f"{study}; open it with load_all")
        return read_record(source, first, rules)
    return Game.from_position(read_table(source, rules).position(rules, redeals_left, merci_left))


def dumps_all(games: Iterable[Game]) -> str:
    """A study: records one after another."""
    listed = games_of(games)
    if not listed:
        raise LucieError("a study needs a chapter before it can be saved")
    return write_study(listed)


def loads_all(text: str | bytes, variant: str | Rules | None = None) -> list[Game]:
    """The games of a study. A lone record or layout is a study of one chapter."""
    rules = Rules() if variant is None else rules_for(variant)
    source = Source(in_one_encoding(text))
    if not is_record(source):
        return [loads(text, variant)]
    records = split(source, tokens_of(source), by_looks=True)
    return [read_record(source, tokens, rules) for tokens in records]


def games_of(games: object) -> list[Game]:
    """A caller's list of games, checked."""
    listed = [*games] if isinstance(games, Iterable) and not isinstance(games, str) else [games]
    for game in listed:
        if not isinstance(game, Game):
            raise LucieError(f"a study is a list of Games, and cannot hold a {type(game).__name__}")
    return [game for game in listed if isinstance(game, Game)]
