"""What the coach found at a step, kept as data beside what people wrote there."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from .cards import Card
from .moves import Target

FAULT_GLYPHS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}

Role = Literal["culprit", "victim", "wait", "better"]
ROLES: tuple[Role, ...] = get_args(Role)


class Shape(NamedTuple):
    """A card picked out, or with a `target` an arrow from it.

    A culprit does the harm and a victim suffers it. A wait points from a card to the one that it
    waits for, and better shows a move to make.
    """

    role: Role
    card: Card
    target: Target | None = None

    def __str__(self) -> str:
        return f"{self.card}-{self.target}" if self.target else str(self.card)


@dataclass(frozen=True, slots=True)
class Finding:
    """`grade` is set on a fault, and `best` where the best score of the deal from here is proved.

    `is_coach_line` marks the first move of a line that a review added. `words` are the coach's
    lines of the note's comment, and `added_glyph` and `added_marks` say whether the note's glyph
    and marks are the coach's too: a later review replaces just those. `is_deciding` marks the
    move that decided the game.
    """

    grade: str = ""
    best: int | None = None
    is_coach_line: bool = False
    shapes: tuple[Shape, ...] = ()
    words: str = ""
    added_glyph: bool = False
    added_marks: bool = False
    is_deciding: bool = False
