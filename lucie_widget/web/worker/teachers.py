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
from ...training.marking.marking import marking
from ...training.marking.marks import Marks, feedback_of, table_of
from .library import Library, Listed
from .protocol import Pick, Press, Report, SiteStudy, Upload

_STYLE = """
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif }
body { margin: 0; overflow-wrap: break-word }
"""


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
        self._marks: Marks | None = None
        self._page = self._status = self._study_problem = self._work_problem = ""
        self._show()

    def receive(self, order: Pick | Upload | Press, data: bytes) -> None:
        if order["type"] == "add-work":
            self._add_work(order["name"], data)
            return  # a "mark" follows the last file
        self._study_problem = ""
        try:
            self._act(order, data)
        except LucieError as error:
            self._study_problem = error_sentence(error)
        self._show()

    def _act(self, order: Pick | Upload | Press, data: bytes) -> None:
        library = self._library
        if order["type"] == "choose":
            self._choose(next((it for it in library.listed() if it.key == order["text"]), None))
        elif order["type"] == "paste":
            self._choose(library.add_link(order["text"]))
        elif order["type"] == "add-study":
            self._choose(library.add_file(order["name"], data))
        elif order["type"] in ("new", "edit"):
            own = library.to_edit(self._study if order["type"] == "edit" else None)
            self._report({"editing": (own.key, f"#edit={own.stem.removeprefix('study-')}")})
        elif order["type"] == "clear":
            self._gathered, self._uploads, self._work_problem = Gathered(), set(), ""
            self._mark()
        elif order["type"] == "mark":
            self._mark()
        elif self._marks and self._study:
            stem = file_names.safe_stem(self._study.title) or "study"
            if order["type"] == "marks":
                self._give(
                    f"{stem}-marks.csv", spreadsheets.csv_file(table_of(self._marks)).encode()
                )
            else:
                pages = {name: page.encode() for name, page in feedback_of(self._marks)}
                self._give(f"{stem}-feedback.zip", zips.zipped(pages))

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
        self._page = offline_html("Marks", _STYLE, f"<body>{marks._repr_html_()}</body>", "")
        self._status = f"Marked {counted(len(self._gathered.files), 'file')}."
        self._show()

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
        self._report(
            {
                "teaching": {
                    "studies": [(it.key, it.group, it.title) for it in self._library.listed()],
                    "chosen": study.key if study else "",
                    "about": counted(len(study.games), "chapter") if study else "",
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
