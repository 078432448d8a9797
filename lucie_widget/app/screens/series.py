"""Puzzles served one after another: fresh ones for practice, or a game's own mistakes."""

from __future__ import annotations

import math

from ...analysis.work import Budget, Work
from ...model.deals import random_number
from ...model.game import Game
from ...model.tree import Node
from ...training.exercises import Exercise, exercise_for
from ...training.improving import Improving
from ...training.puzzles import THEMES, finding_puzzle
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Choice
from .puzzle import PuzzleScreen, Series
from .screen import Screen


def _show(series: Series, base: Screen, game: Game, exercise: Exercise) -> None:
    stage = base.stage
    stage.show(PuzzleScreen(stage, game, exercise, series=series), stage.screens.index(base) + 1)


class Practice:
    next_label = "Next puzzle"

    def __init__(self, base: Screen) -> None:
        self._base = base
        self._theme, self._difficulty = next(iter(THEMES)), 1

    def choice(self) -> Choice:
        themes = [(name, theme.title) for name, theme in THEMES.items()]
        return {"themes": themes, "theme": self._theme, "difficulty": self._difficulty}

    def serve(self, message: messages.Next) -> None:
        theme = self._theme if message.theme is None else message.theme
        difficulty = self._difficulty if message.difficulty is None else message.difficulty

        def finding(budget: Budget) -> Work[tuple[Game, Exercise]]:
            game = yield from finding_puzzle(theme, difficulty, random_number())
            exercise = exercise_for(game.position, game.tags["Goal"])
            yield from exercise.preparing(budget)
            return game, exercise

        def found(puzzle: tuple[Game, Exercise]) -> None:
            self._theme, self._difficulty = theme, difficulty
            _show(self, self._base, *puzzle)

        # The first slice runs now, so that a bad theme is refused with the message that asked.
        jobs = self._base.stage.screens[-1].jobs
        jobs.start("task", Task(finding, math.inf), found, "Looking for a puzzle…", at_once=True)


class Mistakes:
    def __init__(self, base: Screen, mistakes: list[Node]) -> None:
        self._base, self._mistakes, self._served = base, mistakes, 0

    @property
    def next_label(self) -> str:
        return "Next mistake" if self._served < len(self._mistakes) else ""

    def choice(self) -> None:
        return None

    def serve(self, message: messages.Next) -> None:
        if self._served < len(self._mistakes):
            exercise = Improving(self._mistakes[self._served])
            self._served += 1
            game = Game.from_position(exercise.start, self._base.game.deal)
            game.tags["Title"] = f"Mistake {self._served} of {len(self._mistakes)}"
            _show(self, self._base, game, exercise)
