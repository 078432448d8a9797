"""The result of marking: rows, a table for a spreadsheet, and pages to read."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypedDict

from ...coach.wording import counted
from ...formats import names, spreadsheets
from ...storage.documents import check_output, export_csv
from ...storage.files import write_atomically
from . import reports
from .examiner import Examiner, Standing
from .scripts import Script, Stray, common_mistakes


class Row(TypedDict):
    player: str
    chapter: int | None  # None for a file that holds none
    status: Standing
    wrong_moves: int
    hints: int
    points: float
    file: str
    problem: str


class Mistake(TypedDict):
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
        examiners: Sequence[Examiner],
        scripts: list[Script],
        strays: list[Stray],
        passed_over: list[str],
    ) -> None:
        self._report = reports.Report(title, examiners, scripts, strays, passed_over)
        self.rows = [row for script in scripts for row in _rows(script)]
        self.rows += [_unmarked("", stray) for stray in strays]
        self.mistakes = [
            Mistake(chapter=chapter, move=slip.text, theme=slip.explanation.theme, players=len(who))
            for chapter, slip, who in common_mistakes(scripts)
        ]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the rows as CSV."""
        export_csv(table_of(self), path)

    def save_feedback(self, folder: str | os.PathLike[str]) -> None:
        """Write a page for each student, which needs no network and names no other student."""
        target = Path(names.file_name(folder)).expanduser()
        target.mkdir(parents=True, exist_ok=True)
        for name, page in feedback_of(self):
            check_output(target / name, names.PAGE)
            write_atomically(target / name, page)

    def __str__(self) -> str:
        return spreadsheets.as_text(self._report.grid()) + self._report.footnotes()

    def __repr__(self) -> str:
        students, chapters = len(self._report.scripts), len(self._report.examiners)
        return f"<Marks: {counted(students, 'student')}, {counted(chapters, 'chapter')}>"

    def _repr_html_(self) -> str:
        return self._report.overview()


def feedback_of(marks: Marks) -> Iterator[tuple[str, str]]:
    """Each student's file name and page."""
    return marks._report.feedback_pages()


def table_of(marks: Marks) -> list[list[str]]:
    def cell(value: object) -> str:
        return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)

    return [[*Row.__annotations__], *([*map(cell, row.values())] for row in marks.rows)]


def _rows(script: Script) -> list[Row]:
    rows = [
        Row(
            player=script.player,
            chapter=chapter,
            status=result.status,
            wrong_moves=len(result.slips),
            hints=result.hints,
            points=result.points,
            file=file,
            problem="; ".join(result.remarks),
        )
        for chapter, (result, file) in enumerate(script.cells, 1)
    ]
    return rows + [_unmarked(script.player, stray) for stray in script.strays]


def _unmarked(player: str, stray: Stray) -> Row:
    return Row(
        player=player,
        chapter=None,
        status="unreadable",
        wrong_moves=0,
        hints=0,
        points=0.0,
        file=stray.file,
        problem=stray.problem,
    )
