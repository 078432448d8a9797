"""Start a session on a study."""

from __future__ import annotations

import time
from collections.abc import Sequence

from ...formats.text.limits import MAX_CHAPTERS, TOO_MANY_CHAPTERS
from ...model.errors import LucieError
from ...model.game import Game
from ...training.goals import challenge_for
from ...training.studies.chapters import Chapter, chapters_of, title_of, without_tries
from ...training.studies.keeping import StudyFile, WorkFile
from ...training.studies.workbook import Workbook
from ..jobs import Task
from ..screens.challenges import SECONDS_TO_PROVE_THE_GOAL
from ..session import Session
from .desk import Desk
from .editor import Editor

_SECONDS_BEFORE_THE_STUDY_SHOWS = 0.5


def start_study(
    session: Session,
    games: Sequence[Game],
    title: str | None = None,
    autosave: str | None = None,
    hand_in: bool = False,
    source: StudyFile | None = None,
) -> Desk:
    """`autosave` keeps the learner's work; but with no `games`, it keeps the study being built.

    `source` is the file that `games` came from, for the Save button.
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
    book = Workbook(str(title or "").strip() or title_of(games) or stem or "Study", chapters)
    file = None if autosave is None else WorkFile(session.host.store, autosave, book)
    desk = (
        Desk(session, book, bool(hand_in), file)
        if is_fixed
        else Editor(session, book, file, source, saves_itself=is_building and source is not None)
    )
    session.surround = desk
    if isinstance(desk, Editor) and not chapters:
        desk.compose()
    else:
        left = (at for at in range(len(chapters)) if book.progress(at) in ("", "started"))
        desk.open(next(left, 0) + 1)
    return desk


def _check_goals(chapters: list[Chapter]) -> None:
    """Raise for an impossible goal. One that takes long to prove is refused by its own screen."""
    deadline = time.perf_counter() + _SECONDS_BEFORE_THE_STUDY_SHOWS
    for number, chapter in enumerate(chapters, 1):
        if chapter.goal and (left := deadline - time.perf_counter()) > 0:
            challenge = challenge_for(chapter.start.position, chapter.goal)
            try:
                Task(challenge.preparing, SECONDS_TO_PROVE_THE_GOAL).run(left)
            except LucieError as error:
                raise LucieError(f"chapter {number}: {error}") from None
