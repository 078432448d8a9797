"""The screen for each form of exercise."""

from __future__ import annotations

from ...model.errors import LucieError
from ...training.exercises.attempt import Attempt
from ...training.exercises.exercise import TYPED_REDEAL
from ...training.studies.chapters import Chapter
from ..board.coaching import CoachSettings
from ..protocol import messages
from ..protocol.views import Common, Mark, PlayView
from ..screens.exercise import ExerciseScreen
from ..screens.guess import GuessScreen
from ..screens.live import LiveScreen
from ..screens.play import PlayScreen
from ..screens.replay import ReplayScreen
from ..screens.screen import Screen, Stage


def screen_for(stage: Stage, chapter: Chapter, attempt: Attempt) -> Screen:
    match attempt.exercise.form:
        case "read":
            return _Reading(stage, chapter, attempt)
        case "game":
            return _Playing(stage, attempt.game, CoachSettings(), attempt=attempt)
        case "guess":
            return GuessScreen(stage, attempt)
    return ExerciseScreen(stage, attempt)


class _Reading(ReplayScreen):
    """It tells the attempt when the end is reached."""

    def __init__(self, stage: Stage, chapter: Chapter, attempt: Attempt) -> None:
        super().__init__(stage, chapter.game.copy())
        self._attempt = attempt
        *_, self._end = self.game.root.main_line()

    def settle(self) -> None:
        if self.game.node is self._end:
            self._attempt.read()


class _Playing(PlayScreen):
    @property
    def authors_hint(self) -> str:
        return self.exercise.note_at(self.game.position).hint

    def close(self) -> str:
        return LiveScreen.close(self)  # the study keeps it

    def mark(self) -> Mark | None:
        """With no coach, a count of wrong moves would tell of each as it was made."""
        is_told = self._ending or self.attempt.result.is_over or "coach" not in self.stage.hidden
        return super().mark() if is_told else None

    def view(self, common: Common) -> PlayView:
        view, note = super().view(common), self.exercise.source.note.without_finding()
        view["realCards"] = view["canRedeal"] and TYPED_REDEAL in self.exercise.allowed
        if not self.game.node.parent:
            view["step"]["comment"] = (
                view["step"]["comment"].removeprefix(self.exercise.own_prompt).strip()
                or note.comment
            )
            view["frame"]["arrows"] += map(str, note.arrows)
            view["frame"]["marks"] += map(str, note.marks)
        return view

    def _redeal(self, message: messages.Redeal) -> None:
        if message.layout and TYPED_REDEAL not in self.exercise.allowed:
            raise LucieError("this chapter does not allow a typed redeal")
        super()._redeal(message)
