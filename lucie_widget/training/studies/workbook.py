"""A study with one learner's work on it: a game of tries for each chapter."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from ...formats import names
from ...formats.record.records import dumps_all
from ...model.errors import LucieError
from ...model.game import Game, watch
from ...model.notes import NO_NOTE
from ...model.position import Status
from ..tries import entries, keep_tries
from .chapters import Chapter, is_as_good_as_won

Progress = Literal["", "started", "done", "revealed"]

_LONGEST_NAME = 100


class Workbook:
    """`changed` is told when any of the work changes."""

    def __init__(self, title: str, chapters: Sequence[Chapter]) -> None:
        self.title, self.player = title, ""
        self.chapters: list[Chapter] = []
        self.changed: Callable[[], None] = lambda: None
        self._work: dict[Chapter, Game] = {}
        self._progress: dict[Game, Progress] = {}
        self.set_chapters(chapters)

    @property
    def works(self) -> list[Game]:
        return [self._work[chapter] for chapter in self.chapters]

    def work(self, index: int) -> Game:
        return self._work[self.chapters[index]]

    def set_chapters(self, chapters: Sequence[Chapter]) -> None:
        """A chapter that stays, or comes back, keeps its work."""
        self.chapters = [*chapters]
        for chapter in chapters:
            if chapter not in self._work:
                work = self._work[chapter] = chapter.blank_work()
                keep_tries(work)
                watch(work, partial(self._heard, work))
        self.label()

    def _heard(self, work: Game, _edited: bool) -> None:
        self._progress.pop(work, None)
        self.changed()

    def sign(self, name: str) -> None:
        name = " ".join(name.encode(errors="replace").decode().split())
        if len(name) > _LONGEST_NAME:
            raise LucieError(f"a name has at most {_LONGEST_NAME} letters")
        self.player = name
        self.label()

    def label(self) -> None:
        """Write on each piece of work whose it is and where it belongs."""
        for number, chapter in enumerate(self.chapters, 1):
            tags, title = self._work[chapter].tags, chapter.game.tags.get("Title", "")
            wanted = {"Study": self.title, "Chapter": number, "Title": title, "Player": self.player}
            for name, value in wanted.items():
                if not value:
                    tags.pop(name, None)
                elif tags.get(name) != str(value):
                    tags[name] = value

    def progress(self, index: int) -> Progress:
        """As the learner's own board has it. Marking works this out afresh."""
        work = self.work(index)
        if work not in self._progress:
            self._progress[work] = _progress_of(self.chapters[index], work)
        return self._progress[work]

    def hand_in(self) -> tuple[str, str]:
        """A file's name and its text."""
        if not self.player:
            raise LucieError("type your name first, so that your teacher knows whose work this is")
        stems = names.safe_stem(self.title) or "study", names.safe_stem(self.player) or "student"
        return "-".join(stems) + names.RECORD, dumps_all(self.works)


def holds_tries(work: Game) -> bool:
    return bool(work.root.children or entries(work) or work.root.note != NO_NOTE)


def _progress_of(chapter: Chapter, work: Game) -> Progress:
    if work.tags.get("Revealed") == "yes":
        return "revealed"
    ends = (node.position for node in work.root.walk() if node.parent and not node.children)
    is_over = chapter.kind == "play" and any(
        end.status == Status.LOST or is_as_good_as_won(end) for end in ends
    )
    if is_over or work.tags.get("Solved") == "yes":
        return "done"
    return "started" if entries(work) or work.root.children else ""
