"""Lesson 1's first exercises, for someone who has never played."""

from __future__ import annotations

from ...analysis.work import at_once
from ...course import lessons
from ...storage.documents import load_all
from ..protocol import messages
from ..screens.exercise import THEME
from ..screens.screen import Stage
from ..screens.series import Series


class FirstSteps(Series):
    word = "learn"

    def __init__(self, stage: Stage, shown: str = "0") -> None:
        super().__init__(stage)
        self._games, self._shown = load_all(lessons.source() / lessons.FIRST_STUDY), int(shown)

    @property
    def next_label(self) -> str:
        return "Next" if self._shown < len(self._games) else "Done"

    def serve(self, _: messages.Next) -> None:
        if self._shown == len(self._games):
            self.stage.return_to(self.base)
            self.stage.notice = "Those are the two moves. When you are stuck in a game, Redeal."
            return
        game, self._shown = self._games[self._shown], self._shown + 1
        game.tags["Title"] = f"{self._shown} of {len(self._games)}: {game.tags['Title']}"
        game.tags[THEME] = "moves"
        self.pose(f"{self.word} {self._shown}", lambda: at_once(lambda: game))
