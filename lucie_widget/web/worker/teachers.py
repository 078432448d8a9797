"""The teachers' page: choose a study, get its link, and mark what the class hands in."""

from __future__ import annotations

import base64
from collections.abc import Callable, Iterator

from ...app.host import Scheduler
from ...app.jobs import Jobs, Task
from ...coach.wording import counted
from ...formats import file_names, spreadsheets, zips
from ...formats.pictures.html import offline_html
from ...formats.text import limits
from ...model.errors import LucieError, error_sentence
from ...storage.gathering import Gathered, Submission
from ...storage.store import Store
from ...training.marking import gradebooks
from ...training.marking.gradebooks import Gradebook, week_of
from ...training.marking.marking import marking
from ...training.marking.marks import (
    Marks,
    feedback_zip,
    roster_of,
    table_of,
    with_roster,
    workbook_of,
)
from ...training.marking.rosters import read_roster
from .library import Library, Listed
from .protocol import Pick, Press, Report, Settle, SiteStudy, Upload
from .term import Term

_STYLE = """
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif }
body { margin: 0; overflow-wrap: break-word }
"""

_DOWNLOADS: dict[str, tuple[str, Callable[[Marks], bytes]]] = {
    "workbook": ("marks.xlsx", workbook_of),
    "marks": ("marks.csv", lambda marks: spreadsheets.csv_file(table_of(marks)).encode()),
    "roster": ("class-list.csv", lambda marks: roster_of(marks, is_workbook=False)),
    "feedback": ("feedback.zip", feedback_zip),
}


