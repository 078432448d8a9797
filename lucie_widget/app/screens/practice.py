"""Fresh puzzles for the game in play, one after another."""

from __future__ import annotations

import math

from ...analysis.work import Budget, Work
from ...model.deals import random_number
from ...model.game import Game
from ...model.rules import VARIANTS, Rules
from ...training.exercises import Exercise, exercise_for
from ...training.puzzles import finding_puzzle, themes_of
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Choice
from .puzzle import PuzzleScreen
from .screen import Screen, Stage


class Practice:
    next_label = "Next puzzle"
    _base: Screen
    _variant: str

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._chosen: dict[str, tuple[str, int]] = {}  # the theme and level for each game

    def begin(self) -> None:
        """Over the screen on top. House rules are practised as the game that they change."""
        self._base = self._stage.screens[-1]
        self._variant = VARIANTS.get(self._base.game.rules.name, Rules()).name
        self._chosen.setdefault(self._variant, (next(iter(themes_of(self._variant))), 1))
        self.serve(messages.Next())

    def choice(self) -> Choice:
        theme, level = self._chosen[self._variant]
        return {"themes": [*themes_of(self._variant).items()], "theme": theme, "difficulty": level}

    def serve(self, message: messages.Next) -> None:
        stage, (theme, level) = self._stage, self._chosen[self._variant]
        theme = theme if message.theme is None else message.theme
        level = level if message.difficulty is None else message.difficulty

        def finding(budget: Budget) -> Work[tuple[Game, Exercise]]:
            game = yield from finding_puzzle(theme, level, random_number(), self._variant)
            exercise = exercise_for(game.position, game.tags["Goal"])
            yield from exercise.preparing(budget)
            return game, exercise

        def found(puzzle: tuple[Game, Exercise]) -> None:
            self._chosen[self._variant] = theme, level
            screen = PuzzleScreen(stage, *puzzle, series=self)
            stage.show(screen, stage.screens.index(self._base) + 1)

        # The first slice runs now, so that a bad theme is refused with the message that asked.
        jobs = stage.screens[-1].jobs
        jobs.start("task", Task(finding, math.inf), found, "Looking for a puzzle…", at_once=True)
