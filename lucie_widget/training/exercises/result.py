"""How an attempt went, and the points that it earns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...coach.beats import Explanation
from ...model.moves import Step
from ...model.position import Position

AttemptStatus = Literal["solved", "unsolved", "revealed", "untouched", "missing", "unreadable"]
_COST = 0.25  # of each wrong try and hint; also the least that a solved exercise earns


class Slip(NamedTuple):
    """A wrong move, or with no `step` a wrong answer. `text` is as a record writes it."""

    position: Position
    step: Step | None
    text: str
    label: str
    explanation: Explanation


@dataclass
class Result:
    """What comes after the exercise is solved, or its solution shown, changes no mark."""

    status: AttemptStatus
    slips: list[Slip] = field(default_factory=list)
    hints: int = 0
    effort: int = 0  # how much was done, to tell the fullest of several hand-ins
    answers: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    is_met: bool = False  # the goal was reached, even if only after Reveal
    attempts: int = 0  # the wrong tries until then, and the right one

    @property
    def is_over(self) -> bool:
        return self.status in ("solved", "revealed")

    @property
    def worth(self) -> float:
        """The points, if it is solved with no more help or error."""
        return max(_COST, 1 - _COST * (len(self.slips) + self.hints))

    @property
    def points(self) -> float:
        return self.worth if self.status == "solved" else 0.0
