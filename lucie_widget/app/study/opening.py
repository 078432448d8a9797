"""Start a session on a study."""

from __future__ import annotations

import time
import warnings
from collections.abc import Sequence

from ...formats.text.limits import MAX_CHAPTERS, TOO_MANY_CHAPTERS
from ...model.errors import LucieError
from ...model.game import Game
from ...training.kept_games import drafts_beside
from ...training.studies.chapters import (
    Chapter,
    chapters_of,
    naming_chapter,
    title_of,
    without_tries,
)
from ...training.studies.saving import StudyFile, WorkFile
from ...training.studies.workbook import Workbook
from ..jobs import Task
from ..session import Session
from .editor import Editor
from .homework import Homework
from .open_study import OpenStudy

_SECONDS_BEFORE_THE_STUDY_SHOWS = 0.5


def start_study(
    session: Session,
    games: Sequence[Game],
    title: str | None = None,
    autosave: str | None = None,
    hand_in: bool = False,
    source: StudyFile | None = None,
    is_shared: bool = False,
) -> OpenStudy:
    """`autosave` keeps the learner's work; but with no `games`, it keeps the study being built.

    `source` is the file that `games` came from, for the Save button. Homework that `is_shared`,
    as a browser's is, asks whose it is even if only one student has begun it.
    """
    is_building = not games
    if is_building and autosave is not None:
        source, autosave = StudyFile(session.host.store, autosave), None
        games = source.games()
    is_fixed = hand_in or "edit" in session.hidden
    if is_building and is_fixed:
        raise LucieError(
            "a study that cannot be edited needs chapters, and a file apart for the work"
        )
    if len(games) > MAX_CHAPTERS:
        raise LucieError(TOO_MANY_CHAPTERS)
    chapters = chapters_of([without_tries(game) for game in games])
    _check_goals(chapters)
    stem = source.name.rsplit(".lucie", 1)[0] if source else ""
    if autosave is not None:
        session.keep_drafts(session.host.store, drafts_beside(autosave))
    elif source and not is_fixed:
        session.keep_drafts(source.store, drafts_beside(source.name))
    named = title_of([*games, *session.drafts.games.values()][: len(games) or None])
    book = Workbook(str(title or "").strip() or named or stem or "Study", chapters)
    study: OpenStudy
    if hand_in:
        study = Homework(session, book, autosave, is_shared)
    else:
        file = None if autosave is None else WorkFile(session.host.store, autosave, book)
        saves_itself = is_building and source is not None
        study = (
            OpenStudy(session, book, file)
            if is_fixed
            else Editor(session, book, file, source, saves_itself)
        )
    session.study = study
    if not (isinstance(study, Editor) and study.resume_composing()):
        study.open_where_left()
    return study


def _check_goals(chapters: list[Chapter]) -> None:
    """Raise for an impossible goal. One that takes long to prove is refused by its own screen."""
    deadline = time.perf_counter() + _SECONDS_BEFORE_THE_STUDY_SHOWS
    for number, chapter in enumerate(chapters, 1):
        if warning := chapter.exercise.warning:
            warnings.warn(f"chapter {number} may be set wrongly: {warning}", stacklevel=6)
        if (left := deadline - time.perf_counter()) > 0:
            with naming_chapter(number):
                Task.of(chapter.exercise.getting_ready()).run(left)
