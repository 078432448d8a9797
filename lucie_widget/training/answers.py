"""What every exercise offers, and the answer that it gives to a move."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace

from ..analysis.work import Budget, Work
from ..coach.analyst import Analyst
from ..coach.beats import Beat, Explanation, cards_of
from ..coach.hints import Hint, advising
from ..model.cards import Card
from ..model.moves import Move, Step
from ..model.position import Position
from .house_rules import house_rules


@dataclass(frozen=True)
class Answer:
    """The reply to a move. `rest` is what a solved puzzle leaves for the board to play out."""

    accepted: bool
    solved: bool
    explanation: Explanation = field(default_factory=Explanation)
    rest: tuple[Move, ...] = ()

    @classmethod
    def saying(cls, accepted: bool, solved: bool, *beats: Beat | str) -> Answer:
        told = (Beat(beat) if isinstance(beat, str) else beat for beat in beats)
        return cls(accepted, solved, Explanation(tuple(told)))

    @property
    def text(self) -> str:
        return str(self.explanation)

    @property
    def marks(self) -> tuple[Card, ...]:
        """The cards to light."""
        return cards_of(self.explanation.shapes)

    def with_remark(self, text: str) -> Answer:
        """This reply, with an author's comment added."""
        told = replace(self.explanation, beats=(*self.explanation.beats, Beat(text)))
        return replace(self, explanation=told) if text else self


class Exercise(ABC):
    """`goal` is as the Goal tag has it."""

    goal = ""
    _prompt = ""
    allows_redeal = True

    def __init__(self, start: Position) -> None:
        self.start = start
        self._analyst = Analyst()

    @property
    def prompt(self) -> str:
        """The task, then any house rule that it is set under."""
        rules = house_rules(self.start.rules)
        return self._prompt if rules in self._prompt else f"{self._prompt} {rules}"

    @prompt.setter
    def prompt(self, text: str) -> None:
        self._prompt = text

    def preparing(self, budget: Budget) -> Work[None]:
        """Raise `LucieError` unless the goal is proved possible."""
        yield

    def is_met(self, position: Position) -> bool:
        return False

    @abstractmethod
    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Answer]: ...

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        return advising(position, budget, self._analyst)

    def revealing(self, position: Position, budget: Budget) -> Work[list[Step]]:
        """The steps that the hints lead through."""
        steps: list[Step] = []
        while not self.is_met(position):
            step = (yield from self.advising(position, budget)).step
            steps += [step] if step else []
            if not isinstance(step, Move):
                break
            position = position.after(step)
            yield
        return steps
