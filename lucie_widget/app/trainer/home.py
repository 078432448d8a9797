"""The Trainer's tabs. Each in turn is the session's first screen."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...model.game import Game
from ...model.rules import VARIANTS
from ...training.history.journal import Clock
from ..board.coaching import CoachSettings
from ..navigation import Navigation
from ..protocol.trainer import TabName
from ..screens.screen import Screen, Stage
from .current_game import CurrentGame
from .drills import DailyDrill, Drill, DueMistakes
from .learner import Learner
from .playing import PlayTab, TrainerBoard
from .practice import PracticeTab
from .progress import ProgressTab
from .tab import TabHost
from .today import TodayTab

_CHOSEN = "chosen-game.txt"
_SCREENS: dict[TabName, Callable[[TabHost], Screen]] = {
    "today": TodayTab,
    "play": PlayTab,
    "practice": PracticeTab,
    "progress": ProgressTab,
}


class TrainerHome:
    def __init__(self, stage: Stage, clock: Clock | None) -> None:
        self.stage = stage
        self.learner = Learner(stage, clock)
        self.current = CurrentGame(self.learner)
        self.variant = (stage.host.store.read(_CHOSEN) or b"").decode(errors="replace").strip()
        self.tab: TabName = "today"

    def open(self) -> None:
        with self.stage.batch(from_python=True):
            self.turn_to("play" if self.current.is_under_way else "today")
            self.current.catch_up()
            self.stage.notice = self.current.notice

    def turn_to(self, tab: TabName) -> None:
        self.current.autosave.flush()  # the session saves only for the screens that it shows
        self.tab = tab
        self.stage.show(_SCREENS[tab](self), 0)

    def choose(self, variant: str) -> None:
        self.variant, store = variant, self.stage.host.store
        with suppress(OSError):  # then it lasts only as long as the page
            store.write(_CHOSEN, variant.encode(), store.read(_CHOSEN))

    def play(self, game: Game) -> None:
        with self.stage.batch():
            notice = self.current.take(game)
            if game.rules.name in VARIANTS and self.variant:
                self.choose(game.rules.name)
            self.turn_to("play")
            self.stage.notice = notice


class HomeNavigation(Navigation):
    def __init__(self, home: TrainerHome) -> None:
        super().__init__(home.stage)
        self._home = home
        for kind in (DueMistakes, Drill, DailyDrill):
            self.series[kind.word] = partial(kind, home.stage, home.learner)

    def play(self, game: Game) -> None:
        self._push(TrainerBoard(self._home, game, CoachSettings()))
