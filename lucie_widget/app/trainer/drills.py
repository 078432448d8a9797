"""Puzzles whose results are kept: one's own mistakes, and fresh ones at one's level."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from ...analysis.work import Budget, Work
from ...model.deals import random_number
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.moves import Move
from ...training.exercises import Exercise, exercise_for
from ...training.history import plan
from ...training.history.entries import Drilled, Entry, Outcome, Repeated
from ...training.history.schedule import Due
from ...training.history.tries import identity
from ...training.improving import Improving
from ...training.puzzles import finding_puzzle, themes_of
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Choice, Common, PuzzleView
from ..screens.live import SEARCH_SECONDS
from ..screens.puzzle import PuzzleScreen, Series
from .tab import Page

Posed = tuple[Game, Exercise, Callable[[Outcome], Entry]]


class Scored(PuzzleScreen):
    """The first wrong move, reveal or solution is the result, whatever follows."""

    def __init__(self, base: Page, series: Series, posed: Posed) -> None:
        game, exercise, self._entry = posed
        super().__init__(base.stage, game, exercise, series=series)
        self._learner, self._is_scored = base.learner, False

    def settle(self) -> None:
        super().settle()
        tags = self.game.tags
        if not self._is_scored and tags.keys() & {"Attempts", "Revealed"}:
            self._is_scored = True
            is_solved = tags.get("Solved") == "yes"
            outcome: Outcome = "hinted" if "Hints" in tags else "clean"
            self._learner.log(self._entry(outcome if is_solved else "failed"))

    def view(self, common: Common) -> PuzzleView:
        return super().view({**common, "alarm": self._learner.problem})


def _serve(
    base: Page, series: Series, posing: Callable[[Budget], Work[Posed]], seconds: float
) -> None:
    stage = base.stage

    def show(posed: Posed) -> None:
        stage.show(Scored(base, series, posed), stage.screens.index(base) + 1)

    label = "Setting up the puzzle…"
    stage.screens[-1].jobs.start("task", Task(posing, seconds), show, label, at_once=True)


class Repeats:
    """Today's mistakes. One that is passed over stays due."""

    def __init__(self, base: Page) -> None:
        self._base, self._served = base, 0
        self._due = plan.repeats_on(base.learner.ledger, base.learner.today).left

    @property
    def next_label(self) -> str:
        return "Next mistake" if self._served < len(self._due) else "Done"

    def choice(self) -> None:
        return None

    def serve(self, _: messages.Next) -> None:
        if self._served == len(self._due):
            self._base.stage.return_to(self._base)
        else:
            _serve(self._base, self, partial(self._posing, self._due[self._served]), SEARCH_SECONDS)

    def _posing(self, due: Due, budget: Budget) -> Work[Posed]:
        game, wrong = due.posed()
        game.play(wrong) if isinstance(wrong, Move) else game.redeal(early=True)
        exercise = Improving(game.node)
        yield from exercise.preparing(budget)
        swapped = " The suits and fans have been swapped." * bool(due.repeats)
        exercise.prompt = f"You went wrong here. Find a better way.{swapped}"
        game = Game.from_position(exercise.start)
        self._served += 1
        game.tags["Title"] = f"Mistake {self._served} of {len(self._due)}"
        return game, exercise, lambda it: Repeated(self._base.learner.at, due.mistake.card, it)


class Fresh:
    """New puzzles. With a `count` they end; without, the learner may pick the theme and level."""

    def __init__(self, base: Page, variant: str, theme: str, count: int = 0) -> None:
        self._base, self._variant, self._theme, self._count = base, variant, theme, count
        self._level = self._served = 0
        self._is_level_picked = False

    @property
    def next_label(self) -> str:
        return "Done" if 0 < self._count <= self._served else "Next puzzle"

    def choice(self) -> Choice | None:
        themes = [*themes_of(self._variant).items()]
        choice: Choice = {"themes": themes, "theme": self._theme, "difficulty": self._level}
        return None if self._count else choice

    def serve(self, message: messages.Next) -> None:
        if 0 < self._count <= self._served:
            self._base.stage.return_to(self._base)
            return
        asked = messages.Next() if self._count else message
        theme = self._theme if asked.theme is None else asked.theme
        if theme not in themes_of(self._variant):
            raise LucieError(f"{quoted(theme)} is not a theme of this game")
        level = self._level if asked.difficulty is None else asked.difficulty
        is_picked = theme == self._theme and (self._is_level_picked or level != self._level)
        if not is_picked:
            level = plan.level_for(self._base.learner.ledger, self._variant, theme)
        _serve(self._base, self, partial(self._posing, theme, level, is_picked), math.inf)

    def _posing(self, theme: str, level: int, is_picked: bool, budget: Budget) -> Work[Posed]:
        game = yield from finding_puzzle(theme, level, random_number(), self._variant)
        exercise = exercise_for(game.position, game.tags["Goal"])
        yield from exercise.preparing(budget)
        self._theme, self._level, self._is_level_picked = theme, level, is_picked
        self._served += 1
        if self._count:
            game.tags["Title"] = f"Puzzle {self._served} of {self._count}"
        facts = identity(game), self._variant, theme, level
        return game, exercise, lambda it: Drilled(self._base.learner.at, *facts, it)
