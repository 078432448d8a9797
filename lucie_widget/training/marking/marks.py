"""The result of marking: rows, a table for a spreadsheet, and pages to read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypedDict

from ...coach.wording import counted
from ...formats import file_names, spreadsheets, workbooks, zips
from ...formats.file_names import FilePath
from ...model.errors import LucieError
from ...storage.documents import check_output, export_csv
from ...storage.files import write_atomically
from ...storage.platforms import moodle_feedback_path
from ..exercises.result import AttemptStatus
from ..studies.chapters import Chapter
from . import reports
from .matching import Pairing, matched
from .results import Stray, StudentMarks, common_mistakes
from .rosters import Roster


class MarkRow(TypedDict):
    player: str
    chapter: int | None  # None for a file that holds none
    status: AttemptStatus
    wrong_moves: int
    hints: int
    points: float
    file: str
    problem: str


class StudentRow(TypedDict):
    player: str
    id: str
    points: float
    out_of: int
    problem: str


class MistakeRow(TypedDict):
    chapter: int
    move: str
    theme: str
    players: int


class Marks:
    """`rows` has one for each student and chapter, and one for each file that could not be marked.

    `mistakes` lists the wrong moves and answers, commonest first. `students` has each
    one's total.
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
        self._roster: Roster | None = None
        self._report.lines = matched(students, None, {})

    @property
    def students(self) -> list[StudentRow]:
        return [_student_row(line, len(self._report.chapters)) for line in self._report.lines]

    def save(self, path: FilePath) -> None:
        """Write a workbook, with totals, if the name ends in .xlsx; else the rows as CSV."""
        if file_names.is_workbook(path):
            check_output(path, file_names.WORKBOOK)
            write_atomically(path, workbook_of(self))
        else:
            export_csv(table_of(self), path)

    def save_roster(self, path: FilePath) -> None:
        """Write the class list as it was given, with a column of marks, as .csv or .xlsx."""
        is_workbook = file_names.is_workbook(path)
        data = roster_of(self, is_workbook)
        check_output(path, file_names.WORKBOOK if is_workbook else file_names.TABLE)
        write_atomically(path, data)

    def save_feedback(self, folder: FilePath) -> None:
        """Write a page for each student, which needs no network and names no other student.

        If the name ends in .zip, they are packed as Moodle's bulk upload wants them.
        """
        target = Path(file_names.file_name(folder)).expanduser()
        if target.suffix.lower() == ".zip" and not target.is_dir():
            write_atomically(target, feedback_zip(self))
            return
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


def with_roster(
    marks: Marks, roster: Roster | None, settled: Mapping[str, int] | None = None
) -> Marks:
    marks._roster = roster
    marks._report.lines = matched(marks._report.students, roster, settled or {})
    return marks


def feedback_zip(marks: Marks) -> bytes:
    pages = zip(marks._report.students, feedback_of(marks), strict=True)
    return zips.zipped(
        {
            moodle_feedback_path(student.place, "feedback.html") or name: page.encode()
            for student, (name, page) in pages
        }
    )


def workbook_of(marks: Marks) -> bytes:
    chapters = marks._report.chapters
    titles = [f"{number}. {chapter.title}" for number, chapter in enumerate(chapters, 1)]
    totals: list[list[object]] = [["Student", "Id", *titles, "Total", "Out of", "To look at"]]
    for line, row in zip(marks._report.lines, marks.students, strict=True):
        points = (
            [cell.result.points for cell in line.student.cells]
            if line.student
            else [None] * len(titles)
        )
        totals.append(
            [row["player"], row["id"], *points, row["points"], row["out_of"], row["problem"]]
        )
    return workbooks.written(
        {
            "Marks": totals,
            "Details": [[*MarkRow.__annotations__], *([*row.values()] for row in marks.rows)],
            "Mistakes": [
                [*MistakeRow.__annotations__],
                *([*row.values()] for row in marks.mistakes),
            ],
        }
    )


def roster_of(marks: Marks, is_workbook: bool) -> bytes:
    """A student with no work that is surely hers gets no mark, rather than a 0."""
    roster, report = marks._roster, marks._report
    if roster is None:
        raise LucieError('these marks have no class list; pass one to mark, as roster="class.csv"')
    added: dict[int | None, object] = {roster.heading: report.title}
    added |= {it.entry.row: it.student.points for it in report.lines if it.entry and it.student}
    added |= {
        at: len(report.chapters)
        for at, row in enumerate(roster.rows)
        if "".join(row[:1]).strip() == "Points Possible"
    }
    width = max(map(len, roster.rows))
    rows = [
        [*row, *[""] * (width - len(row)), added.get(at, "")] for at, row in enumerate(roster.rows)
    ]
    if is_workbook:
        return workbooks.written({"Marks": rows})
    return spreadsheets.csv_file(
        [[*map(spreadsheets.cell_text, row)] for row in rows], roster.delimiter
    ).encode()


def _student_row(line: Pairing, out_of: int) -> StudentRow:
    entry, student, doubt = line
    sender = student.sender if student else None
    problems = [*student.remarks, *(it.problem for it in student.strays)] if student else []
    return StudentRow(
        player=entry.name if entry else student.player if student else "",
        id=entry.id if entry else sender.source if sender and sender.platform else "",
        points=float(student.points) if student else 0.0,
        out_of=out_of,
        problem="; ".join(filter(None, [doubt, *problems])),
    )


def table_of(marks: Marks) -> list[list[str]]:
    return [
        [*MarkRow.__annotations__],
        *([*map(spreadsheets.cell_text, row.values())] for row in marks.rows),
    ]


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
