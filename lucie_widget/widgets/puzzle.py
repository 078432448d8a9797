"""A position with a goal."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import traitlets

from ..app.screens.exercise import ExerciseScreen
from ..app.session import Session
from ..app.starting import start_puzzle
from ..formats.file_names import FilePath
from ..model.game import Game
from ..model.position import Position
from .shell import Shell


class Puzzle(Shell):
    """A goal on a position: "win", "free 9S", "score 48" or "redeal"; by default the Goal tag's.

    It may also be "fewest free 9S", or a question: "point dead", "chance", "choose Yes | *No".
    Every move that keeps the goal within reach is accepted. `attempts` counts the wrong moves and
    the solution. With `autosave` the attempts are kept as a record, to hand in.

    >>> game = lucie.Game.from_layout("KC 9S QS / KS KD TS / JS", redeals_left=0)
    >>> puzzle = lucie.Puzzle(game, "free 9S")
    >>> puzzle.solved, puzzle.attempts
    (False, 0)
    """

    solved = traitlets.Bool(read_only=True)
    attempts = traitlets.Int(read_only=True)

    def __init__(
        self,
        game: Game | Position,
        goal: str | None = None,
        prompt: str | None = None,
        autosave: FilePath | None = None,
        *,
        hide: Iterable[str] | None = (),
        **widget_options: Any,
    ) -> None:
        def start(session: Session, file: str | None) -> None:
            start_puzzle(session, game, goal, prompt, file)

        super().__init__(start, hide, autosave, widget_options)

    @property
    def game(self) -> Game:
        """The attempts so far. A move played on it is answered like one made on the page."""
        return self._game

    def _public_traits(self) -> dict[str, object]:
        screen = self._session.screens[0]
        assert isinstance(screen, ExerciseScreen)
        self._game, result = screen.game, screen.attempt.result
        return {"solved": result.is_met, "attempts": result.attempts}
