"""A verdict, and how large a loss earns each grade."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Literal

from ..model.cards import Card
from ..model.findings import FAULT_GLYPHS
from ..model.moves import REDEAL, Move, Step
from .beats import Explanation, cards_of

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder", "unknown"]

_SHARES_OF_THE_CHANCE: dict[Grade, float] = {"blunder": 0.5, "mistake": 0.25, "inaccuracy": 0.1}
_CARDS: dict[Grade, int] = {"blunder": 8, "mistake": 3, "inaccuracy": 1}


@dataclass(frozen=True)
class Verdict:
    """What a move costs, and why.

    `move` is the one judged. `better` is the move (or "redeal") to prefer, and `line` the card
    moves that it starts.
    `chance_lost` and `cards_lost` are None where they are not known. `theme` names the pattern
    behind `reason`, if one was recognised, and `explanation` holds its beats.
    """

    grade: Grade
    reason: str
    better: Step | None = None
    chance_lost: float | None = None
    cards_lost: int | None = None
    line: tuple[Move, ...] = field(default=(), repr=False)
    theme: str = field(default="", repr=False)
    explanation: Explanation = field(default=Explanation(), repr=False, compare=False)
    move: Step | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(
        cls, grade: Grade, told: Explanation, chance_lost: float | None, cards_lost: int | None
    ) -> Verdict:
        """The verdict whose reason, better line and theme are those of an explanation."""
        better: Step | None = None
        if grade in FAULT_GLYPHS:
            better = told.moves[0] if told.moves else REDEAL
        return cls(grade, str(told), better, chance_lost, cards_lost, told.moves, told.theme, told)

    def __str__(self) -> str:
        return f"{self.grade.title()}. {self.reason}"


def is_fault(verdict: Verdict) -> bool:
    return verdict.grade in FAULT_GLYPHS


def without_the_answer(verdict: Verdict) -> str:
    """The reason, less the better move."""
    return str(verdict.explanation.without_the_answer())


def marks_of(verdict: Verdict) -> tuple[Card, ...]:
    """The cards of a fault, less those of the better move."""
    return cards_of(verdict.explanation.without_the_answer().shapes) if is_fault(verdict) else ()


def table_error(one: float, other: float) -> float:
    """The largest difference that two sampled chances may show by luck, from their errors."""
    return 2 * math.hypot(one, other)


def by_chance(before: float, after: float, tolerance: float) -> Grade:
    lost = before - after
    if lost <= 0:
        return "best"
    if before == 1:
        return "blunder"
    shares = _SHARES_OF_THE_CHANCE.items() if lost > tolerance else ()
    return next((grade for grade, share in shares if lost >= share * before), "good")


def by_cards(lost: int) -> Grade:
    return next((grade for grade, cards in _CARDS.items() if lost >= cards), "best")
