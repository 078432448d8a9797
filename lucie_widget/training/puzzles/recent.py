"""The puzzles last set, with their attempts, so that a reload forgets neither them nor any help."""

from __future__ import annotations

from ...formats.record.records import dumps_all
from ...model.game import Game, watch
from ...storage.documents import readable_games
from ...storage.saver import Saver
from ...storage.store import Store
from ..exercises.attempt import Attempt
from ..exercises.events import merge_work
from ..exercises.kinds import exercise_in

RECENT = "puzzles.lucie"
SERIES = "Series"  # a tag: the words that name the puzzle in its series
_MOST = 30


class RecentPuzzles(Saver):
    def __init__(self, store: Store) -> None:
        super().__init__(store, RECENT, store.read(RECENT))
        self._games: dict[str, Game] = {}
        self._attempts: dict[str, Attempt] = {}
        self.merge(self.expected or b"")

    def __contains__(self, name: str) -> bool:
        self.catch_up()
        return name in self._games

    def __getitem__(self, name: str) -> Attempt:
        if name not in self._attempts:
            game = self._games[name]
            bare = Game.from_position(game.root.position)
            bare.tags.update(game.tags)
            self._attempts[name] = Attempt(exercise_in(bare), game).follow()
            watch(game, lambda _: self.changed())
        return self._attempts[name]

    def add(self, name: str, game: Game) -> None:
        game.tags[SERIES] = name
        self._games[name] = game
        for old in [*self._games][:-_MOST]:
            self.forget(old)
        self.changed()

    def forget(self, name: str) -> None:
        self._games.pop(name, None)
        self._attempts.pop(name, None)
        self.changed()

    def contents(self) -> bytes:
        return dumps_all(self._games.values()).encode() if self._games else b""

    def merge(self, found: bytes) -> None:
        games = readable_games(found)
        if found.strip() and not (games and all(SERIES in game.tags for game in games)):
            self.backups.add(found)
            return
        for theirs in games:
            mine = self._games.setdefault(theirs.tags[SERIES], theirs)
            if mine is not theirs and mine.root.position == theirs.root.position:
                merge_work(mine, theirs)
