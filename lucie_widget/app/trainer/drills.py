"""Puzzles whose results are kept: one's own mistakes, and fresh ones at one's level."""

from __future__ import annotations

from functools import partial

from ...analysis.work import Work
from ...model.errors import LucieError
from ...model.game import Game
from ...training.exercises.attempt import Attempt
from ...training.exercises.own_mistake import posing
from ...training.history import plan
from ...training.history.entries import Drilled, Repeated
from ...training.history.outcomes import identity
from ...training.history.schedule import Due
from ..protocol import messages
from ..protocol.views import Choice
from ..screens.exercise import THEME
from ..screens.screen import Stage
from ..screens.series import Practice, Series
from .learner import Learner


class DueMistakes(Series):
    """One that is passed over stays due."""

    word = "repeat"

    def __init__(self, stage: Stage, learner: Learner, card: str = "", *_: str) -> None:
        super().__init__(stage)
        self._learner, left = learner, plan.repeats_on(learner.ledger, learner.today).left
        cards = [due.mistake.card for due in left]
        self._due = left[cards.index(card) + 1 :] if card in cards else left
        self._count = len(left)

    @property
    def next_label(self) -> str:
        return "Next mistake" if self._due else "Done"

    def serve(self, _: messages.Next) -> None:
        if not self._due:
            self.stage.return_to(self.base)
            return
        due = self._due.pop(0)
        self.pose(f"{self.word} {due.mistake.card} {due.repeats}", partial(self._posing, due))

    def _posing(self, due: Due) -> Work[Game]:
        start, wrong = due.posed()
        game = yield from posing(start.position, wrong, "Your move here was")
        game.tags["Prompt"] += " The suits and fans have been swapped." * bool(due.repeats)
        game.tags[THEME] = due.mistake.theme
        game.tags["Title"] = f"Mistake {self._count - len(self._due)} of {self._count}"
        return game

    def judged(self, name: str, attempt: Attempt) -> None:
        self._learner.log_once(attempt, partial(Repeated, self._learner.at, name.split()[1]))


class Drill(Practice):
    """The level follows the learner's results, until she picks one."""

    word, _is_level_picked = "drill", False

    def __init__(self, stage: Stage, learner: Learner, *words: str) -> None:
        super().__init__(stage, *words)
        self.learner = learner

    def level_for(self, theme: str, asked: int | None) -> int:
        level = super().level_for(theme, asked)
        self._is_level_picked = theme == self.theme and (
            self._is_level_picked or level != self.level
        )
        return (
            level
            if self._is_level_picked
            else plan.level_for(self.learner.ledger, self.variant, theme)
        )

    def judged(self, name: str, attempt: Attempt) -> None:
        _, variant, theme, level, _ = name.split()
        facts = self.learner.at, identity(attempt.game), variant, theme, int(level)
        self.learner.log_once(attempt, partial(Drilled, *facts))


class DailyDrill(Drill):
    """The day's few, which end."""

    word = "daily"

    @property
    def done(self) -> int:
        return plan.puzzles_on(self.learner.ledger, self.learner.today)

    @property
    def next_label(self) -> str:
        return "Next puzzle" if self.done < plan.PUZZLES_A_DAY else "Done"

    def choice(self) -> Choice | None:
        return None

    def serve(self, _: messages.Next) -> None:
        if self.done < plan.PUZZLES_A_DAY:
            super().serve(messages.Next())
        elif self.stage.screens[-1] is self.base:
            raise LucieError("today's puzzles are done; there are more under Practice")
        else:
            self.stage.return_to(self.base)

    def finding(self, theme: str, level: int, seed: int) -> Work[Game]:
        game = yield from super().finding(theme, level, seed)
        game.tags[THEME] = theme
        game.tags["Title"] = f"Puzzle {self.done + 1} of {plan.PUZZLES_A_DAY}"
        return game
