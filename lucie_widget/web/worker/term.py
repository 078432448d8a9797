"""A teacher's class list and weeks of marks, kept in this browser."""

from __future__ import annotations

import json
from itertools import count

from ...formats import spreadsheets
from ...storage.store import Store
from ...training.marking.gradebooks import Week, read_week
from ...training.marking.rosters import Roster, read_roster

_ROSTER = "class-list.csv"


class Term:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def roster(self) -> Roster | None:
        data = self._store.read(_ROSTER)
        return read_roster(data, "The class list") if data else None

    def set_roster(self, roster: Roster | None) -> None:
        self._put(
            _ROSTER,
            spreadsheets.as_given(roster.rows, roster.delimiter).encode() if roster else b"",
        )

    @property
    def weeks(self) -> dict[str, Week]:
        """By their files, in the order that they were first kept."""
        found: dict[str, Week] = {}
        for name in (f"marks-{number}.json" for number in count(1)):
            if (data := self._store.read(name)) is None:
                return found
            if data:
                found[name] = read_week(data)
        return found

    def keep(self, week: Week) -> None:
        """In place of any earlier marks of that title."""
        same = (name for name, kept in self.weeks.items() if kept["title"] == week["title"])
        names = (f"marks-{number}.json" for number in count(1))
        name = next(same, "") or next(it for it in names if self._store.read(it) is None)
        self._put(name, json.dumps(week).encode())

    def forget(self, name: str) -> None:
        if name in self.weeks:
            self._put(name, b"")

    def _put(self, name: str, data: bytes) -> None:
        self._store.write(name, data, self._store.read(name))
