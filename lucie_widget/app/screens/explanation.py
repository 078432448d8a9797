"""A plan or a knot, beat by beat on the table. The page steps through it by itself."""

from __future__ import annotations

from ...coach.beats import Explanation
from ...formats.pictures import frames
from ...formats.record.records import record_of
from ...heuristics.features import played
from ...model.game import Game
from ...model.tree import Node
from ..protocol.views import Beat, Common, ExplainView
from .screen import Screen, Stage


class ExplanationScreen(Screen):
    """Its game is the explanation's own, to be shared. `base` is the screen that is explained."""

    def __init__(self, stage: Stage, explanation: Explanation, base: Screen) -> None:
        super().__init__(stage, explanation.game)
        self.heading = base.heading
        self.address = f"explain\n{record_of(Game.from_position(self.game.root.position))}"
        self._beats: list[Beat] = []
        start = end = self.game.root.position
        for beat, path in zip(explanation.beats, explanation.paths, strict=True):
            position = played(start, path)
            # Drawn on the base's table, so that no fan changes its place.
            frame = frames.frame(base.game, Node(position))
            frame["shapes"], frame["said"] = frames.shapes(beat.shapes), ""
            moves = frames.frames_along(base.game, position, beat.moves)
            self._beats.append({"text": beat.text, "frame": frame, "moves": moves})
            end = played(position, beat.moves)
        if last := self._beats[-1]["moves"]:
            text = f"That is {end.score} of 52 home." if end.cards else "Every card is home."
            self._beats.append({"text": text, "frame": last[-1], "moves": []})

    def view(self, common: Common) -> ExplainView:
        return {**common, "mode": "explain", "beats": self._beats}
