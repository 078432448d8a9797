"""Open a record or a study, and export a page, a picture or a table, by the file's name."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..formats import file_names, spreadsheets
from ..formats.file_names import FilePath
from ..formats.pictures import svg
from ..formats.pictures.page import page
from ..formats.record.records import dumps_all, loads, loads_all
from ..formats.text.limits import MAX_BYTES
from ..model.errors import LucieError, ParseError
from ..model.game import Game
from ..model.position import Position
from ..model.rules import Rules
from .files import write_atomically


class FileParseError(ParseError):
    """A `ParseError` that names its file."""

    path = ""

    def __str__(self) -> str:
        return f"{self.path}{': ' if self.line is None else ', '}{super().__str__()}"


def load(path: FilePath, variant: str | Rules | None = None) -> Game:
    """The game in a file, as `loads` reads it. A file that cannot be opened is an `OSError`.

    >>> lucie.Game("trefoil", deal=7).save("game.lucie")
    >>> lucie.load("game.lucie").deal
    7
    """
    return game_in(contents(path), os.fspath(path), variant)


def load_all(path: FilePath, variant: str | Rules | None = None) -> list[Game]:
    """The chapters of a study: the records that a file holds one after another.

    >>> lucie.save_all([lucie.Game(deal=1), lucie.Game(deal=2)], "week1.lucie")
    >>> [game.deal for game in lucie.load_all("week1.lucie")]
    [1, 2]
    """
    return games_in(contents(path), os.fspath(path), variant)


def save_all(games: Iterable[Game], path: FilePath) -> None:
    """Write games as one study. A failed write leaves an older file whole.

    >>> lucie.save_all([lucie.find_puzzle("lock"), lucie.Game(deal=8)], "week1.lucie")
    """
    text = dumps_all(games)
    file_names.check_name(path, file_names.RECORD)
    write_atomically(path, text)


def game_in(data: bytes, name: str, variant: str | Rules | None = None) -> Game:
    """The game in a file's contents. An error names the file."""
    with naming(name):
        return loads(data, variant)


def games_in(data: bytes, name: str, variant: str | Rules | None = None) -> list[Game]:
    with naming(name):
        return loads_all(data, variant)


def readable_games(data: bytes | None) -> list[Game]:
    """None, if the data holds none or is damaged."""
    try:
        return loads_all(data) if data else []
    except LucieError:
        return []


def contents(path: FilePath) -> bytes:
    with Path(file_names.file_name(path)).expanduser().open("rb") as file:
        return file.read(MAX_BYTES + 1)


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except ParseError as error:
        named = FileParseError(error.reason, error.line, error.column)
        named.path = name
        raise named from None


def export_html(game: Game, path: FilePath) -> None:
    """Save a page that steps through the game with no Python and no network.

    >>> lucie.export_html(lucie.explain(lucie.Game(deal=13)).game, "deal-13.html")
    """
    if not isinstance(game, Game):
        raise LucieError(f"export_html takes a Game, not a {type(game).__name__}")
    check_output(path, file_names.PAGE)
    file_names.warn_of_name(path, file_names.PAGE)
    write_atomically(path, page(game))


def export_svg(game: Game | Position, path: FilePath) -> None:
    """Save a picture of the current position, with its arrows and marks.

    >>> lucie.export_svg(lucie.Game(deal=13), "deal-13.svg")
    """
    if not isinstance(game, Game | Position):
        raise LucieError(f"export_svg takes a Game or a Position, not a {type(game).__name__}")
    check_output(path, file_names.PICTURE)
    file_names.warn_of_name(path, file_names.PICTURE)
    write_atomically(path, svg.draw_game(game) if isinstance(game, Game) else svg.draw(game))


def export_csv(rows: spreadsheets.Rows, path: FilePath) -> None:
    check_output(path, file_names.TABLE)
    write_atomically(path, spreadsheets.csv_file(rows))


def check_output(path: FilePath, ending: str) -> None:
    """Refuse to export under another format's name, or over a game, whatever its name."""
    file_names.check_name(path, ending)
    if Path(path).expanduser().is_file():
        try:
            load_all(path)
        except (LucieError, OSError):
            return
        raise LucieError(f"{os.fspath(path)} holds a game, which would be lost; name another file")
