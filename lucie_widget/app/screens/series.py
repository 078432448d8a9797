"""Puzzles that come one after another: fresh ones, or the mistakes of a reviewed game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from ...analysis.work import Work, finish
from ...coach.reviews.review import mistakes
from ...coach.wording import counted
from ...model.deals import random_number
from ...model.errors import LucieError
from ...model.game import Game
from ...storage.merging import digest
from ...training.exercises.attempt import Attempt
from ...training.exercises.own_mistake import posing
from ...training.exercises.result import Result
from ...training.puzzles.finding import finding_choice, themes_of
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Choice, Common, ExerciseView
from .exercise import ExerciseScreen
from .screen import Stage


class Series(ABC):
    """It opens over the screen on top. A puzzle's name is the words that rebuild its series."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.base = stage, stage.screens[-1]

    @property
    @abstractmethod
    def next_label(self) -> str: ...

    @abstractmethod
    def serve(self, message: messages.Next) -> None:
        """Go on to the next puzzle, or end."""

    def choice(self) -> Choice | None:
        return None

    def judged(self, name: str, attempt: Attempt) -> None:  # noqa: B027 - optional
        """Called whenever a puzzle's result is brought up to date."""

    def pose(self, name: str, finding: Callable[[], Work[Game]]) -> None:
        def found(game: Game) -> None:
            self.stage.puzzles.keep(name, game)
            self.show(name)

        if name in self.stage.puzzles:
            self.show(name)
            return
        # The first slice runs now, so that a bad theme is refused with the message that asked.
        task, jobs = Task.of(finding()), self.stage.screens[-1].jobs
        jobs.start("task", task, found, "Setting up the puzzle…", at_once=True)

    def show(self, name: str) -> None:
        attempt = self.stage.puzzles[name]
        attempt.judged = partial(self.judged, name, attempt)
        self.stage.show(_InSeries(self, name, attempt), self.stage.screens.index(self.base) + 1)


class _InSeries(ExerciseScreen):
    def __init__(self, series: Series, name: str, attempt: Attempt) -> None:
        super().__init__(series.stage, attempt)
        self.has_a_file = series.stage.puzzles.is_lasting
        self._series, self.address = series, f"puzzle\n{name}"
        self.on(messages.Next, series.serve, refuse_if_stale=False)

    def view(self, common: Common) -> ExerciseView:
        series = self._series
        return {**super().view(common), "next": series.next_label, "choice": series.choice()}


class Practice(Series):
    word = "practice"

    def __init__(
        self, stage: Stage, variant: str, theme: str = "", level: str = "1", *_: str
    ) -> None:
        super().__init__(stage)
        self.variant, self.theme, self.level = (
            variant,
            theme or next(iter(themes_of(variant))),
            int(level),
        )

    @property
    def next_label(self) -> str:
        return "Next puzzle"

    def choice(self) -> Choice | None:
        themes = [*themes_of(self.variant).items()]
        return {"themes": themes, "theme": self.theme, "difficulty": self.level}

    def serve(self, message: messages.Next) -> None:
        theme = self.theme if message.theme is None else message.theme
        level, seed = self.level_for(theme, message.difficulty), random_number()
        self.pose(
            f"{self.word} {self.variant} {theme} {level} {seed}",
            partial(self.finding, theme, level, seed),
        )

    def level_for(self, theme: str, asked: int | None) -> int:
        return self.level if asked is None else asked

    def finding(self, theme: str, level: int, seed: int) -> Work[Game]:
        game = yield from finding_choice(theme, level, seed, self.variant)
        self.theme, self.level = theme, level
        return game


class Mistakes(Series):
    """Those of the replay that it opens over, and then how they went."""

    word = "mistake"

    def __init__(self, stage: Stage, *name: str) -> None:
        super().__init__(stage)
        self._nodes = mistakes(self.base.game)
        self._names = [
            f"{self.word} {digest(str(it.position), str(it.move))}" for it in self._nodes
        ]
        if not self._nodes:
            raise LucieError("this game has no mistake to learn from")
        met = [
            at
            for at, it in enumerate(self._names)
            if it in stage.puzzles and it.endswith(name or "")
        ]
        self._at = max(met, default=0)

    @property
    def next_label(self) -> str:
        return "Next mistake" if self._at + 1 < len(self._nodes) else "See how you did"

    def begin(self) -> None:
        """At the mistake that was left."""
        self.pose(self._names[self._at], self._posing)

    def serve(self, message: messages.Next) -> None:
        if self.stage.screens[-1].address.endswith(self._names[self._at]):
            self._at += 1
        if self._at < len(self._nodes):
            self.begin()
            return
        self.stage.return_to(self.base)
        results = [self._result(name) for name in self._names]
        right = sum(result.status == "solved" for result in results)
        told = (f"Move {n.depth}: {_told(it)}." for n, it in zip(self._nodes, results, strict=True))
        self.stage.notice = (
            f"You put right {right} of {counted(len(results), 'mistake')}. {' '.join(told)}"
        )
        self.stage.puzzles.forget(*self._names)

    def _result(self, name: str) -> Result:
        if name not in self.stage.puzzles:
            return Result("untouched")
        finish(self.stage.puzzles[name].judging())
        return self.stage.puzzles[name].result

    def _posing(self) -> Work[Game]:
        node = self._nodes[self._at]
        assert node.parent and node.move
        game = yield from posing(
            node.parent.position, node.move, f"Move {node.depth} was", self.base.game.deal
        )
        game.tags["Title"] = f"Mistake {self._at + 1} of {len(self._nodes)}"
        return game


def _told(result: Result) -> str:
    if result.status != "solved":
        return "the answer was shown" if result.status == "revealed" else "still to find"
    found = f"found in {result.attempts} tries" if result.slips else "found at once"
    return f"{found}, with a hint" if result.hints else found
