"""Marked work, student by student, and the class's mistakes drawn together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...storage.platforms import PathParts, Sender
from ..exercises.result import Result, Slip


class ChapterMark(NamedTuple):
    result: Result
    file: str = ""


class Stray(NamedTuple):
    """A file, or a part of one, that could not be marked."""

    file: str
    problem: str


@dataclass
class StudentMarks:
    """One student's work: a cell for each chapter."""

    player: str
    cells: list[ChapterMark]
    strays: list[Stray]
    name: str = ""  # `player`, less what tells her from a namesake
    sender: Sender | None = None
    place: PathParts = ()  # of one of her files

    @property
    def remarks(self) -> list[str]:
        return [*dict.fromkeys(remark for cell in self.cells for remark in cell.result.remarks)]

    @property
    def themes(self) -> Counter[str]:
        """How often each kind of mistake was made."""
        slips = (slip for cell in self.cells for slip in cell.result.slips)
        return Counter(filter(None, (slip.explanation.theme for slip in slips)))

    @property
    def points(self) -> float:
        return sum(cell.result.points for cell in self.cells)


class CommonMistake(NamedTuple):
    """A mistake, as it was most often met, and all who made it. `chapter` counts from 1."""

    chapter: int
    slip: Slip
    players: list[str]


def common_mistakes(students: Sequence[StudentMarks]) -> list[CommonMistake]:
    """Commonest first. One move made for one reason is one mistake, whatever was played before."""
    made: dict[tuple[int, str, str], dict[str, Slip]] = {}
    for student in students:
        for chapter, cell in enumerate(student.cells, 1):
            for slip in cell.result.slips:
                key = chapter, slip.text, slip.explanation.theme
                made.setdefault(key, {}).setdefault(student.player, slip)
    found = []
    for (chapter, _, _), slips in made.items():
        ((usual, _),) = Counter(slip.position for slip in slips.values()).most_common(1)
        shown = next(slip for slip in slips.values() if slip.position == usual)
        found.append(CommonMistake(chapter, shown, [*slips]))
    return sorted(found, key=lambda each: (-len(each.players), each.chapter, each.slip.text))


def weakest_theme(students: Sequence[StudentMarks]) -> tuple[str, int]:
    """The theme that tripped the most students, then most often, and how many; or "" and 0."""
    themes = [student.themes for student in students]
    tripped, made = Counter(theme for own in themes for theme in own), sum(themes, Counter())
    worst = max(tripped, key=lambda theme: (tripped[theme], made[theme]), default="")
    return worst, tripped[worst]
