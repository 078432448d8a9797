"""Named pieces of data: in a folder, in memory, or wherever a host keeps them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Protocol

from ..formats.file_names import FilePath
from ..formats.text.limits import MAX_BYTES, TOO_LARGE
from ..model.errors import LucieError
from .files import write_atomically

_LOG = ".log"  # the one kind of file that has no limit


class TooLargeError(LucieError, OSError):
    """A file that cannot be a record, and is never read."""


class Store(Protocol):
    """None stands for a name that holds nothing. A failure is an `OSError`."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes | None, expected: bytes | None) -> bool:
        """Replace the data in one step, if it is still `expected`. Returns whether it was."""

    def append(self, name: str, data: bytes) -> None: ...

    def names(self) -> list[str]: ...


class MemoryStore:
    def __init__(self) -> None:
        self._data: dict[str, bytes] = {}

    def read(self, name: str) -> bytes | None:
        return self._data.get(name)

    def write(self, name: str, data: bytes | None, expected: bytes | None) -> bool:
        if self.read(name) != expected:
            return False
        if data is None:
            self._data.pop(name, None)
        else:
            self._data[name] = data
        return True

    def append(self, name: str, data: bytes) -> None:
        self._data[name] = self._data.get(name, b"") + data

    def names(self) -> list[str]:
        return sorted(self._data)


class FolderStore:
    def __init__(self, folder: FilePath) -> None:
        self._folder = Path(folder).expanduser().absolute()  # a later %cd must not move it

    def read(self, name: str) -> bytes | None:
        try:
            path = self._folder / name
            if path.stat().st_size > MAX_BYTES and path.suffix != _LOG:
                raise TooLargeError(f"{name} was left alone, because {TOO_LARGE}")
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, data: bytes | None, expected: bytes | None) -> bool:
        with self._alone():
            if self.read(name) != expected:
                return False
            if data is None:
                (self._folder / name).unlink(missing_ok=True)
            else:
                write_atomically(self._folder / name, data)
            return True

    def append(self, name: str, data: bytes) -> None:
        with self._alone(), (self._folder / name).open("ab") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    def names(self) -> list[str]:
        try:
            with os.scandir(self._folder) as entries:
                return sorted(entry.name for entry in entries if entry.is_file())
        except FileNotFoundError:
            return []

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Keep other kernels out between a check and its write, where the system can."""
        with ExitStack() as held:
            # Windows and some network drives cannot, and JupyterLite's fcntl is an empty module.
            with suppress(ImportError, AttributeError, OSError):
                import fcntl

                folder = os.open(self._folder, os.O_RDONLY)
                held.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
            yield
