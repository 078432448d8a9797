"""The result of marking: rows, a table for a spreadsheet, and pages to read."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypedDict

from ...coach.wording import counted
from ...formats import file_names, spreadsheets
from ...storage.documents import check_output, export_csv
from ...storage.files import write_atomically
from ..exercises.result import Status
from ..studies.chapters import Chapter
from . import reports
from .results import Stray, StudentMarks, common_mistakes


class MarkRow(TypedDict):
    player: str
    chapter: int | None  # None for a file that holds none
    status: Status
    wrong_moves: int
    hints: int
    points: float
    file: str
    problem: str


class MistakeRow(TypedDict):
    chapter: int
    move: str
    theme: str
    players: int


class Marks:
    """`rows` has one for each student and chapter, and one for each file that could not be marked.

    `mistakes` lists the wrong moves and answers, commonest first.
    """

    def __init__(
        self,
        title: str,
        chapters: Sequence[Chapter],
        students: list[StudentMarks],
        strays: list[Stray],
        passed_over: list[str],
    ) -> None:
        self._report = reports.ClassReport(title, chapters, students, strays, passed_over)
        self.rows = [row for student in students for row in _rows(student)]
        self.rows += [_unmarked("", stray) for stray in strays]
        self.mistakes = [
            MistakeRow(
                chapter=chapter, move=slip.text, theme=slip.explanation.theme, players=len(who)
            )
            for chapter, slip, who in common_mistakes(students)
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the rows as CSV."""
        export_csv(table_of(self), path)

    def save_feedback(self, folder: str | os.PathLike[str]) -> None:
        """Write a page for each student, which needs no network and names no other student."""
        target = Path(file_names.file_name(folder)).expanduser()
        target.mkdir(parents=True, exist_ok=True)
        for name, page in feedback_of(self):
            check_output(target / name, file_names.PAGE)
            write_atomically(target / name, page)

    def __str__(self) -> str:
        return spreadsheets.as_text(self._report.grid()) + self._report.footnotes()

    def __repr__(self) -> str:
        students, chapters = len(self._report.students), len(self._report.chapters)
        return f"<Marks: {counted(students, 'student')}, {counted(chapters, 'chapter')}>"

    def _repr_html_(self) -> str:
        return self._report.overview()


def feedback_of(marks: Marks) -> Iterator[tuple[str, str]]:
    """Each student's file name and page."""
    return marks._report.feedback_pages()


def table_of(marks: Marks) -> list[list[str]]:
    def cell(value: object) -> str:
        return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)

    return [[*MarkRow.__annotations__], *([*map(cell, row.values())] for row in marks.rows)]


def _rows(student: StudentMarks) -> list[MarkRow]:
    rows = [
        MarkRow(
            player=student.player,
            chapter=chapter,
            status=result.status,
            wrong_moves=len(result.slips),
            hints=result.hints,
            points=result.points,
            file=file,
            problem="; ".join(result.remarks),
        )
        for chapter, (result, file) in enumerate(student.cells, 1)
    ]
    return rows + [_unmarked(student.player, stray) for stray in student.strays]


def _unmarked(player: str, stray: Stray) -> MarkRow:
    return MarkRow(
        player=player,
        chapter=None,
        status="unreadable",
        wrong_moves=0,
        hints=0,
        points=0.0,
        file=stray.file,
        problem=stray.problem,
    )
