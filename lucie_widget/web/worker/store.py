"""The browser's storage, as a `Store`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol


class Database(Protocol):
    """`js/src/workers/database.ts`. Python runs only while it shuts other tabs out."""

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str | None) -> None: ...

    def append(self, name: str, text: str) -> None: ...

    def names(self) -> Iterable[str]: ...


class BrowserStore:
    """A write that the browser refuses is held and tried again, and the page tells of it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, name: str) -> bytes | None:
        text = self._database.read(name)
        return None if text is None else text.encode()

    def write(self, name: str, data: bytes | None, expected: bytes | None) -> bool:
        if self.read(name) != expected:
            return False
        self._database.write(name, None if data is None else data.decode())
        return True

    def append(self, name: str, data: bytes) -> None:
        self._database.append(name, data.decode())

    def names(self) -> list[str]:
        return sorted(self._database.names())
