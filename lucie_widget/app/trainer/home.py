"""The Trainer's tabs. Each in turn is the session's first screen."""

from __future__ import annotations

from collections.abc import Callable

from ...model.game import Game
from ...model.rules import VARIANTS
from ...training.history.journal import Clock
from ..navigation import Navigation
from ..protocol.trainer import TabName
from ..screens.coaching import Settings
from ..screens.screen import Screen, Stage
from .hand import Hand
from .learner import Learner
from .playing import PlayTab, Table
from .practice import PracticeTab
from .progress import ProgressTab
from .tab import Tabs
from .today import TodayTab

_SCREENS: dict[TabName, Callable[[Tabs], Screen]] = {
    "today": TodayTab,
    "play": PlayTab,
    "practice": PracticeTab,
    "progress": ProgressTab,
}


class Home:
    def __init__(self, stage: Stage, clock: Clock | None) -> None:
        self.stage = stage
        self.learner = Learner(stage, clock)
        self.hand = Hand(self.learner)
        self.variant = ""
        self.tab: TabName = "today"

    def open(self) -> None:
        with self.stage.batch(from_python=True):
            self.turn_to("play" if self.hand.is_under_way else "today")
            self.hand.catch_up()
            self.stage.notice = self.hand.notice

    def turn_to(self, tab: TabName) -> None:
        self.hand.autosave.flush()  # the session saves only for the screens that it shows
        self.tab = tab
        self.stage.show(_SCREENS[tab](self), 0)

    def play(self, game: Game) -> None:
        with self.stage.batch():
            notice = self.hand.take(game)
            if game.rules.name in VARIANTS and self.variant:
                self.variant = game.rules.name
            self.turn_to("play")
            self.stage.notice = notice


class HomeNavigation(Navigation):
    def __init__(self, home: Home) -> None:
        super().__init__(home.stage)
        self._home = home

    def play(self, game: Game) -> None:
        self._push(Table(self._home, game, Settings()))
