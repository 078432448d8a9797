"""Keep a study, or the work on one, in a store, and never lose what another writer put there."""

from __future__ import annotations

from collections.abc import Sequence

from ...formats.record.records import dumps_all
from ...model.errors import LucieError, cause_of
from ...model.game import Game, adopt, editing
from ...storage.autosave import WRITE_TRIES, problem_of
from ...storage.documents import games_in
from ...storage.merging import Merge, snapshot
from ...storage.saved import Shelf
from ...storage.store import Store
from ..tries import TRIES, joined
from .chapters import Matcher
from .workbook import Workbook, holds_tries


class StudyFile:
    """The teacher's study. A version that someone else saved meanwhile moves to the shelf."""

    def __init__(self, store: Store, name: str) -> None:
        self._store, self.name = store, name
        self._expected = store.read(name)

    def games(self) -> list[Game]:
        data = self._expected
        return games_in(data, self.name) if data and data.strip() else []

    def save(self, games: Sequence[Game]) -> str:
        """Returns where another version was set aside, if one was."""
        data, aside = dumps_all(games).encode() if games else b"", ""
        try:
            for _ in range(WRITE_TRIES):
                if self._store.write(self.name, data, self._expected):
                    self._expected = data
                    return aside
                if found := self._store.read(self.name):
                    aside = Shelf(self._store, self.name).add(found)
                self._expected = found
        except OSError as error:
            raise LucieError(f"not saved to {self.name}: {cause_of(error)}") from None
        raise LucieError(f"not saved to {self.name}: something else keeps changing it")


class WorkFile:
    """A learner's work, written as a hand-in is. `problem` says why the last write failed.

    Work on a chapter that the study no longer has stays in the file, after the rest.
    """

    def __init__(self, store: Store, name: str, book: Workbook) -> None:
        self._store, self._name, self._book = store, name, book
        self._expected = store.read(name)
        self._others: list[Game] = []
        self._is_unsaved, self._is_writing = True, False
        self.problem = ""
        if self._expected and self._expected.strip():
            saved = games_in(self._expected, name)
            if not _is_work(saved):
                raise LucieError(
                    f"{name} holds something other than work on a study, and was left alone; "
                    "choose another file name, or move that file"
                )
            for index, work in self._paired(saved).items():
                adopt(book.work(index), work)
            book.sign(saved[0].tags.get("Player", ""))

    def changed(self) -> None:
        self._is_unsaved = True

    def flush(self) -> None:
        """Write any change. After a failure, it tries again even with none."""
        if self._is_writing or not (self._is_unsaved or self.problem) or not self._book.chapters:
            return
        self._is_writing = True
        try:
            self.problem = problem_of(self._write, self._name)
        finally:
            self._is_writing = self._is_unsaved = False

    def _write(self) -> None:
        for _ in range(WRITE_TRIES):
            data = dumps_all([*self._book.works, *self._others]).encode()
            if self._store.write(self._name, data, self._expected):
                self._expected = data
                return
            found = self._store.read(self._name)
            if theirs := self._work_in(found):
                self._take_in(theirs)
            elif found:
                Shelf(self._store, self._name).add(found)
            self._expected = found
        raise LucieError("something else keeps changing it")

    def _work_in(self, data: bytes | None) -> list[Game]:
        try:
            games = games_in(data, self._name) if data else []
        except LucieError:
            return []
        return games if _is_work(games) else []

    def _paired(self, saved: list[Game]) -> dict[int, Game]:
        paired = Matcher(self._book.chapters).pair(saved, exactly=True)
        others = [work for work in saved if work not in paired.values() and holds_tries(work)]
        self._others = [*{work.dumps(): work for work in [*self._others, *others]}.values()]
        return paired

    def _take_in(self, saved: list[Game]) -> None:
        """Merge the work of another window on the same file."""
        book = self._book
        earlier = Matcher(book.chapters).pair(self._work_in(self._expected), exactly=True)
        for index, theirs in self._paired(saved).items():
            mine = book.work(index)
            tries = joined(mine, theirs)
            with editing(mine):
                base = snapshot(earlier[index]) if index in earlier else {}
                kept = dict(mine.tags)
                Merge(mine, theirs, base, deletes=False).run()
                # An older copy, put back by a sync client, takes nothing away.
                mine.tags.update({name: kept[name] for name in kept if name not in mine.tags})
                if tries:
                    mine.tags[TRIES] = tries
        book.sign(book.player or saved[0].tags.get("Player", ""))


def _is_work(games: list[Game]) -> bool:
    return all("Study" in game.tags and "Chapter" in game.tags for game in games)
