"""A history in a store: a record for each try, and one log that is only ever added to."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from ...model.errors import LucieError
from ...model.game import Game
from ...storage.documents import game_in
from ...storage.store import Store
from .entries import RECORD_NAME, Entry, Played, line_of, read_line, stamp
from .ledger import Ledger
from .outcomes import Try, entry_for

LOG = "history.log"

Clock = Callable[[], datetime]


class Journal:
    """Writing reads nothing, so it costs the same at any size, and kernels need not agree."""

    def __init__(self, store: Store, clock: Clock | None = None) -> None:
        self.store = store
        self.clock = clock or datetime.now
        self._ledger = Ledger()
        self._read = b""  # the part of the log that is in the ledger
        self._has_searched = False

    def now(self) -> datetime:
        """A time with no zone is the machine's local time."""
        time = self.clock()
        if not isinstance(time, datetime):
            raise LucieError(f"a clock returns a datetime, not a {type(time).__name__}")
        return time if time.tzinfo else time.astimezone()

    def log(self, *entries: Entry) -> None:
        # The leading line break ends whatever a killed writer left.
        self.store.append(LOG, b"\n" + b"".join(map(line_of, entries)))

    def keep(self, attempt: Try, at: str | None = None) -> Played | None:
        """None if it was kept before."""
        name, record = attempt.name, attempt.ended_at(at or stamp(self.now()))
        entry = entry_for(name, record)
        if not self.store.write(name, record.dumps().encode(), None):
            return None
        try:
            self.log(entry)
        except OSError:
            self._has_searched = False
            raise
        return entry

    def record(self, name: str) -> Game:
        data = self.store.read(name)
        if data is None:
            raise LucieError(f"the game's record, {name}, is missing")
        return game_in(data, name)

    def ledger(self) -> Ledger:
        """With all that anyone has written so far. A damaged line is passed over."""
        data = self.store.read(LOG) or b""
        if not data.startswith(self._read):  # a sync client or an editor has replaced it
            self._ledger, self._read, self._has_searched = Ledger(), b"", False
        for line in data[len(self._read) :].split(b"\n"):
            if line and (found := read_line(line)):
                self._ledger.take(found[0])
        self._read = data[: data.rfind(b"\n") + 1]
        if not self._has_searched:
            self._recover()
        return self._ledger

    def _recover(self) -> None:
        """A record is written before its line, so a game whose line was lost is still there."""
        lost = []
        for name in self.store.names():
            if name not in self._ledger.played and RECORD_NAME.fullmatch(name):
                with suppress(ValueError, OSError):
                    lost.append(entry_for(name, self.record(name)))
                    self._ledger.take(lost[-1])
        self._has_searched = True
        if lost:
            with suppress(OSError):  # then they are found again next time
                self.log(*lost)
