"""Marks as pages: the class for the teacher, and each student's own. They hold no script."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...coach.wording import counted
from ...formats import file_names, spreadsheets
from ...formats.pictures import svg
from ...formats.pictures.html import document, text
from ...model.findings import Finding
from ...model.moves import Move
from ...model.notes import Note
from ..exercises.result import Result, Slip
from ..puzzles.old_seeds import THEMES
from ..studies.chapters import Chapter
from ..studies.worksheet import answer_to
from .matching import Pairing
from .results import CommonMistake, Stray, StudentMarks, common_mistakes, weakest_theme

RULE = (
    "A solved chapter earns 1 point, less a quarter for each wrong move or answer and each hint, "
    "and at least a quarter. Any other earns none."
)
_DRAWN_A_CHAPTER = 3
_DRAWN_A_STUDENT = 5  # in each chapter
_NAMES_LISTED = 8
_TINTS = {"solved": "46,160,67", "unsolved": "218,54,51", "revealed": "210,153,34"}
# Inline, since a notebook drops a style sheet. The tints suit a light or a dark page.
_CELL = "padding:.3em .7em;border:1px solid rgba(128,128,128,.35);text-align:{};background:{}"
_TABLE = (
    '<div style="overflow-x:auto"><table style="border-collapse:collapse;margin:0">{}</table></div>'
)
_FIGURES = '<div style="display:flex;flex-wrap:wrap;gap:1em">{}</div>'


@dataclass
class ClassReport:
    title: str
    chapters: Sequence[Chapter]
    students: list[StudentMarks]
    strays: list[Stray]
    passed_over: list[str]
    lines: list[Pairing] = field(default_factory=list)  # by the class list, if there is one
    _pictures: dict[Slip, str] = field(default_factory=dict)
    _answers: dict[Chapter, str] = field(default_factory=dict)

    def grid(self) -> list[list[str]]:
        head = ["Student", *map(str, range(1, len(self.chapters) + 1)), "Total"]
        return [head] + [
            [
                student.player,
                *(_brief(cell.result) for cell in student.cells),
                f"{student.points:g}",
            ]
            for student in self.students
        ]

    def _notes(self) -> list[str]:
        notes = [f"{stray.file}: {stray.problem}" for stray in self.strays]
        for student in self.students:
            notes += [
                f"{student.player}, {stray.file}: {stray.problem}" for stray in student.strays
            ]
            notes += [f"{student.player}: {remark}" for remark in student.remarks]
        for entry, who, doubt in self.lines:
            notes += [f"{entry.name if entry else who and who.player}: {doubt}"] * bool(doubt)
        if self.passed_over:
            files = counted(len(self.passed_over), "checkpoint or system file")
            notes.append(f"Passed over {files}, such as {self.passed_over[0]}")
        return notes

    def footnotes(self) -> str:
        return "".join(spreadsheets.as_text([[note]]) for note in self._notes())

    def overview(self) -> str:
        parts = [f"<h3>{text(self.title)}: {counted(len(self.students), 'student')}</h3>"]
        parts += [self._class_table(), f"<p><small>{RULE}</small></p>"]
        if notes := self._notes():
            items = "".join(f"<li>{text(note)}</li>" for note in notes)
            parts.append(f"<h4>To look at</h4><ul>{items}</ul>")
        theme, tripped = weakest_theme(self.students)
        if theme:
            share = f"{tripped} of {counted(len(self.students), 'student')}"
            parts.append(f"<p><b>Weakest theme: {theme_title(theme)}.</b> It tripped {share}.</p>")
        mistakes = common_mistakes(self.students)
        for index, chapter in enumerate(self.chapters):
            own = [each for each in mistakes if each.chapter == index + 1]
            figures = "".join(map(self._common_figure, own[: _drawn(chapter, _DRAWN_A_CHAPTER)]))
            if (answers := self._first_answers(index)) or figures:
                parts.append(f"<h4>{index + 1}. {text(chapter.title)}</h4>")
                parts += [answers, _FIGURES.format(figures)]
        # The classes keep a notebook from reading $…$ in a name as mathematics.
        return f'<div class="lucie-marks tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'

    def _class_table(self) -> str:
        titles = (f"{n}. {each.title}" for n, each in enumerate(self.chapters, 1))
        heads = ["Student", *titles, f"Total of {len(self.chapters)}"]
        rows = ["".join(_cell(head, "th", scope="col") for head in heads)]
        for student in self.students:
            cells = "".join(_result_cell(cell.result) for cell in student.cells)
            name = _cell(student.player, "th", "left", scope="row")
            rows.append(name + cells + _cell(f"{student.points:g}", "th"))
        solved = (
            sum(student.cells[index].result.status == "solved" for student in self.students)
            for index in range(len(self.chapters))
        )
        totals = "".join(_cell(f"{count} of {len(self.students)}") for count in solved)
        rows.append(_cell("Solved by", "th", "left", scope="row") + totals + _cell(""))
        return _TABLE.format("".join(f"<tr>{row}</tr>" for row in rows))

    def _first_answers(self, index: int) -> str:
        given = (student.cells[index].result.answers for student in self.students)
        counts = Counter(answers[0] for answers in given if answers).most_common(_NAMES_LISTED)
        listed = "; ".join(f"{text(answer)} ({count})" for answer, count in counts)
        return f"<p>Commonest first answers: {listed}.</p>" if listed else ""

    def _common_figure(self, mistake: CommonMistake) -> str:
        players, rest = mistake.players, len(mistake.players) - _NAMES_LISTED
        who = ", ".join(players[:_NAMES_LISTED]) + (f" and {rest} more" if rest > 0 else "")
        return self._figure(mistake.slip, f"{counted(len(players), 'student')}: {who}")

    def _figure(self, slip: Slip, footer: str = "") -> str:
        if slip not in self._pictures:
            self._pictures[slip] = _picture(slip)
        label = slip.label if slip.step else f"Answered {slip.label}"
        return (
            f'<figure style="margin:0 0 .5em;flex:1 1 32em;max-width:762px">{self._pictures[slip]}'
            f"<figcaption><b>{text(label)}.</b> {text(str(slip.explanation))}"
            f"<br><small>{text(footer)}</small></figcaption></figure>"
        )

    def feedback_pages(self) -> Iterator[tuple[str, str]]:
        """Each student's file name and page."""
        taken: Counter[str] = Counter()
        for student in self.students:
            name = stem = file_names.safe_stem(student.player) or "student"
            while taken[name.casefold()]:
                taken[stem.casefold()] += 1
                name = f"{stem}-{taken[stem.casefold()]}"
            taken[name.casefold()] += 1
            yield name + file_names.PAGE, self._feedback(student)

    def _feedback(self, student: StudentMarks) -> str:
        parts = [
            f"<p><b>{student.points:g} of {counted(len(student.cells), 'point')}.</b> {RULE}</p>"
        ]
        if theme := weakest_theme([student])[0]:
            parts.append(f"<p>To practise next: <b>{theme_title(theme)}</b>.</p>")
        parts += [f"<p>A file was not marked: {text(each.problem)}.</p>" for each in student.strays]
        for number, (chapter, cell) in enumerate(zip(self.chapters, student.cells, strict=True), 1):
            prompt, result = chapter.exercise.prompt, cell.result
            parts.append(f"<h2>{number}. {text(chapter.title)}</h2>")
            parts += [f"<p><i>{text(prompt)}</i></p>"] * bool(prompt)
            parts.append(f"<p><b>{_in_full(result)}</b> {text(_answered(result))}</p>")
            if result.status in ("unsolved", "revealed") and chapter.exercise.form != "read":
                if chapter not in self._answers:
                    self._answers[chapter] = answer_to(chapter.exercise)
                parts.append(f"<p>{text(self._answers[chapter])}</p>")
            slips = [*dict.fromkeys(result.slips)][: _drawn(chapter, _DRAWN_A_STUDENT)]
            parts.append(_FIGURES.format("".join(map(self._figure, slips))))
        return document(f"{self.title}: {student.player}", "".join(parts))


