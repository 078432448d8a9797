"""Keep a game in a store, beside other boards and editors, and never lose what they wrote."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary

from ..formats.record.tags import place_text
from ..model.errors import LucieError, cause_of
from ..model.game import Game, editing
from ..model.lock import locked
from ..model.tree import end_of_redo
from .bookmark import Bookmark, bookmark_in
from .merging import Merge, snapshot
from .saved import Saved, start_of
from .saver import Saver
from .store import Store


class Autosave(Saver):
    """The name holds the game last played. `saved` is the version of it that is known to be there.

    `joined_tags` gives the tags in which two versions must be combined, and not one chosen.
    """

    joined_tags: Callable[[Game, Game], dict[str, str]] | None = None

    def __init__(
        self, store: Store, name: str, game: Game, bookmark: Bookmark, saved: bytes | None = None
    ) -> None:
        super().__init__(store, name, saved)
        self._game, self._bookmark, self._base = game, bookmark, saved
        self._earlier: WeakKeyDictionary[Game, tuple[Bookmark, bytes | None]] = WeakKeyDictionary()
        self._taken_backups: dict[str, bytes] = {}  # copies of this game, to go once it is written

    @property
    def switches(self) -> frozenset[str]:
        return self._bookmark.switches

    def switch(self, name: str, is_on: bool) -> None:
        if (name in self.switches) != is_on:
            self._bookmark.switches ^= {name}
            self.changed()

    @locked
    def turn_to(self, game: Game) -> None:
        """Back up the game that is kept, and keep another. One kept earlier leaves its backup."""
        self.flush()
        fresh = Bookmark(call=self._bookmark.call), None
        bookmark, base = self._earlier.get(game, fresh)
        try:
            self.make_way()
        except OSError as error:
            reason = f"{self.name} could not be set aside ({cause_of(error)})"
            raise LucieError(f"{reason}, so the game was kept") from None
        self._earlier[self._game] = self._bookmark, self._base
        self._game, self._base, self._taken_backups = game, base, {}
        self._bookmark = replace(bookmark, switches=self.switches, call=self._bookmark.call)
        with suppress(OSError):  # then the copy stays among the backups
            self._take_from_backups()
        self.changed()
        self.flush()

    def earlier_games(self, most: int) -> list[Game]:
        """The latest in the backups, oldest first. `turn_to` takes one out of its backup."""
        games = []
        for _, data in sorted(self.backups, key=lambda pair: (len(pair[0]), pair[0]))[-most:]:
            if (saved := self._readable(data)) and not self._is_this_game(saved):
                self._earlier[saved.game] = (
                    saved.bookmark or Bookmark(call=self._bookmark.call),
                    data,
                )
                games.append(saved.game)
        return games

    def make_way(self) -> str:
        """Copy what the name holds to a backup, if it is worth keeping. Returns where."""
        data = self.store.read(self.name)
        place, self.expected = self._back_up(data), data
        return place

    def _back_up(self, data: bytes | None) -> str:
        saved = self._readable(data)
        return self.backups.add(data) if data and (not saved or saved.is_worth_keeping) else ""

    def contents(self) -> bytes:
        end = end_of_redo(self._game.node)
        self._bookmark.redo = "" if end is self._game.node else place_text(end)
        record = self._game.dumps()
        if (data := self._bookmark.added_to(record)) == self.expected:
            return data
        return replace(self._bookmark, serial=self._bookmark.serial + 1).added_to(record)

    def merge(self, found: bytes) -> None:
        saved = self._readable(found)
        if saved and self._is_this_game(saved):
            self._take_in(saved)
        else:
            self._back_up(found)
            self._take_from_backups()

    def written(self) -> None:
        self._bookmark.serial += self._base != self.expected
        self._base = self.expected
        while self._taken_backups:
            name, data = self._taken_backups.popitem()
            self.store.write(name, None, data)

    def _is_this_game(self, saved: Saved) -> bool:
        if start_of(saved.game) != start_of(self._game):
            return False
        if saved.bookmark:
            return saved.bookmark.game == self._bookmark.game
        return saved.game.tags.get("Goal") == self._game.tags.get("Goal")

    def _take_in(self, saved: Saved) -> None:
        """Merge another writer's version. An older one, put back by a sync client, only adds."""
        base, theirs = self._readable(self._base), saved.bookmark
        follows = base is not None and theirs is not None and theirs.serial >= self._bookmark.serial
        if saved.game.dumps() != self._game.dumps():
            with editing(self._game):
                parted_at = snapshot(base.game) if base and follows else {}
                joined = self.joined_tags(self._game, saved.game) if self.joined_tags else {}
                Merge(self._game, saved.game, parted_at, deletes=follows).run()
                self._game.tags.update(joined)
        if theirs and base and follows:
            before = base.bookmark.switches if base.bookmark else frozenset()
            switched = before ^ self.switches
            switches = theirs.switches - switched | self.switches & switched
            self._bookmark, self._base = replace(theirs, switches=switches), saved.data

    def _take_from_backups(self) -> None:
        for name, data in self.backups:
            bookmark = bookmark_in(data)
            is_own = bookmark is not None and bookmark.game == self._bookmark.game
            if is_own and (saved := self._readable(data)) and self._is_this_game(saved):
                self._take_in(saved)
                self._taken_backups[name] = data

    def _readable(self, data: bytes | None) -> Saved | None:
        try:
            return Saved.read(data, self.name) if data else None
        except LucieError:
            return None