class TeachersPage:
    def __init__(
        self,
        report: Callable[[Report], None],
        scheduler: Scheduler,
        store: Store,
        studies: list[SiteStudy],
    ) -> None:
        self._report, self._library = report, Library(store, studies)
        self._jobs = Jobs(scheduler, self._failed)
        self._study = next(iter(self._library.listed()), None)
        self._gathered = Gathered()
        self._uploads: set[tuple[str, bytes]] = set()
        self._term, self._settled = Term(store), dict[str, int]()
        self._roster = self._term.roster
        self._marks: Marks | None = None
        self._page = self._status = self._study_problem = self._work_problem = ""
        self._show()

    def receive(self, order: Pick | Settle | Upload | Press, data: bytes) -> None:
        if order["type"] == "add-work":
            self._add_work(order["name"], data)
            return  # a "mark" follows the last file
        self._study_problem = ""
        try:
            self._act(order, data)
        except LucieError as error:
            if order["type"] == "add-roster":
                self._work_problem = error_sentence(error)
            else:
                self._study_problem = error_sentence(error)
        self._show()

    def _act(self, order: Pick | Settle | Upload | Press, data: bytes) -> None:
        library = self._library
        if order["type"] == "choose":
            self._choose(next((it for it in library.listed() if it.key == order["text"]), None))
        elif order["type"] == "paste":
            self._choose(library.add_link(order["text"]))
        elif order["type"] == "add-study":
            self._choose(library.add_file(order["name"], data))
        elif order["type"] == "new":
            self._edit(library.new(order["text"]))
        elif order["type"] == "edit" and self._study:
            self._edit(library.to_edit(self._study))
        elif order["type"] == "rename" and self._study:
            self._choose(library.rename(self._study, order["text"]))
        elif order["type"] == "delete" and self._study:
            library.delete(self._study)
            self._choose(library.listed()[0])
        elif order["type"] == "clear":
            self._gathered, self._uploads, self._work_problem = Gathered(), set(), ""
            self._mark()
        elif order["type"] == "mark":
            self._mark()
        elif order["type"] in ("add-roster", "drop-roster"):
            self._term.set_roster(
                read_roster(data, order["name"]) if order["type"] == "add-roster" else None
            )
            self._roster, self._settled, self._work_problem = self._term.roster, {}, ""
            self._match()
        elif order["type"] == "settle":
            self._settled[order["player"]] = order["row"]
            self._match()
        elif order["type"] == "drop-week":
            self._term.forget(order["text"])
        elif order["type"] == "term":
            self._give("term.xlsx", gradebooks.workbook_of(Gradebook([*self._term.weeks.values()])))
        elif self._marks and self._study and order["type"] == "keep":
            self._term.keep(week_of(self._study.title, self._marks))
        elif self._marks and self._study:
            ending, write = _DOWNLOADS[order["type"]]
            self._give(
                f"{file_names.safe_stem(self._study.title) or 'study'}-{ending}", write(self._marks)
            )

    def _edit(self, own: Listed) -> None:
        self._report({"editing": (own.key, f"#edit={own.stem.removeprefix('study-')}")})

    def _choose(self, study: Listed | None) -> None:
        study = study or self._study
        if study != self._study:
            self._study = study
            self._mark()

    def _add_work(self, name: str, data: bytes) -> None:
        if (name, data) not in self._uploads:  # dropped twice, it is still one hand-in
            try:
                self._gathered.add_upload(name, data)
                self._uploads.add((name, data))
            except LucieError as error:
                self._work_problem = f"{self._work_problem} Left out {error}.".strip()

    def _mark(self) -> None:
        def shown(files: list[Submission]) -> Iterator[Submission]:
            for done, file in enumerate(files, 1):
                self._status = f"Marking file {done} of {len(files)}…"
                self._show()
                yield file

        self._jobs.drop()
        self._marks, self._page, self._status = None, "", ""
        study = self._study
        gathered = Gathered([*self._gathered.files], [*self._gathered.passed_over])
        if study and gathered.files:
            self._status = "Working out the answers…"
            work = marking(study.games, study.title, gathered, shown)
            self._jobs.start("mark", Task.of(work), self._marked)

    def _marked(self, marks: Marks) -> None:
        self._marks = marks
        self._match()
        self._status = f"Marked {counted(len(self._gathered.files), 'file')}."
        self._show()

    def _match(self) -> None:
        if self._marks:
            body = with_roster(self._marks, self._roster, self._settled)._repr_html_()
            self._page = offline_html("Marks", _STYLE, f"<body>{body}</body>", "")

    def _doubts(self) -> list[tuple[str, str, int]]:
        """Work that is on no line of the class list, and work that was put on one by hand."""
        return [
            (student.player, doubt, entry.row if entry else -1)
            for entry, student, doubt in (self._marks._report.lines if self._marks else ())
            if student and ((doubt and not entry) or student.player in self._settled)
        ]

    def _failed(self, error: Exception) -> None:
        self._status, self._study_problem = "", f"This study cannot be marked: {error}."
        self._show()

    def _give(self, name: str, data: bytes) -> None:
        self._report({"packed": {"name": name, "base64": base64.b64encode(data).decode()}})

    def _show(self) -> None:
        study, link, problem = self._study, "", self._study_problem
        try:
            link = study.link if study else ""
        except LucieError as error:
            problem = problem or error_sentence(error)
        listed = self._roster.entries if self._roster else []
        self._report(
            {
                "teaching": {
                    "studies": [(it.key, it.group, it.title) for it in self._library.listed()],
                    "chosen": study.key if study else "",
                    "about": counted(len(study.games), "chapter") if study else "",
                    "isOwn": bool(study and study.is_own),
                    "roster": [(it.row, f"{it.name} {it.id}".strip()) for it in listed],
                    "doubts": self._doubts(),
                    "weeks": [(key, it["title"]) for key, it in self._term.weeks.items()],
                    "link": link,
                    "studyProblem": problem,
                    "status": self._status,
                    "workProblem": self._work_problem,
                    "files": len(self._gathered.files),
                    "report": self._page,
                    "limits": (
                        zips.LARGEST_ZIP + 1,
                        limits.MAX_BYTES + 1,
                        limits.MAX_ZIPPED_FILES,
                    ),
                }
            }
        )
