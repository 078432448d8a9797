"""What a rule of thumb is, and what a game's module provides."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from ..model.moves import Move
from ..model.position import Position

Code = TypeVar("Code")

Player = Callable[[Position], Move | str]


@dataclass(frozen=True)
class Rule(Generic[Code]):
    """A sentence for the table, and the code that follows it, in a form that its game chooses."""

    name: str
    sentence: str
    code: Code


class Course(Protocol):
    """A game's module."""

    @property
    def RULES(self) -> tuple[Rule[Any], ...]:
        """The rules of thumb, in the order that they are taught."""

    def player(self, rules: Sequence[Rule[Any]], /) -> Player:
        """A fresh player for one game, who knows only these of the rules."""
