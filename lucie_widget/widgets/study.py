"""Chapters to work through, to hand in, or to build."""

from __future__ import annotations

import os
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

import traitlets

from ..app.session import Session
from ..app.study.homework import Homework
from ..app.study.open_study import OpenStudy
from ..app.study.opening import start_study
from ..coach.wording import counted
from ..formats.file_names import FilePath
from ..formats.record.records import games_of
from ..model.game import Game
from ..storage.documents import load_all
from ..storage.store import FolderStore
from ..training.studies.saving import StudyFile
from .shell import Shell


class Study(Shell):
    """A list of games, or a file of them, as chapters. `chapter` is the open one, from 1.

    `autosave` is a file that keeps the learner's work; or, given no games, the study being built.
    With `hand_in` it is homework: it cannot be edited, and it has a name box and Hand in.

    >>> study = lucie.Study([lucie.find_puzzle("lock"), lucie.Game(deal=8)], "Week 1")
    >>> study.chapter = 2
    """

    chapter = traitlets.Int()

    def __init__(
        self,
        games: Iterable[Game] | FilePath,
        title: str | None = None,
        autosave: FilePath | None = None,
        hand_in: bool = False,
        hide: Iterable[str] | None = (),
        **widget_options: Any,
    ) -> None:
        def start(session: Session, file: str | None) -> None:
            source = None
            if not isinstance(games, str | os.PathLike):
                chapters = games_of(games)
            elif autosave is not None and _whole(games) == _whole(autosave):
                chapters = []
            else:
                chapters = load_all(games)
                source = StudyFile(FolderStore(_whole(games).parent), _whole(games).name)
            start_study(session, chapters, title, file, hand_in, source)

        super().__init__(start, hide, autosave, widget_options)

    @property
    def _study(self) -> OpenStudy:
        assert isinstance(self._session.study, OpenStudy)
        return self._session.study

    @property
    def games(self) -> list[Game]:
        """The chapters as they now stand; in homework, the learner's work on each."""
        book = self._study.book
        return (
            book.works
            if isinstance(self._study, Homework)
            else [each.game for each in book.chapters]
        )

    def _public_traits(self) -> dict[str, object]:
        return {"chapter": self._study.number}

    @traitlets.validate("chapter")
    def _check_chapter(self, proposal: dict[str, int]) -> int:
        if proposal["value"] != self._study.number:
            self._study.checked(proposal["value"])
        return proposal["value"]

    @traitlets.observe("chapter")
    def _follow_chapter(self, _: object) -> None:
        if self._session.screens and self.chapter != self._study.number:
            self._study.open(self.chapter)

    def __repr__(self) -> str:
        session = getattr(self, "_session", None)
        if not session or not session.screens:
            return "<Study>"
        return f"{self._study.book.title}: a study of {counted(len(self.games), 'chapter')}"

    def _repr_html_(self) -> str:
        titles = "".join(f"<li>{escape(each.title)}</li>" for each in self._study.book.chapters)
        title = escape(self._study.book.title)
        return f"<p><b>{title}</b></p><ol>{titles}</ol>{super()._repr_html_()}"


def _whole(path: FilePath) -> Path:
    return Path(path).expanduser().resolve()
