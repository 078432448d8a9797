"""What a rule of thumb is, what the rules advise, and what a game's module provides."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from ..model.cards import for_deck
from ..model.moves import REDEAL, Move, Step
from ..model.position import Position

Code = TypeVar("Code")

Player = Callable[[Position], Move | str]


@dataclass(frozen=True)
class Rule(Generic[Code]):
    """A sentence for the table, and the code that follows it, in a form that its game chooses.

    A rule that says what not to do has `forbids`, which needs no other move to compare with.
    """

    name: str
    title: str = field(repr=False)
    sentence: str
    code: Code = field(repr=False)
    forbids: Callable[[Position, Move], bool] | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True)
class Advice:
    """What the rules of thumb choose. They may be wrong: nothing here is proved.

    `moves` is the choice, with any moves that make way for it. `rule` decided, and is None where
    there was no choice. `struck` gives the rule that strikes out each other move, less those that
    the rules like as well. `weighed` counts the candidates that a person would have to picture.
    """

    position: Position = field(repr=False)
    moves: tuple[Move, ...]
    rule: Rule[Any] | None = None
    struck: Mapping[Move, Rule[Any]] = field(default_factory=dict)
    weighed: int = 0

    @property
    def move(self) -> Step | None:
        """The move to make now: "redeal" if they find none, or None with no redeal left."""
        if self.moves:
            return self.moves[0]
        return REDEAL if self.position.redeals_left and self.position.cards else None

    def __str__(self) -> str:
        line = ", then ".join(move.label for move in self.moves)
        lines = [f"The rules of thumb play {line}." if line else _NO_MOVE[self.move]]
        for rule in dict.fromkeys([*filter(None, [self.rule]), *self.struck.values()]):
            out = ", ".join(move.label for move, by in self.struck.items() if by == rule)
            lines.append(f"{rule} That strikes out {out}." if out else str(rule))
        return for_deck("\n".join(lines), self.position.rules.top_rank)

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(str(self))


_NO_MOVE: dict[Step | None, str] = {
    REDEAL: "The rules of thumb find no move to make, so they redeal.",
    None: "The rules of thumb find no move to make.",
}


class Course(Protocol):
    """A game's module."""

    @property
    def RULES(self) -> tuple[Rule[Any], ...]:
        """The rules of thumb, in the order that they are taught."""

    def advice(self, rules: Sequence[Rule[Any]], position: Position, /) -> Advice:
        """By only these of the rules."""

    def player(self, rules: Sequence[Rule[Any]], /) -> Player:
        """A fresh player for one game, who follows that advice."""


class Follower:
    """Plays as advised. `weighed` has a count for each choice made."""

    def __init__(self, advice: Callable[[Position], Advice]) -> None:
        self._advice = advice
        self._plan: list[Move] = []
        self.weighed: list[int] = []

    def __call__(self, position: Position) -> Move | str:
        self._plan = self._plan or self._until_a_card_is_home(position)
        return self._plan.pop(0) if self._plan else REDEAL

    def _until_a_card_is_home(self, position: Position) -> list[Move]:
        """Less any moves that only lead back to where they began, which would end a simulation."""
        plan: list[Move] = []
        passed, asked, score = [position], {position}, position.score
        while position.score == score and (advice := self._advice(position)).moves:
            self.weighed += [advice.weighed] * bool(advice.weighed)
            if not position.rules.reversible:
                return [*advice.moves]
            for move in advice.moves:
                plan.append(move)
                passed.append(position := position.after(move))
                made = passed.index(position)
                del plan[made:], passed[made + 1 :]
            if position in asked:  # with a rule left out, they may go round
                break
            asked.add(position)
        return plan
