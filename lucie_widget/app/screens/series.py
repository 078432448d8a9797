"""Puzzles served one after another: fresh ones for practice, or a game's own mistakes."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod

from ...analysis.work import Budget, Work
from ...formats.pictures.frames import Json
from ...model.deals import random_number
from ...model.game import Game
from ...model.tree import Node
from ...training.exercises import Exercise, Improving, exercise_for
from ...training.puzzles import THEMES, finding_puzzle
from ..messages import Message
from .puzzle import PuzzleScreen
from .screen import Screen


class Series(ABC):
    def __init__(self, base: Screen) -> None:
        self._base = base

    @abstractmethod
    def view(self) -> Json: ...

    @abstractmethod
    def serve(self, message: Message | None = None) -> None:
        """Show the next puzzle."""

    def _show(self, game: Game, exercise: Exercise) -> None:
        stage = self._base.stage
        screen = PuzzleScreen(stage, game, exercise, series=self)
        stage.show(screen, stage.screens.index(self._base) + 1)


class Practice(Series):
    def __init__(self, base: Screen) -> None:
        super().__init__(base)
        self._theme, self._difficulty = next(iter(THEMES)), 1

    def view(self) -> Json:
        themes = [(name, theme.title) for name, theme in THEMES.items()]
        choice = {"themes": themes, "theme": self._theme, "difficulty": self._difficulty}
        return {"next": "Next puzzle", "choice": choice}

    def serve(self, message: Message | None = None) -> None:
        theme = message.get("theme", str) if message else self._theme
        difficulty = message.get("difficulty", int) if message else self._difficulty
        waiting = self._base.stage.screens[-1]

        def finding(budget: Budget) -> Work[tuple[Game, Exercise]]:
            game = yield from finding_puzzle(theme, difficulty, random_number())
            exercise = exercise_for(game.position, game.tags["Goal"])
            yield from exercise.preparing(budget)
            return game, exercise

        def found(puzzle: tuple[Game, Exercise]) -> None:
            self._theme, self._difficulty, waiting.working = theme, difficulty, ""
            self._show(*puzzle)

        # The first slice runs now, so that a bad theme is refused with the message that asked.
        waiting.jobs.start("task", finding, math.inf, found, at_once=True)
        if waiting is self._base.stage.screens[-1]:
            waiting.working = "Looking for a puzzle…"


class Mistakes(Series):
    def __init__(self, base: Screen, mistakes: list[Node]) -> None:
        super().__init__(base)
        self._mistakes, self._served = mistakes, 0

    def view(self) -> Json:
        return {
            "next": "Next mistake" if self._served < len(self._mistakes) else "",
            "choice": None,
        }

    def serve(self, message: Message | None = None) -> None:
        if self._served < len(self._mistakes):
            exercise = Improving(self._mistakes[self._served])
            self._served += 1
            game = Game.from_position(exercise.start, self._base.game.deal)
            game.tags["Title"] = f"Mistake {self._served} of {len(self._mistakes)}"
            self._show(game, exercise)
