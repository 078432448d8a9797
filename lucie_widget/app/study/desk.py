"""A study in a session: which chapter is open, and the learner's name and work."""

from __future__ import annotations

from ...model.errors import LucieError, quoted
from ...training.studies.chapters import COACH
from ...training.studies.keeping import WorkFile
from ...training.studies.workbook import Workbook
from ..protocol import messages
from ..protocol.controls import Control
from ..protocol.views import Editing, StudyBar
from ..screens.screen import Handler, Screen
from ..session import Session
from .chapter_screens import screen_for

_KINDS = {
    "replay": "Replay",
    "play": "Game",
    "guess": "Guess the moves",
    "puzzle": "Puzzle",
    "question": "Question",
}
_NOT_IN_HOMEWORK: list[Control] = ["practice", "share", "new-game"]
_THE_COACH: list[Control] = ["coach", "explain", "review"]


class Desk:
    """The session's `Surround`. `index` is the open chapter's, or None on a teacher's own board."""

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

    @property
    def number(self) -> int:
        return 0 if self.index is None else self.index + 1

    @property
    def problem(self) -> str:
        return self._file.problem if self._file else ""

    def save(self) -> None:
        if self._file:
            self._file.flush()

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
        hidden: list[Control] = ["new-game"] if chapter.kind == "play" else []
        if self.is_homework:
            hidden = _NOT_IN_HOMEWORK + ([] if COACH in chapter.allowed else _THE_COACH)
        self.show(screen_for(self.session, chapter, self.book.work(index)), index, hidden)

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
            (chapter.title, _KINDS[chapter.kind], book.progress(index))
            for index, chapter in enumerate(book.chapters)
        ]
        return {
            "title": book.title,
            "chapters": chapters,
            "chapter": self.number,
            "done": sum(progress in ("done", "revealed") for *_, progress in chapters),
            "said": self._said[1] if self._said[0] == self.session.asker else "",
            "homework": (
                {"name": book.player, "isHandedIn": self._handed_in, "isKept": bool(self._file)}
                if self.is_homework
                else None
            ),
            "editing": self.editing(),
        }

    def say(self, text: str) -> None:
        self._said = self.session.asker, text

    def deliver(self, name: str, mime: str, text: str) -> None:
        session = self.session
        session.host.deliver({"to": session.asker, "name": name, "mime": mime, "text": text})

    def _hand_in(self, message: messages.HandIn) -> None:
        if message.name and message.name.strip():
            self.book.sign(message.name)
        name, text = self.book.hand_in()
        self.deliver(name, "application/octet-stream", text)  # as text it may gain a .txt
        self._handed_in = True
        bar = self.view()
        done = f"{bar['done']} of {len(bar['chapters'])} done"
        self.say(f"Downloaded {name}, with {done}. Give that file to your teacher.")
