"""Learn from your mistakes: each error of a game as a puzzle, and then how they went."""

from __future__ import annotations

from ...coach.wording import counted
from ...model.errors import LucieError
from ...model.game import Game
from ...model.tree import Node
from ...training.improving import Improving
from ...training.tries import tally
from ..jobs import Task
from ..protocol import messages
from .live import SEARCH_SECONDS
from .puzzle import PuzzleScreen
from .screen import Screen, Stage


class Mistakes:
    _base: Screen

    def __init__(self, stage: Stage, mistakes: list[Node]) -> None:
        self._stage, self._mistakes = stage, mistakes
        self._puzzles: list[tuple[Game, Improving]] = []  # those met so far, with their tries

    @property
    def next_label(self) -> str:
        return "Next mistake" if len(self._puzzles) < len(self._mistakes) else "See how you did"

    def choice(self) -> None:
        return None

    def begin(self) -> None:
        """Over the screen on top, at the mistake that was left."""
        if not self._mistakes:
            raise LucieError("this game has no mistake to learn from")
        self._base = self._stage.screens[-1]
        if self._puzzles:
            self._show()
        else:
            self.serve(messages.Next())

    def serve(self, message: messages.Next) -> None:
        def prepared(_: None) -> None:
            game = Game.from_position(exercise.start, self._base.game.deal)
            game.tags["Title"] = f"Mistake {len(self._puzzles) + 1} of {len(self._mistakes)}"
            self._puzzles.append((game, exercise))
            self._show()

        if len(self._puzzles) == len(self._mistakes):
            self._stage.return_to(self._base)
            self._stage.notice, self._puzzles = self._summary(), []
            return
        exercise = Improving(self._mistakes[len(self._puzzles)])
        task = Task(exercise.preparing, SEARCH_SECONDS)
        self._stage.screens[-1].jobs.start("task", task, prepared, "Setting it up…", at_once=True)

    def _show(self) -> None:
        screen = PuzzleScreen(self._stage, *self._puzzles[-1], series=self)
        self._stage.show(screen, self._stage.screens.index(self._base) + 1)

    def _summary(self) -> str:
        games = [game for game, _ in self._puzzles]
        right = sum(_is_put_right(game) for game in games)
        parts = [
            f"Move {node.depth}: {_result(game)}."
            for node, game in zip(self._mistakes, games, strict=True)
        ]
        return " ".join([f"You put right {right} of {counted(len(games), 'mistake')}.", *parts])


def _is_put_right(game: Game) -> bool:
    return "Solved" in game.tags and "Revealed" not in game.tags


def _result(game: Game) -> str:
    if not _is_put_right(game):
        return "the answer was shown" if "Revealed" in game.tags else "still to find"
    tries = tally(game, "Attempts")
    found = "found at once" if tries == 1 else f"found in {tries} tries"
    return f"{found}, with a hint" if "Hints" in game.tags else found
