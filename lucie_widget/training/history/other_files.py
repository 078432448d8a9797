"""What an export holds besides the history: the game in hand, homework, studies and drafts."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...formats.record.records import dumps_all
from ...model.game import Game
from ...storage.documents import readable_games
from ...storage.saved import holds_work, start_of
from ...storage.saver import Backups
from ...storage.store import Store
from ..exercises.events import merge_work
from ..kept_games import NAME_TAG
from .entries import RECORD_NAME

IN_HAND = "in-hand.lucie"
FILE_NAME = re.compile(r"\w[\w -]{0,200}\.lucie")  # it may come from another machine
_OWN_STUDY = re.compile(r"study-[0-9-]+\.lucie")


def files_in(store: Store) -> Iterator[tuple[str, str]]:
    for name in store.names():
        if FILE_NAME.fullmatch(name) and not RECORD_NAME.fullmatch(name):
            data = store.read(name) or b""
            if data.strip() and (name != IN_HAND or any(map(holds_work, readable_games(data)))):
                yield name, data.decode(errors="replace")


def add_file(store: Store, name: str, data: bytes) -> None:
    """Work on the same thing is merged. Anything else that differs gets a numbered name."""
    here = store.read(name)
    if here == data or (here is None and store.write(name, data, None)):
        return
    mine, theirs = readable_games(here), readable_games(data)
    if _whose(mine) and _whose(mine) == _whose(theirs):
        known = {_what(game): game for game in mine}
        for game in theirs:
            if known.setdefault(_what(game), game) is not game:
                merge_work(known[_what(game)], game)
        if store.write(name, dumps_all(known.values()).encode(), here):
            return
    Backups(store, "study.lucie" if _OWN_STUDY.fullmatch(name) else name).add(data)


def _whose(games: list[Game]) -> set[str]:
    """The names on homework or drafts; empty for any other file."""
    is_work = all(game.tags.keys() & {"Chapter", NAME_TAG} for game in games)
    return {game.tags.get("Player", "") for game in games} if is_work else set()


def _what(game: Game) -> tuple[object, ...]:
    return *start_of(game), *map(game.tags.get, ("Goal", "Mode", "Prompt", NAME_TAG))
