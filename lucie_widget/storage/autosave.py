"""Keep a game in a store, beside other boards and editors, and never lose what they wrote."""

from __future__ import annotations

import atexit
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
from .saved import Saved, Shelf, start_of
from .store import Store

WRITE_TRIES = 20
_unsaved: dict[Autosave, None] = {}


@atexit.register
@locked
def save_all() -> None:
    """Write what any board has yet to write."""
    for autosave in tuple(_unsaved):
        autosave.flush()


def problem_of(write: Callable[[], None], name: str) -> str:
    """Make a write. Returns what to tell the player if it fails, and otherwise nothing."""
    try:
        write()
    except (OSError, LucieError) as error:
        return f"Not saved to {name}: {cause_of(error)}."
    return ""


class Autosave:
    """The name holds the game last played. `problem` says why the last write failed, or is empty.

    `saved` is the version of `game` that the name is known to hold, if there is one.
    """

    def __init__(
        self, store: Store, name: str, game: Game, bookmark: Bookmark, saved: bytes | None = None
    ) -> None:
        self._store, self._name, self._shelf = store, name, Shelf(store, name)
        self._game, self._bookmark = game, bookmark
        self._expected = self._base = saved
        self._earlier: WeakKeyDictionary[Game, tuple[Bookmark, bytes | None]] = WeakKeyDictionary()
        self._shelved: dict[str, bytes] = {}  # copies of this game, to go once it is written
        self._is_writing = False
        self.problem = ""

    @property
    def switches(self) -> frozenset[str]:
        return self._bookmark.switches

    def switch(self, name: str, is_on: bool) -> None:
        if (name in self.switches) != is_on:
            self._bookmark.switches ^= {name}
            self.changed()

    @property
    def is_unsaved(self) -> bool:
        return self in _unsaved

    def changed(self) -> None:
        if not self._is_writing:
            _unsaved[self] = None

    @locked
    def flush(self) -> None:
        """Write any change. After a failure, it tries again even with none."""
        if self._is_writing or not (self.is_unsaved or self.problem):
            return
        _unsaved.pop(self, None)
        self._is_writing = True
        try:
            self.problem = problem_of(self._write, self._name)
        finally:
            self._is_writing = False

    @locked
    def turn_to(self, game: Game) -> None:
        """Shelve the game that is kept, and keep another. One kept earlier comes off the shelf."""
        self.flush()
        fresh = Bookmark(call=self._bookmark.call), None
        bookmark, base = self._earlier.get(game, fresh)
        try:
            self.make_way()
        except OSError as error:
            reason = f"{self._name} could not be set aside ({cause_of(error)})"
            raise LucieError(f"{reason}, so the game was kept") from None
        self._earlier[self._game] = self._bookmark, self._base
        self._game, self._base, self._shelved = game, base, {}
        self._bookmark = replace(bookmark, switches=self.switches)
        with suppress(OSError):  # then the copy stays on the shelf
            self._take_from_shelf()
        self.changed()
        self.flush()

    def make_way(self) -> str:
        """Copy what the name holds to the shelf, if it is worth keeping. Returns where."""
        data = self._store.read(self._name)
        saved = self._readable(data)
        is_kept = data and (saved is None or saved.is_worth_keeping)
        place = self._shelf.add(data) if data and is_kept else ""
        self._expected = data
        return place

    def _write(self) -> None:
        for _ in range(WRITE_TRIES):
            if self._put():
                self._clear_shelf()
                return
            found = self._store.read(self._name)
            saved = self._readable(found)
            if saved and self._is_this_game(saved):
                self._take_in(saved)
                self._expected = found
            else:
                self.make_way()
                self._take_from_shelf()
        raise LucieError("something else keeps changing it")

    def _put(self) -> bool:
        game = self._game
        end = end_of_redo(game.node)
        self._bookmark.redo = "" if end is game.node else place_text(end)
        record = game.dumps()
        if self._bookmark.added_to(record) == self._expected == self._store.read(self._name):
            return True
        bookmark = replace(self._bookmark, serial=self._bookmark.serial + 1)
        data = bookmark.added_to(record)
        if not self._store.write(self._name, data, self._expected):
            return False
        self._bookmark, self._expected, self._base = bookmark, data, data
        return True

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
                Merge(self._game, saved.game, parted_at, deletes=follows).run()
        if theirs and base and follows:
            before = base.bookmark.switches if base.bookmark else frozenset()
            switched = before ^ self.switches
            switches = theirs.switches - switched | self.switches & switched
            self._bookmark, self._base = replace(theirs, switches=switches), saved.data

    def _take_from_shelf(self) -> None:
        for name, data in self._shelf:
            bookmark = bookmark_in(data)
            is_own = bookmark is not None and bookmark.game == self._bookmark.game
            if is_own and (saved := self._readable(data)) and self._is_this_game(saved):
                self._take_in(saved)
                self._shelved[name] = data

    def _clear_shelf(self) -> None:
        while self._shelved:
            name, data = self._shelved.popitem()
            self._store.write(name, None, data)

    def _readable(self, data: bytes | None) -> Saved | None:
        try:
            return Saved.read(data, self._name) if data else None
        except LucieError:
            return None
