"""Games kept by name in one file: puzzles that were set, and drafts that were left."""

from __future__ import annotations

from pathlib import PurePath

from ..formats.record.records import dumps_all
from ..model.game import Game, watch
from ..storage.documents import readable_games
from ..storage.saved import start_of
from ..storage.saver import Saver
from ..storage.store import MemoryStore, Store
from .exercises.events import merge_work

NAME_TAG = "Kept"
DRAFTS = "drafts.lucie"
TITLE_DRAFT = "title"


def drafts_beside(name: str) -> str:
    return f"{PurePath(name).stem}-{DRAFTS}"


class KeptGames(Saver):
    """The latest `most`. With no store they last only as long as the session."""

    most = 200

    def __init__(self, store: Store | None = None, name: str = DRAFTS) -> None:
        self.is_lasting, store = store is not None, store or MemoryStore()
        super().__init__(store, name, store.read(name))
        self.games: dict[str, Game] = {}
        self.merge(self.expected or b"")

    def __contains__(self, name: str) -> bool:
        self.catch_up()
        return name in self.games

    def keep(self, name: str, game: Game) -> None:
        if self.games.get(name) is not game:
            self.forget(name)
            self._hold(name, game)
            self.forget(*[*self.games][: -self.most])

    def forget(self, *names: str) -> None:
        for name in names:
            self.games.pop(name, None)
        self.changed()

    def changed(self) -> None:
        if self.is_lasting:
            super().changed()

    def contents(self) -> bytes | None:
        named = [game.copy() for game in self.games.values()]
        for name, game in zip(self.games, named, strict=True):
            game.tags[NAME_TAG] = name
        return dumps_all(named).encode() if named else None

    def merge(self, found: bytes) -> None:
        games = readable_games(found)
        if found.strip() and not (games and all(NAME_TAG in game.tags for game in games)):
            self.backups.add(found)
            return
        for theirs in games:
            name = theirs.tags.pop(NAME_TAG)
            while name in self.games and start_of(self.games[name]) != start_of(theirs):
                name += "+"
            if name in self.games:
                merge_work(self.games[name], theirs)
            else:
                self._hold(name, theirs)

    def _hold(self, name: str, game: Game) -> None:
        self.games[name] = game
        watch(game, lambda _: self.changed())


def keep_title(drafts: KeptGames, title: str) -> None:
    """For a study with no chapter yet, whose own file has no record to hold it."""
    titled = Game(deal=1)
    titled.tags["Study"] = title
    drafts.keep(TITLE_DRAFT, titled)
