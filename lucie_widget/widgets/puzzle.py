"""A position with a goal."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

import traitlets

from ..analysis.work import Budget, finish
from ..app.screens.live import tally
from ..app.screens.puzzle import PuzzleScreen
from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position, Status
from ..model.tree import Node
from ..storage.autosave import Autosave
from ..training.exercises import exercise_for
from .shell import Shell, game_of

_SECONDS_TO_PROVE_THE_GOAL = 20
_TAGS_OF_A_TRY = ("Attempts", "Solved", "Revealed", "Hints", "Undos")


class Puzzle(Shell):
    """A goal on a position: "win", "free 9S", "score 48" or "redeal"; by default the Goal tag's.

    Every move that keeps the goal within reach is accepted. `attempts` counts the wrong moves and
    the solution. With `autosave` the attempts are kept as a record, to hand in.
    """

    solved = traitlets.Bool(read_only=True)
    attempts = traitlets.Int(read_only=True)

    def __init__(
        self,
        game: Game | Position,
        goal: str | None = None,
        prompt: str | None = None,
        autosave: str | os.PathLike[str] | None = None,
        *,
        hide: Iterable[str] = (),
        **widget_options: Any,
    ) -> None:
        source = game_of(game)
        goal = source.tags.get("Goal") if goal is None else goal
        if goal is None:
            raise LucieError('a puzzle needs a goal, such as goal="win", or a game with a Goal tag')
        start = _start_of(source, goal)
        exercise = exercise_for(start.position, goal)
        finish(exercise.preparing(Budget(_SECONDS_TO_PROVE_THE_GOAL)))
        exercise.prompt = str(prompt or source.tags.get("Prompt") or exercise.prompt)
        self._game = Game.from_position(start.position, source.deal)
        kept = {name: text for name, text in source.tags.items() if name not in _TAGS_OF_A_TRY}
        self._game.tags.update(kept, Goal=exercise.goal)
        file = None if autosave is None else Autosave(autosave)
        if file:
            file.continued(self._game)
        notes = {node.position: node.note for node in reversed([*start.walk()])}
        super().__init__(hide, **widget_options)
        self._stage.push(PuzzleScreen(self._stage, self._game, exercise, file, notes))

    @property
    def game(self) -> Game:
        """The attempts so far. A move played on it is answered like one made on the page."""
        return self._game

    def _mirror(self) -> None:
        tags = self._game.tags
        self._set_traits(solved=tags.get("Solved") == "yes", attempts=tally(self._game, "Attempts"))


def _start_of(game: Game, goal: str) -> Node:
    """The current step; but a record that ends in its own solution is set from its start."""
    is_over = game.status in (Status.WON, Status.LOST) or game.node.move == "redeal" == goal
    is_met = exercise_for(game.position, goal).is_met(game.position)
    return game.root if is_over or is_met else game.node
