"""Which screen each of the `Routes` leads to."""

from __future__ import annotations

from ..model.game import Game
from ..model.tree import Node
from .protocol import messages
from .screens import coaching
from .screens.play import PlayScreen
from .screens.replay import ReplayScreen
from .screens.screen import Screen, Stage
from .screens.series import Mistakes, Practice


class Navigation:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def replay(self, game: Game) -> None:
        self._push(ReplayScreen(self._stage, game))

    def play(self, game: Game) -> None:
        self._push(PlayScreen(self._stage, game, coaching.Settings(), is_borrowed=True))

    def practise(self) -> None:
        Practice(self._stage.screens[-1]).serve(messages.Next())

    def learn(self, mistakes: list[Node]) -> None:
        Mistakes(self._stage.screens[-1], mistakes).serve(messages.Next())

    def _push(self, screen: Screen) -> None:
        self._stage.show(screen, len(self._stage.screens))
