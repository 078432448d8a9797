"""Which screen each of the `Routes` leads to."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..analysis.work import Budget, finish
from ..coach.analyst import Analyst
from ..coach.beats import Explanation
from ..coach.plans.explain import explaining_deal
from ..formats.record.records import loads
from ..formats.record.tags import find_place
from ..formats.words import rules_title
from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position
from ..model.variants import family_of
from .board.coaching import CoachSettings
from .jobs import Task
from .protocol import messages
from .screens.explanation import ExplanationScreen
from .screens.play import PlayScreen
from .screens.replay import ReplayScreen
from .screens.screen import Screen, Stage
from .screens.series import Mistakes, Practice, Series

_SECONDS_TO_EXPLAIN = 6


class Navigation:
    """`series` makes each kind of series from the words of a puzzle's name."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._practised: dict[str, Practice] = {}  # so that each game keeps its theme and level
        self.series: dict[str, Callable[..., Series]] = {
            kind.word: partial(kind, stage) for kind in (Practice, Mistakes)
        }

    def replay(self, game: Game, step: int = 0) -> None:
        self._push(ReplayScreen(self._stage, game, step))

    def play(self, game: Game, draft: str) -> None:
        self._push(PlayScreen(self._stage, game, CoachSettings(), draft=draft))

    def explain(self, position: Position, analyst: Analyst, shown: Callable[[], None]) -> None:
        def found(explanation: Explanation) -> None:
            with self._stage.batch():
                shown()
                self.tell(explanation)

        base = self._stage.screens[-1]
        task = Task(partial(explaining_deal, position, analyst=analyst), _SECONDS_TO_EXPLAIN)
        base.jobs.start("task", task, found, "Working out the plan…", at_once=True)

    def tell(self, explanation: Explanation, start: int = 0) -> None:
        self._push(ExplanationScreen(self._stage, explanation, self._stage.screens[-1], start))

    def practise(self) -> None:
        """House rules are practised as the game whose cards move in the same way."""
        rules = self._stage.screens[-1].game.rules
        if not (family := family_of(rules)):
            raise LucieError(
                f"there are no puzzles for {rules_title(rules)}: its cards move as in no named game"
            )
        name = family[0].rules.name
        practice = self._practised.setdefault(name, Practice(self._stage, name))
        practice.base = self._stage.screens[-1]
        practice.serve(messages.Next())

    def learn(self) -> None:
        Mistakes(self._stage).begin()

    def reopen(self, address: str) -> None:
        stage, (kind, _, rest) = self._stage, address.partition("\n")
        top = stage.screens[-1]
        if kind == "puzzle" and rest in stage.puzzles:
            word, *words = rest.split()
            self.series[word](*words).show(rest)
        elif kind == "replay":
            place, _, record = rest.partition("\n")
            self._push(screen := ReplayScreen(stage, loads(record)))
            screen.go_to(find_place(place, screen.game.root))
        elif kind == "explain":
            page, _, record = rest.partition("\n")
            telling = explaining_deal(
                loads(record).position, Budget(_SECONDS_TO_EXPLAIN), Analyst()
            )
            self.tell(finish(telling), int(page))
        elif kind == "play" and isinstance(top, ReplayScreen):
            top.play_from_here(is_asked_for=False)

    def _push(self, screen: Screen) -> None:
        self._stage.show(screen, len(self._stage.screens))
