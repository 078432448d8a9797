"""Which screen each of the `Routes` leads to."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..coach.analyst import Analyst
from ..coach.beats import Explanation
from ..coach.explain import explaining_deal
from ..model.game import Game
from ..model.moves import Step
from ..model.position import Position
from ..model.tree import Node
from .jobs import Task
from .screens import coaching
from .screens.explanation import ExplanationScreen
from .screens.mistakes import Mistakes
from .screens.play import PlayScreen
from .screens.practice import Practice
from .screens.replay import ReplayScreen
from .screens.screen import Screen, Stage

_SECONDS_TO_EXPLAIN = 6


class Navigation:
    """It keeps each series, so that a learner who leaves one comes back to the same place."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._practice = Practice(stage)
        self._lessons: dict[tuple[tuple[Position, Step | None], ...], Mistakes] = {}

    def replay(self, game: Game) -> None:
        self._push(ReplayScreen(self._stage, game))

    def play(self, game: Game) -> None:
        self._push(PlayScreen(self._stage, game, coaching.Settings(), is_borrowed=True))

    def explain(self, position: Position, analyst: Analyst, shown: Callable[[], None]) -> None:
        def found(explanation: Explanation) -> None:
            with self._stage.batch():
                shown()
                self._push(ExplanationScreen(self._stage, explanation, base))

        base = self._stage.screens[-1]
        task = Task(partial(explaining_deal, position, analyst=analyst), _SECONDS_TO_EXPLAIN)
        base.jobs.start("task", task, found, "Working out the plan…", at_once=True)

    def practise(self) -> None:
        self._practice.begin()

    def learn(self, mistakes: list[Node]) -> None:
        key = tuple((node.position, node.move) for node in mistakes)
        self._lessons.setdefault(key, Mistakes(self._stage, mistakes)).begin()

    def _push(self, screen: Screen) -> None:
        self._stage.show(screen, len(self._stage.screens))
