"""A study in a session: which chapter is open, and the learner's name and work."""

from __future__ import annotations

from ...analysis.work import finish
from ...model.errors import LucieError, quoted
from ...training.exercises.exercise import COACH
from ...training.studies.saving import WorkFile
from ...training.studies.workbook import Workbook
from ..protocol import messages
from ..protocol.controls import Control
from ..protocol.views import Editing, Progress, StudyBar
from ..screens.live import LiveScreen
from ..screens.screen import Handler, Screen
from ..session import Session
from .chapter_screens import screen_for

_PROGRESS: dict[str, Progress] = {"unsolved": "started", "solved": "done", "revealed": "revealed"}
_NOT_IN_HOMEWORK: list[Control] = ["practice", "share", "new-game"]
_THE_COACH: list[Control] = ["coach", "explain", "review"]


class OpenStudy:
    """`index` is the open chapter's, or None on a teacher's own board."""

    def __init__(
        self, session: Session, book: Workbook, is_homework: bool, file: WorkFile | None
    ) -> None:
        self.session, self.book, self.is_homework = session, book, is_homework
        self.index: int | None = None
        self._file, self._always_hidden = file, session.hidden
        self._handed_in = False  # and nothing has changed since
        self._said = "", ""  # a message's id, and what it achieved
        self.handlers: dict[type[messages.Message], Handler] = {
            messages.Chapter: Handler(lambda it: self.open(it.chapter), None, False)
        }
        if is_homework:
            self.handlers[messages.Sign] = Handler(lambda it: book.sign(it.name), None, False)
            self.handlers[messages.HandIn] = Handler(self._hand_in, None, False)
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
            self._handed_in = False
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
        hidden: list[Control] = ["new-game"] if chapter.exercise.form == "game" else []
        if self.is_homework:
            hidden = _NOT_IN_HOMEWORK + ([] if COACH in chapter.exercise.allowed else _THE_COACH)
        screen = screen_for(self.session, chapter, self.book.attempts[index])
        if isinstance(screen, LiveScreen):
            screen.has_a_file = self._file is not None
        self.show(screen, index, hidden)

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
            "homework": (
                {"name": book.player, "isHandedIn": self._handed_in, "isKept": bool(self._file)}
                if self.is_homework
                else None
            ),
            "editing": self.editing(),
        }

    def say(self, text: str) -> None:
        self._said = self.session.message_id, text

    def _hand_in(self, message: messages.HandIn) -> None:
        if self._file:
            self._file.catch_up()  # another window may have done more
        for attempt in self.book.attempts:
            finish(attempt.judging())
        if message.name and message.name.strip():
            self.book.sign(message.name)
        name, text = self.book.hand_in()
        self.session.deliver(name, "application/octet-stream", text)  # as text it may gain a .txt
        self._handed_in = True
        bar = self.view()
        done = f"{bar['done']} of {len(bar['chapters'])} done"
        self.say(f"Downloaded {name}, with {done}. Give that file to your teacher.")
