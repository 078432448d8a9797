"""The one loop that keeps a document in a store, beside other writers, and loses nothing."""

from __future__ import annotations

import atexit
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import PurePath

from ..model.errors import LucieError, cause_of
from ..model.lock import locked
from .store import Store, TooLargeError

_WRITE_TRIES = 20
_unsaved: dict[Saver, None] = {}


@atexit.register
@locked
def save_all() -> None:
    """Write what any board has yet to write."""
    for saver in tuple(_unsaved):
        saver.flush()


class Saver(ABC):
    """`expected` is what the name is known to hold. `problem` says why the last write failed."""

    def __init__(self, store: Store, name: str, expected: bytes | None) -> None:
        self.store, self.name, self.expected = store, name, expected
        self.backups = Backups(store, name)
        self.problem = ""
        self._is_writing = False

    @abstractmethod
    def contents(self) -> bytes | None:
        """None for no file."""

    @abstractmethod
    def merge(self, found: bytes) -> None:
        """Take in what another writer has put there, or else keep it as a backup."""

    def written(self) -> None:  # noqa: B027 - optional
        """Called once `expected` is in the store."""

    @property
    def is_unsaved(self) -> bool:
        return self in _unsaved or bool(self.problem)

    def changed(self) -> None:
        if not self._is_writing:
            _unsaved[self] = None

    @locked
    def flush(self) -> None:
        """Write any change. After a failure, it tries again even with none."""
        if self._is_writing or not self.is_unsaved:
            return
        _unsaved.pop(self, None)
        self._is_writing = True
        try:
            self._write()
            self.problem = ""
        except (OSError, LucieError) as error:
            self.problem = f"Not saved to {self.name}: {cause_of(error)}."
        finally:
            self._is_writing = False

    @locked
    def catch_up(self) -> None:
        """Take in what others have written since."""
        with suppress(OSError, LucieError):
            if self.store.read(self.name) != self.expected:
                self.changed()
                self.flush()

    def _write(self) -> None:
        for _ in range(_WRITE_TRIES):
            data = self.contents()
            is_there = data == self.expected == self.store.read(self.name)
            if is_there or self.store.write(self.name, data, self.expected):
                self.expected = data
                return self.written()
            if found := self.store.read(self.name):
                self.merge(found)
            self.expected = found
        raise LucieError("something else keeps changing it")


class Backups:
    """`game-1.lucie`, `game-2.lucie` and so on, beside `game.lucie`."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._stem, self._suffix = PurePath(name).stem, PurePath(name).suffix

    def __iter__(self) -> Iterator[tuple[str, bytes]]:
        numbered = re.compile(rf"{re.escape(self._stem)}-[0-9]+{re.escape(self._suffix)}")
        for name in filter(numbered.fullmatch, self._store.names()):
            with suppress(TooLargeError):
                if data := self._store.read(name):
                    yield name, data

    def add(self, data: bytes) -> str:
        """Returns the name that now holds the data."""
        names = (f"{self._stem}-{number}{self._suffix}" for number in count(1))
        return next(
            name
            for name in names
            if self._store.write(name, data, None) or self._store.read(name) == data
        )
