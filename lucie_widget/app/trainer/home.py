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
from .first_steps import FirstSteps
from .learner import Learner
from .playing import PlayTab, TrainerBoard
from .practice import PracticeTab
from .progress import ProgressTab
from .tab import TabHost
from .today import TodayTab

_CHOSEN, _WELCOMED = "chosen-game.txt", "welcomed.txt"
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
            self.stage.notice = self.current.notice

    def turn_to(self, tab: TabName) -> None:
        self.current.autosave.flush()  # the session saves only for the screens that it shows
        self.current.catch_up()
        self.tab = tab
        self.stage.show(_SCREENS[tab](self), 0)

    def choose(self, variant: str) -> None:
        self.variant = variant
        self._write(_CHOSEN, variant)

    @property
    def is_newcomer(self) -> bool:
        has_begun = self.learner.ledger.entries or self.current.is_under_way
        return not has_begun and self.stage.host.store.read(_WELCOMED) is None

    def end_welcome(self) -> None:
        self._write(_WELCOMED, "yes")

    def _write(self, name: str, text: str) -> None:
        store = self.stage.host.store
        with suppress(OSError):  # then it lasts only as long as the page
            store.write(name, text.encode(), store.read(name))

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
        self.series[FirstSteps.word] = partial(FirstSteps, home.stage)
        for kind in (DueMistakes, Drill, DailyDrill):
            self.series[kind.word] = partial(kind, home.stage, home.learner)

    def play(self, game: Game, draft: str) -> None:
        self._push(TrainerBoard(self._home, game, CoachSettings(), draft=draft))