def _picture(slip: Slip) -> str:
    """The harm that a move did, if the coach can draw it; else the move itself."""
    position, shapes = slip.position, slip.explanation.without_the_answer().shapes
    note = Note(finding=Finding(shapes=shapes))
    if isinstance(slip.step, Move) and shapes:
        position = position.after(slip.step)
    elif isinstance(slip.step, Move):
        note = Note(arrows=(slip.step,))
    return svg.as_html(svg.draw(position, note), position)


def _drawn(chapter: Chapter, most: int) -> int:
    """Every wrong answer to a question has the same picture."""
    return 1 if chapter.exercise.solution() else most


def _answered(result: Result) -> str:
    return f"You answered: {'; then '.join(result.answers)}." if result.answers else ""


def _brief(result: Result) -> str:
    return f"{result.points:g}" if result.status == "solved" else result.status


def _costs(result: Result) -> str:
    wrong, hints = len(result.slips), result.hints
    return ", ".join([f"{wrong} wrong"] * bool(wrong) + [counted(hints, "hint")] * bool(hints))


def _in_full(result: Result) -> str:
    costs = f" ({_costs(result)})" if _costs(result) else ""
    points = f"{result.points:g} point{'s' * (result.points != 1)}"
    return f"{result.status.title()}{costs}: {points}."


def _result_cell(result: Result) -> str:
    tint = _TINTS.get(result.status, "128,128,128")
    strength = 0.08 + 0.22 * result.points if result.status == "solved" else 0.2
    costs = f"<br><small>{_costs(result)}</small>" if _costs(result) else ""
    style = _CELL.format("center", f"rgba({tint},{strength:.2f})")
    return f'<td style="{style};white-space:nowrap">{_brief(result)}{costs}</td>'


def _cell(content: str, tag: str = "td", align: str = "center", scope: str = "") -> str:
    scoped = f' scope="{scope}"' if scope else ""
    return f'<{tag}{scoped} style="{_CELL.format(align, "none")}">{text(content)}</{tag}>'


def theme_title(pattern: str) -> str:
    titles = (theme.title for theme in THEMES.values() if pattern in theme.patterns)
    return next(titles, pattern.replace("-", " ").capitalize())
