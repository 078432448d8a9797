"""The screen for each kind of chapter."""

from __future__ import annotations

from ...model.errors import LucieError
from ...model.game import Game
from ...model.tree import Node
from ...training import tries
from ...training.goals import challenge_for
from ...training.studies.chapters import TYPED_REDEAL, Chapter
from ...training.studies.guessing import Guessing
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, PlayView
from ..screens.challenges import SECONDS_TO_PROVE_THE_GOAL, challenge_screen
from ..screens.coaching import Settings
from ..screens.guess import GuessScreen
from ..screens.play import PlayScreen
from ..screens.replay import ReplayScreen
from ..screens.screen import Screen, Stage


def screen_for(stage: Stage, chapter: Chapter, work: Game) -> Screen:
    if chapter.kind == "replay":
        return _Reading(stage, chapter.game.copy(), work)
    if chapter.kind == "play":
        return _Playing(stage, work, TYPED_REDEAL in chapter.allowed)
    if chapter.kind == "guess":
        return GuessScreen(stage, work, Guessing(chapter.game))
    challenge = challenge_for(chapter.start.position, chapter.goal)
    challenge.prompt = chapter.prompt
    proof = Task(challenge.preparing, SECONDS_TO_PROVE_THE_GOAL)
    return challenge_screen(stage, work, challenge, chapter.start, proof)


class _Reading(ReplayScreen):
    """It notes in `work` that the end was reached."""

    def __init__(self, stage: Stage, game: Game, work: Game) -> None:
        super().__init__(stage, game)
        self._work = work
        *_, self._end = game.root.main_line()

    def open(self) -> None:
        super().open()
        self._note_if_read()

    def go_to(self, node: Node, chooser: str = "") -> None:
        with self.stage.batch():
            super().go_to(node, chooser)
            self._note_if_read()

    def _note_if_read(self) -> None:
        if self.game.node is self._end and "read" not in tries.entries(self._work):
            tries.note(self._work, "read")
            self._work.tags["Solved"] = "yes"


class _Playing(PlayScreen):
    def __init__(self, stage: Stage, work: Game, may_type_redeals: bool) -> None:
        super().__init__(stage, work, Settings())
        self._may_type_redeals = may_type_redeals

    def close(self) -> str:
        super().close()
        self.stage.earlier.discard(self.game)  # the study keeps it
        return ""

    def view(self, common: Common) -> PlayView:
        view = super().view(common)
        view["realCards"] = view["canRedeal"] and self._may_type_redeals
        return view

    def _redeal(self, message: messages.Redeal) -> None:
        if message.layout is not None and not self._may_type_redeals:
            raise LucieError("this chapter does not allow a typed redeal")
        super()._redeal(message)
