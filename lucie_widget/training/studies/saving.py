"""Keep a study, or the work on one, in a store."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from pathlib import PurePath

from ...formats.record.records import dumps_all
from ...model.errors import LucieError
from ...model.game import Game, adopt
from ...storage.documents import games_in, readable_games
from ...storage.saver import Backups, Saver
from ...storage.store import Store
from ..exercises.events import holds_tries, merge_work
from .chapters import WORK_ID, Matcher, is_work
from .workbook import Workbook


class StudyFile(Saver):
    """The teacher's study. A version that someone else saved meanwhile moves to `backup`."""

    def __init__(self, store: Store, name: str) -> None:
        super().__init__(store, name, store.read(name))
        self.backup = ""
        self._games: Sequence[Game] = ()

    def games(self) -> list[Game]:
        return games_in(self.expected, self.name) if self.expected and self.expected.strip() else []

    def save(self, games: Sequence[Game]) -> None:
        self._games, self.backup = games, ""
        self.changed()
        self.flush()

    def contents(self) -> bytes:
        return dumps_all(self._games).encode() if self._games else b""

    def merge(self, found: bytes) -> None:
        self.backup = self.backups.add(found)


class WorkFile(Saver):
    """A learner's work, written as a hand-in is.

    Work on a chapter that the study no longer has stays in the file, after the rest.
    """

    def __init__(self, store: Store, name: str, book: Workbook) -> None:
        super().__init__(store, name, store.read(name))
        self._book = book
        self._others: list[Game] = []
        if self.expected and self.expected.strip():
            saved = games_in(self.expected, name)
            if not is_work(saved):
                raise LucieError(
                    f"{name} holds something other than work on a study, and was left alone; "
                    "choose another file name, or move that file"
                )
            for index, work in self._paired(saved).items():
                adopt(book.works[index], work)
            book.id = saved[0].tags.get(WORK_ID, book.id)
            book.sign(saved[0].tags.get("Player", ""))
        self.changed()

    def contents(self) -> bytes:
        works = [*self._book.works, *self._others]
        return dumps_all(works).encode() if works else b""

    def merge(self, found: bytes) -> None:
        """Take in the work of another window on the same file."""
        book, saved = self._book, readable_games(found)
        if not saved or not is_work(saved):
            self.backups.add(found)
            return
        earlier = Matcher(book.chapters).pair(readable_games(self.expected), exactly=True)
        for index, theirs in self._paired(saved).items():
            merge_work(book.works[index], theirs, earlier.get(index))
        book.id = saved[0].tags.get(WORK_ID, book.id)
        book.sign(book.player or saved[0].tags.get("Player", ""))

    def _paired(self, saved: list[Game]) -> dict[int, Game]:
        paired = Matcher(self._book.chapters).pair(saved, exactly=True)
        others = [work for work in saved if work not in paired.values() and holds_tries(work)]
        self._others = [*{work.dumps(): work for work in [*self._others, *others]}.values()]
        return paired


def people_in(store: Store, name: str) -> dict[str, str]:
    """The name on each file of work on one study, on a shared computer. The first is `name`."""
    files = [(name, store.read(name)), *Backups(store, name)]
    works = ((file, readable_games(data)) for file, data in files)
    return {
        file: games[0].tags.get("Player", "")
        for file, games in works
        if games and is_work(games) and ("Player" in games[0].tags or any(map(holds_tries, games)))
    }


def file_for_another(store: Store, name: str) -> str:
    """Work that holds no name and no try is nobody's."""
    taken, path = people_in(store, name), PurePath(name)
    names = (f"{path.stem}-{number}{path.suffix}" for number in count(1))
    unused = (it for it in names if it not in taken)
    return next(
        it
        for it in unused
        if not (data := store.read(it)) or is_work(readable_games(data) or [Game()])
    )
