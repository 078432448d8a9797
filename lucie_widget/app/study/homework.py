"""A study that is handed in. On a shared computer each student's work has a file of its own."""

from __future__ import annotations

import secrets

from ...analysis.work import finish
from ...model.errors import LucieError
from ...training.exercises.exercise import COACH
from ...training.studies.chapters import Chapter
from ...training.studies.saving import WorkFile, file_for_another, people_in
from ...training.studies.workbook import Workbook
from ..protocol import messages
from ..protocol.controls import Control
from ..protocol.views import StudyBar
from ..screens.screen import Handler
from ..session import Session
from .open_study import OpenStudy

_NOT_IN_HOMEWORK: list[Control] = ["practice", "share", "new-game"]
_THE_COACH: list[Control] = ["coach", "explain", "review", "ranking"]


class Homework(OpenStudy):
    """`name` is the first student's file, if work is kept."""

    def __init__(self, session: Session, book: Workbook, name: str | None, is_shared: bool) -> None:
        self._name, store = name, session.host.store
        self._people = people_in(store, name) if name else {}
        self._is_asking = len(self._people) > (0 if is_shared else 1)
        self._handed_in = False  # and nothing has changed since
        super().__init__(session, book, _begun(session, book, name))
        self.handlers |= {
            messages.Sign: Handler(lambda it: self.book.sign(it.name), refuse_if_stale=False),
            messages.HandIn: Handler(self._hand_in, refuse_if_stale=False),
            messages.Whose: Handler(self._turn_to, refuse_if_stale=False),
        }

    def view(self) -> StudyBar:
        people = self._people | ({self._file.name: self.book.player} if self._file else {})
        return {
            **super().view(),
            "homework": {
                "name": self.book.player,
                "isHandedIn": self._handed_in,
                "isKept": bool(self._file),
                "people": [(it, name) for it, name in people.items() if name or it in self._people],
                "isAsking": self._is_asking,
            },
        }

    def _hidden_in(self, chapter: Chapter) -> list[Control]:
        return _NOT_IN_HOMEWORK + ([] if COACH in chapter.exercise.allowed else _THE_COACH)

    def _work_changed(self) -> None:
        self._handed_in = False
        super()._work_changed()

    def _turn_to(self, message: messages.Whose) -> None:
        old, store = self._file, self.session.host.store
        if not old or not self._name:
            raise LucieError("this work is kept in no file; hand it in, and run the cell again")
        old.flush()
        if old.problem:
            raise LucieError(old.problem)
        self._people = people_in(store, self._name)
        if message.file and message.file not in (*self._people, old.name):
            raise LucieError("that work is no longer here")
        self._is_asking = False
        if message.file != old.name:
            book = Workbook(self.book.title, self.book.chapters)
            file = _begun(self.session, book, message.file or file_for_another(store, self._name))
            self.session.savers = [
                *(it for it in self.session.savers if it is not old),
                *filter(None, [file]),
            ]
            self.book, self._file, self._handed_in = book, file, False
            book.changed = self._work_changed
            self.open_where_left()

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


def _begun(session: Session, book: Workbook, name: str | None) -> WorkFile | None:
    """Saved work brings its own id."""
    book.id = secrets.token_hex(6)
    book.label()
    return WorkFile(session.host.store, name, book) if name else None
