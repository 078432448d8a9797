"""A study in a session: which chapter is open, and the learner's work on it."""

from __future__ import annotations

import time

from ...model.errors import LucieError, quoted
from ...training.studies.chapters import Chapter
from ...training.studies.saving import WorkFile
from ...training.studies.workbook import Workbook
from ..jobs import Task
from ..protocol import messages
from ..protocol.controls import Control
from ..protocol.views import Editing, Progress, StudyBar
from ..screens.live import LiveScreen
from ..screens.screen import Handler, Screen
from ..session import Session
from .chapter_screens import screen_for

_PROGRESS: dict[str, Progress] = {"unsolved": "started", "solved": "done", "revealed": "revealed"}
_SECONDS_TO_FIND_THE_PLACE = 2


class OpenStudy:
    """`index` is the open chapter's, or None on a teacher's own board."""

    def __init__(self, session: Session, book: Workbook, file: WorkFile | None) -> None:
        self.session, self.book = session, book
        self.index: int | None = None
        self._file, self._always_hidden = file, session.hidden
        self._said = "", ""  # a message's id, and what it achieved
        self.handlers: dict[type[messages.Message], Handler] = {
            messages.Chapter: Handler(lambda it: self.open(it.chapter), refuse_if_stale=False)
        }
        book.changed = self._work_changed
        session.savers += filter(None, [file])

    @property
    def number(self) -> int:
        return 0 if self.index is None else self.index + 1

    def settle(self) -> None:
        for attempt in self.book.attempts:
            self.session.judge(attempt)

    def _work_changed(self) -> None:
        with self.session.batch():
            if self._file:
                self._file.changed()

    def checked(self, number: object) -> int:
        """The index of a chapter that is numbered from 1."""
        count = len(self.book.chapters)
        if type(number) is not int or not 1 <= number <= count:
            has = f"chapters 1 to {count}" if count else "no chapters yet"
            raise LucieError(f"this study has {has}, not {quoted(number)}")
        return number - 1

    def open(self, number: int) -> None:
        index = self.checked(number)
        chapter = self.book.chapters[index]
        screen = screen_for(self.session, chapter, self.book.attempts[index])
        if isinstance(screen, LiveScreen):
            screen.has_a_file = self._file is not None
        self.show(screen, index, self._hidden_in(chapter))

    def _hidden_in(self, chapter: Chapter) -> list[Control]:
        return ["new-game"] if chapter.exercise.form == "game" else []

    def open_where_left(self) -> None:
        """At the first chapter that is not over, as far as can be told in time."""
        deadline = time.perf_counter() + _SECONDS_TO_FIND_THE_PLACE
        for number, attempt in enumerate(self.book.attempts, 1):
            attempt.is_stale = not Task.of(attempt.judging()).run(deadline - time.perf_counter())
            if not attempt.result.is_over:
                return self.open(number)
        return self.open(1)

    def show(self, screen: Screen, index: int | None, hidden: list[Control]) -> None:
        with self.session.batch():
            self.index = index
            self.session.hidden = [*dict.fromkeys(self._always_hidden + hidden)]
            self.session.show(screen, 0)

    def editing(self) -> Editing | None:
        return None

    def view(self) -> StudyBar:
        book = self.book
        chapters = [
            (chapter.title, chapter.exercise.title, _PROGRESS.get(attempt.result.status, ""))
            for chapter, attempt in zip(book.chapters, book.attempts, strict=True)
        ]
        return {
            "title": book.title,
            "chapters": chapters,
            "chapter": self.number,
            "done": sum(progress in ("done", "revealed") for *_, progress in chapters),
            "said": self._said[1] if self._said[0] == self.session.message_id else "",
            "homework": None,
            "editing": self.editing(),
        }

    def say(self, text: str) -> None:
        self._said = self.session.message_id, text
