"""A deal, a game or a study as the fragment of a link. See docs/reference/formats.md."""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Iterable
from typing import Literal, NamedTuple
from urllib.parse import unquote

from ..model.errors import LucieError
from ..model.game import Game
from ..model.rules import VARIANTS, check_plain
from .record.records import dumps_all, loads, loads_all
from .text.limits import MAX_BYTES, MAX_LINK, TOO_LARGE, TOO_LONG_A_LINK

MIME = "text/uri-list"

_FORMAT = "1"
_KIND = re.compile(r"(deal|game|study)=", re.IGNORECASE)
_DEAL = re.compile(r"([a-z-]+)\.([0-9]+)(?![\w-])", re.IGNORECASE)
_PACKED = re.compile(r"([0-9]+)\.([\w-]+)", re.ASCII)
_DAMAGED = "this link is damaged, or was cut short; ask for it again, and copy all of it"


class Linked(NamedTuple):
    kind: Literal["deal", "game", "study"]
    games: list[Game]


def deal_link(game: Game) -> str:
    """The game's start alone."""
    check_plain(game.rules)
    if game.is_numbered and VARIANTS.get(game.rules.name) == game.rules:
        return f"#deal={game.rules.name}.{game.deal}"
    return _packed("deal", Game.from_position(game.root.position, game.deal).dumps())


def game_link(game: Game) -> str:
    return _packed("game", game.dumps())


def study_link(games: Iterable[Game]) -> str:
    return _packed("study", dumps_all(games))


def _packed(kind: str, text: str) -> str:
    # The zeros end it in a letter: mail programs drop a last "-" or "_" as punctuation.
    data = zlib.compress(text.encode(), 9) + bytes(2)
    fragment = f"#{kind}={_FORMAT}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"
    if len(fragment) > MAX_LINK:
        raise LucieError(f"{TOO_LONG_A_LINK}, and this needs {len(fragment):,}; share it as a file")
    return fragment


def read_link(link: str) -> Linked | None:
    """What a link, or its fragment, carries; None if it does not claim to carry anything."""
    if len(link) > 2 * MAX_LINK:  # leaves room for the address, and for what mail programs add
        raise LucieError(f"{TOO_LONG_A_LINK}, and this one has {len(link):,}")
    fragment = "".join(unquote(link).split()).rpartition("#")[2]
    if not (named := _KIND.match(fragment)):
        return None
    kind, value = named[1].lower(), fragment[named.end() :]
    numbered = _DEAL.match(value) if kind == "deal" else None
    text = b"" if numbered else _unpacked(value)
    try:
        if kind == "study":
            return Linked("study", loads_all(text))
        game = Game(numbered[1], numbered[2]) if numbered else loads(text)
    except LucieError as error:
        raise LucieError(f"the {kind} in this link cannot be read: {error}") from None
    return Linked("deal" if kind == "deal" else "game", [game])


def _unpacked(value: str) -> bytes:
    if not (packed := _PACKED.match(value)):
        raise LucieError(_DAMAGED)
    if packed[1] != _FORMAT:
        raise LucieError("this link was made by a later Lucie than the one on this site")
    if len(packed[2]) > MAX_LINK:
        raise LucieError(f"{TOO_LONG_A_LINK}, and this one has {len(packed[2]):,}")
    # Whatever follows the stream's end is passed over, so it may be padded to any length.
    letters, stream = packed[2] + "A" * (-len(packed[2]) % 4), zlib.decompressobj()
    try:
        text = stream.decompress(base64.urlsafe_b64decode(letters), MAX_BYTES + 1)
    except zlib.error:
        raise LucieError(_DAMAGED) from None
    if len(text) > MAX_BYTES:
        raise LucieError(f"this link unpacks to too much: {TOO_LARGE}")
    if not stream.eof:
        raise LucieError(_DAMAGED)
    return text
