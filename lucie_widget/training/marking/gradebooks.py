"""A term's marks: totals, who is falling behind, and what the class has learnt."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from statistics import median
from typing import Any, TypedDict

from ...analysis.work import Budget, finish
from ...formats import file_names, spreadsheets, workbooks
from ...formats.file_names import FilePath
from ...formats.pictures.html import text
from ...model.errors import LucieError, quoted
from ...simulation.charting import chart
from ...storage.documents import check_output, export_csv
from ...storage.files import write_atomically
from ...storage.platforms import MOODLE
from .marks import Marks, StudentRow
from .reports import theme_title
from .senders import name_key

FORMAT = 1  # of a week, as the Teachers page keeps it
_LEARNT = 1 / 3  # a theme is learnt once it trips fewer of the class than this
_WEEKS_BEHIND = 2
_OWN_COLUMNS = ("player", "id", "points", "out_of", "behind", "problem")


class Week(TypedDict):
    """`keys` know each student from week to week. `themes` has the share that each tripped."""

    format: int
    title: str
    students: list[StudentRow]
    keys: list[str]
    themes: dict[str, float]


def week_of(title: str, marks: Marks) -> Week:
    report, keys = marks._report, []
    for line, row in zip(report.lines, marks.students, strict=True):
        sender = line.student.sender if line.student else None
        # Moodle numbers its participants afresh for each assignment.
        is_lasting = (
            not line.entry.participant if line.entry else sender and sender.platform != MOODLE
        )
        keys.append(
            f"id {row['id']}" if row["id"] and is_lasting else " ".join(name_key(row["player"]))
        )
    tripped = Counter(theme for student in report.students for theme in student.themes)
    for exercise in (it.exercise for it in report.chapters if it.exercise.form == "move"):
        for move in exercise.start.legal_moves():
            with suppress(LucieError):
                reply = finish(exercise.answering(exercise.start, move, Budget.of_slices(50)))
                tripped.update({reply.explanation.theme: 0} if not reply.accepted else {})
    count = len(report.students) or 1
    themes = {theme_title(theme): tripped[theme] / count for theme in tripped if theme}
    return Week(format=FORMAT, title=title, students=marks.students, keys=keys, themes=themes)


def read_week(data: bytes) -> Week:
    week: Week = json.loads(data)
    if week["format"] > FORMAT:
        raise LucieError("these marks were kept by a newer Lucie; reload the page")
    return week


class Gradebook:
    """`rows` has a dict for each student: her points in each week, and in all.

    She is `behind` if she got under half of the class's median in each of the last two weeks.
    `themes` has a dict for each kind of mistake: the share of the class that it tripped in each
    week that set it, and whether the last of those shows it `learnt`.
    """

    def __init__(self, weeks: list[Week]) -> None:
        self._titles = [
            f"{it['title']} " if it["title"] in _OWN_COLUMNS else it["title"] for it in weeks
        ]
        rows: dict[tuple[str, int], dict[str, Any]] = {}
        out_of = sum(it["students"][0]["out_of"] for it in weeks if it["students"])
        for title, week in zip(self._titles, weeks, strict=True):
            seen: Counter[str] = Counter()  # namesakes on a list keep their order
            for key, student in zip(week["keys"], week["students"], strict=True):
                seen[key] += 1
                blank = {
                    "player": student["player"],
                    "id": student["id"],
                    **dict.fromkeys(self._titles),
                }
                row = rows.setdefault(
                    (key, seen[key]),
                    blank | {"points": 0.0, "out_of": out_of, "behind": False, "problem": ""},
                )
                row[title] = student["points"]
                row["points"] += student["points"]
                if student["problem"]:
                    row["problem"] += f"{'; ' * bool(row['problem'])}{title}: {student['problem']}"
        self.rows = [*rows.values()]
        latest = self._titles[-_WEEKS_BEHIND:]
        middles = {it: median([row[it] or 0 for row in self.rows] or [0]) for it in latest}
        for row in self.rows:
            row["behind"] = all((row[title] or 0) < middles[title] / 2 for title in latest)
        self.themes: list[dict[str, Any]] = []
        for theme in dict.fromkeys(theme for week in weeks for theme in week["themes"]):
            shares = [week["themes"].get(theme) for week in weeks]
            last = next(share for share in reversed(shares) if share is not None)
            by_week = dict(zip(self._titles, shares, strict=True))
            self.themes.append({"theme": theme, **by_week, "learnt": last < _LEARNT})

    def save(self, path: FilePath) -> None:
        """Write a workbook, with a chart, if the name ends in .xlsx; else the rows as CSV."""
        if file_names.is_workbook(path):
            check_output(path, file_names.WORKBOOK)
            write_atomically(path, workbook_of(self))
        else:
            export_csv(self._texts(), path)

    def _table(self) -> list[list[object]]:
        head: list[object] = [
            "Student",
            "Id",
            *self._titles,
            "Total",
            "Out of",
            "Falling behind",
            "To look at",
        ]
        return [head, *([*(row | {"behind": "yes" * row["behind"]}).values()] for row in self.rows)]

    def _texts(self) -> list[list[str]]:
        return [[*map(spreadsheets.cell_text, row)] for row in self._table()]

    def __repr__(self) -> str:
        return spreadsheets.as_text(self._texts())

    def _repr_html_(self) -> str:
        head, *body = self._texts()
        rows = [
            f"<tr>{''.join(f'<{tag}>{text(it)}</{tag}>' for it in row)}</tr>"
            for tag, row in [("th", head), *(("td", it) for it in body)]
        ]
        latest = {
            f"{it['theme']} ({'learnt' if it['learnt'] else 'not yet learnt'})": next(
                it[title] for title in reversed(self._titles) if it[title] is not None
            )
            for it in self.themes
        }
        drawn = (
            chart(latest, title="Share of the class tripped, when last set")._repr_html_()
            if latest
            else ""
        )
        table = f"<table>{''.join(rows)}</table>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{table}{drawn}</div>'


def workbook_of(book: Gradebook) -> bytes:
    themes: list[list[object]] = [["Share of the class tripped", *book._titles, "Learnt"]]
    for theme in book.themes:
        shares = (None if theme[it] is None else round(theme[it], 2) for it in book._titles)
        themes.append([theme["theme"], *shares, "yes" if theme["learnt"] else "not yet"])
    return workbooks.written({"Term": book._table(), "Themes": themes}, charted="Themes")


def gradebook(weeks: Mapping[str, Marks]) -> Gradebook:
    """Add up several weeks' marks, given by their titles in order.

    >>> week = lucie.loads('[Layout "KC QC"] [Mode "play"]')
    >>> lucie.loads('[Layout "KC QC"] [Player "Ada"] QC-F KC-F').save("ada.lucie")
    >>> book = lucie.gradebook({"Week 1": lucie.mark(week, "ada.lucie")})
    >>> book.save("term.xlsx")
    """
    if (
        not isinstance(weeks, Mapping)
        or not weeks
        or not all(isinstance(it, Marks) for it in weeks.values())
    ):
        raise LucieError(
            f'gradebook takes marks by title, like {{"Week 1": marks}}, not {quoted(weeks)}'
        )
    return Gradebook([week_of(str(title), marks) for title, marks in weeks.items()])
