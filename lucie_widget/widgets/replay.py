"""A game to step through."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import traitlets

from ..app.screens.replay import ReplayScreen
from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.position import Position
from ..model.tree import Node
from .shell import Shell, game_of


class Replay(Shell):
    """A copy of a game, with its comments and variations. Stepping needs no kernel.

    `step` counts moves along the line being shown; -1 is its end. `position` follows it.
    """

    step = traitlets.Int()
    position = traitlets.Instance(Position, read_only=True)

    def __init__(
        self, game: Game, step: int = 0, *, hide: Iterable[str] = (), **widget_options: Any
    ) -> None:
        own = game_of(game).copy()
        start = _pick([*own.root.main_line()], step)
        super().__init__(hide, **widget_options)
        self._screen = ReplayScreen(self._stage, own, start)
        self._stage.push(self._screen)

    def _mirror(self) -> None:
        node = self._screen.game.node
        self._set_traits(step=node.depth, position=node.position)

    @traitlets.validate("step")
    def _check_step(self, proposal: dict[str, int]) -> int:
        return _pick(self._line(), proposal["value"]).depth

    @traitlets.observe("step")
    def _follow_step(self, _: object) -> None:
        if self.step != self._screen.game.node.depth:
            self._screen.go_to(self._line()[self.step])

    def _line(self) -> list[Node]:
        line = self._screen.game.node.line()
        while onward := line[-1].onward:
            line.append(onward)
        return line


def _pick(line: list[Node], step: int) -> Node:
    if not isinstance(step, int) or not -len(line) <= step < len(line):
        raise LucieError(f"this line has steps 0 to {len(line) - 1}, not {quoted(step)}")
    return line[step]
