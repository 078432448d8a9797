"""A study with one learner's work on it: an attempt at each chapter."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...formats import file_names
from ...formats.record.records import dumps_all
from ...formats.words import one_line
from ...model.errors import LucieError
from ...model.game import Game, watch
from ..exercises.attempt import Attempt
from .chapters import WORK_ID, Chapter

_LONGEST_NAME = 100


class Workbook:
    """`changed` is told when any of the work changes. In homework, `id` is random."""

    def __init__(self, title: str, chapters: Sequence[Chapter]) -> None:
        self.title, self.player, self.id = title, "", ""
        self.chapters: list[Chapter] = []
        self.changed: Callable[[], None] = lambda: None
        self._attempts: dict[Chapter, Attempt] = {}
        self.set_chapters(chapters)

    @property
    def attempts(self) -> list[Attempt]:
        return [self._attempts[chapter] for chapter in self.chapters]

    @property
    def works(self) -> list[Game]:
        return [attempt.game for attempt in self.attempts]

    def set_chapters(self, chapters: Sequence[Chapter]) -> None:
        """A chapter that stays, or comes back, keeps its work."""
        self.chapters = [*chapters]
        for chapter in chapters:
            if chapter not in self._attempts:
                self._attempts[chapter] = Attempt(chapter.exercise, chapter.blank_work()).follow()
                watch(self._attempts[chapter].game, lambda _: self.changed())
        self.label()

    def sign(self, name: str) -> None:
        name = one_line(name)
        if len(name) > _LONGEST_NAME:
            raise LucieError(f"a name has at most {_LONGEST_NAME} letters")
        self.player = name
        self.label()

    def label(self) -> None:
        """Write on each piece of work whose it is and where it belongs."""
        for number, chapter in enumerate(self.chapters, 1):
            tags, title = self._attempts[chapter].game.tags, chapter.game.tags.get("Title", "")
            wanted = {
                "Study": self.title,
                "Chapter": number,
                "Title": title,
                "Player": self.player,
                WORK_ID: self.id,
            }
            for name, value in wanted.items():
                if not value:
                    tags.pop(name, None)
                elif tags.get(name) != str(value):
                    tags[name] = value

    def hand_in(self) -> tuple[str, str]:
        """A file's name and its text."""
        if not self.player:
            raise LucieError("type your name first, so that your teacher knows whose work this is")
        stems = (
            file_names.safe_stem(self.title) or "study",
            file_names.safe_stem(self.player) or "student",
        )
        return "-".join(stems) + file_names.RECORD, dumps_all(self.works)
