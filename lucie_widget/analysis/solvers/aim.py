"""A goal as sets of cards, for the searches that work on bits."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from ..bits import ALL, BIT
from ..solution import Goal, Home, Score


class Scale(Protocol):
    """Points for the cards home and uncovered. More cards never give fewer points."""

    @property
    def enough(self) -> float: ...

    @property
    def clear(self) -> int:
        """The cards that give a point by being uncovered."""

    def points(self, home: int, clear: int) -> float: ...


class Aim(NamedTuple):
    """To get `enough` points: one for each of `home` that is home and of `clear` uncovered."""

    enough: int
    home: int = ALL
    clear: int = 0

    @classmethod
    def of(cls, goal: Goal) -> Aim:
        if isinstance(goal, Score):
            return cls(goal.cards)
        card = BIT[goal.card]
        return cls(1, home=card, clear=0 if isinstance(goal, Home) else card)

    def points(self, home: int, clear: int) -> int:
        return (home & self.home | clear & self.clear).bit_count()


def exactly(home: int) -> Aim:
    return Aim(home.bit_count(), home)
