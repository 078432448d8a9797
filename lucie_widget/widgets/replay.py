"""A game to step through."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import traitlets

from ..app.screens.replay import ReplayScreen
from ..app.starting import start_replay
from ..model.game import Game
from ..model.position import Position
from .shell import Shell


class Replay(Shell):
    """A copy of a game, with its comments and variations. Stepping needs no kernel.

    `step` counts moves along the line being shown; -1 is its end. `position` follows it, and
    `length` counts the moves of that line.

    >>> replay = lucie.Replay(lucie.loads('[Deal "1"] 7D-8D {Frees the Ace.} AH-F'), step=-1)
    >>> replay.step, replay.position.score
    (2, 1)
    """

    step = traitlets.Int().tag(sync=True)  # so that `jslink` takes it
    length = traitlets.Int(read_only=True)
    position = traitlets.Instance(Position, read_only=True)

    def __init__(
        self, game: Game, step: int = 0, *, hide: Iterable[str] | None = (), **widget_options: Any
    ) -> None:
        super().__init__(
            lambda session, _: start_replay(session, game, step), hide, None, widget_options
        )

    def _public_traits(self) -> dict[str, object]:
        screen = self._session.screens[0]
        assert isinstance(screen, ReplayScreen)
        self._screen = screen
        game = screen.game
        return {
            "step": game.node.depth,
            "length": screen.step_at(-1).depth,
            "position": game.position,
        }

    @traitlets.validate("step")
    def _check_step(self, proposal: dict[str, int]) -> int:
        return self._screen.step_at(proposal["value"]).depth

    @traitlets.observe("step")
    def _follow_step(self, _: object) -> None:
        if self._session.screens and self.step != self._screen.game.node.depth:
            self._screen.go_to(self._screen.step_at(self.step))
