"""Mark what a class handed in."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...analysis.work import Work, finish
from ...coach.wording import counted
from ...formats import words
from ...formats.file_names import FilePath
from ...formats.record.records import games_of
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.tree import flatten
from ...simulation.progress_bar import with_progress
from ...storage.documents import contents, load_all
from ...storage.gathering import Gathered, Submission, gather
from ...storage.platforms import is_receipt, tidy_name
from ..exercises.attempt import Attempt
from ..exercises.events import TRIES
from ..exercises.kinds import tag
from ..exercises.result import Result
from ..studies.chapters import WORK_ID, Chapter, Matcher, chapters_of, naming_chapter, title_of
from .marks import Marks, with_roster
from .results import ChapterMark, Stray, StudentMarks
from .rosters import read_roster
from .senders import Clues, Student, students_of

# The released lesson for teachers put this in each student's Player tag.
_NO_NAME = "type your name here"


def mark(
    study: FilePath | Game | Iterable[Game],
    *handed_in: FilePath | Iterable[FilePath],
    progress: bool = True,
    roster: FilePath | None = None,
) -> Marks:
    """Mark files, folders and zips against a study, by replaying every try.

    With a `roster`, a .csv or .xlsx file of the class, every student on it gets a row.

    >>> week = lucie.loads('[Layout "KC QC"] [Mode "play"]')
    >>> lucie.loads('[Layout "KC QC"] [Player "Ada"] QC-F KC-F').save("ada.lucie")
    >>> [(row["player"], row["points"]) for row in lucie.mark(week, "ada.lucie").rows]
    [('Ada', 1.0)]
    """
    listed = None if roster is None else read_roster(contents(roster), os.fspath(roster))
    if isinstance(study, str | os.PathLike):
        games, stem = load_all(study), Path(study).stem
    else:
        games, stem = games_of(study), "Study"
    paths = [path for given in handed_in for path in _each(given)]
    if not paths:
        raise LucieError("name what was handed in: files, folders or a zip")
    for path in paths:
        if isinstance(path, str | os.PathLike) and not _exists(path):
            raise LucieError(f"{os.fspath(path)}: there is no such file or folder to mark")
    shown = (lambda files: with_progress(files, len(files), "file")) if progress else iter
    marks = finish(marking(games, title_of(games) or stem, gather(paths), shown))
    return with_roster(marks, listed)


def _each(given: FilePath | Iterable[FilePath]) -> list[FilePath]:
    return [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _exists(path: FilePath) -> bool:
    return Path(path).expanduser().exists() or any(sign in os.fspath(path) for sign in "*?[")


@dataclass
class _File:
    submission: Submission
    player: str = ""
    results: dict[int, Result] = field(default_factory=dict)
    problem: str = ""
    work: str = ""  # its random id
    is_unreadable: bool = False

    @property
    def fullness(self) -> tuple[int, int]:
        efforts = [result.effort for result in self.results.values()]
        return sum(map(bool, efforts)), sum(efforts)


def marking(
    games: Sequence[Game],
    title: str,
    gathered: Gathered,
    shown: Callable[[list[Submission]], Iterable[Submission]] = iter,
) -> Work[Marks]:
    """`mark`, in slices and with no need of a disk. `shown` may report progress."""
    chapters = yield from ready_chapters(games)
    matcher, files = Matcher(chapters), []
    for submission in shown(gathered.files):
        files.append((yield from _reading(submission, matcher, chapters)))
        yield
    clues = [Clues(it.submission.place, it.player, frozenset(it.results), it.work) for it in files]
    found = sorted(students_of(clues), key=lambda it: (it.name.casefold(), it.source))
    owned = {index for student in found for index in student.files}
    strays = [
        Stray(file.submission.name, file.problem)
        for index, file in enumerate(files)
        if file.problem and index not in owned
    ]
    namesakes = Counter(student.name.casefold() for student in found)
    students = [
        _marks_of(
            it, namesakes[it.name.casefold()], [files[at] for at in sorted(it.files)], len(chapters)
        )
        for it in found
    ]
    return Marks(title, chapters, students, strays, gathered.passed_over)


def ready_chapters(games: Sequence[Game]) -> Work[list[Chapter]]:
    """Raises `LucieError` for a study that cannot be marked."""
    chapters = chapters_of(games)
    if not chapters:
        raise LucieError("the study has no chapters to mark")
    for number, chapter in enumerate(chapters, 1):
        with naming_chapter(number):
            yield from chapter.exercise.getting_ready()
    return chapters


def _reading(submission: Submission, matcher: Matcher, chapters: list[Chapter]) -> Work[_File]:
    if is_receipt(submission.place):
        return _File(submission)
    try:
        works = submission.games()
    except LucieError as error:
        return _File(submission, problem=str(error), is_unreadable=True)
    if _is_the_study(works, chapters):
        return _File(submission, problem="this is the study itself, with nobody's work in it")
    paired = matcher.pair(works)
    teachers = {tag(chapter.game, "Player").casefold() for chapter in chapters} | {_NO_NAME, ""}
    names = (tidy_name(tag(work, "Player")) for work in works)
    file = _File(submission, next((name for name in names if name.casefold() not in teachers), ""))
    file.work = next(filter(None, (tag(work, WORK_ID) for work in paired.values())), "")
    for index, work in paired.items():
        exercise = chapters[index].exercise
        exercise.take_in(work)
        attempt = Attempt(exercise, work)
        yield from attempt.judging()
        asked = tag(work, "Mode") or tag(work, "Goal")
        if (
            attempt.result.effort
            and asked
            and asked.lower() != exercise.goal.lower()
            and "Chapter" in work.tags
        ):
            attempt.result.remarks.append(f"chapter {index + 1} was worked on in another version")
        file.results[index] = attempt.result
    if others := [work for work in works if work not in paired.values()]:
        named = quoted(title_of(others) or words.name_of(others[0]))
        file.problem = (
            f"it also holds {counted(len(others), 'record')} of no chapter in this study ({named})"
            if paired
            else f"this is work on something else ({named}), not on this study"
        )
    return file


def _is_the_study(works: list[Game], chapters: list[Chapter]) -> bool:
    def is_same(work: Game, game: Game) -> bool:
        if TRIES in work.tags or dict(work.tags) != dict(game.tags):
            return False
        return [row[:-1] for row in flatten(work.root)] == [row[:-1] for row in flatten(game.root)]

    games = [chapter.game for chapter in chapters]
    # A lone puzzle that was opened and left reads the same as a study of that one puzzle.
    if len(works) != len(games) or (len(games) == 1 and not games[0].root.children):
        return False
    return all(map(is_same, works, games))


def _marks_of(student: Student, namesakes: int, files: list[_File], chapters: int) -> StudentMarks:
    name = student.name
    if namesakes > 1:
        name = f"{name} ({student.source or 'no folder'})"
    readable = [file for file in files if file.results]
    if readable[1:]:  # a file that came twice is one hand-in
        readable = [*{file.submission.read(): file for file in reversed(readable)}.values()][::-1]
    fullest = sorted(readable, key=lambda file: file.fullness, reverse=True)
    notes = [*dict.fromkeys(student.notes)] + [f"{namesakes} students have this name"] * (
        namesakes > 1
    )
    is_unreadable = not readable and any(file.is_unreadable for file in files)
    cells = []
    for index in range(chapters):
        holders = [file for file in fullest if index in file.results]
        if not holders:
            cells.append(
                ChapterMark(Result("unreadable" if is_unreadable else "missing", remarks=notes))
            )
            continue
        result, remarks = holders[0].results[index], []
        if others := ", ".join(file.submission.place[-1] for file in holders[1:]):
            remarks.append(f"the fullest of {len(holders)} hand-ins counts, not {others}")
        for file in holders[1:]:
            if (other := file.results[index]).points > result.points:
                remarks.append(
                    f"chapter {index + 1} earns {other.points:g} in {file.submission.name}"
                )
        remarks += notes
        cells.append(
            ChapterMark(
                replace(result, remarks=result.remarks + remarks), holders[0].submission.name
            )
        )
    strays = [Stray(file.submission.name, file.problem) for file in files if file.problem]
    return StudentMarks(
        name, cells, strays, student.name, student.sender, files[0].submission.place
    )
