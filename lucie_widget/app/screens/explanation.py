"""A plan or a knot on the table, by beat or by move. The page steps through it by itself."""

from __future__ import annotations

from ...coach.beats import Beat, Explanation, better
from ...formats.pictures import frames
from ...formats.record.records import record_of
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import HOME, Move
from ...model.tree import Node
from ..protocol import messages
from ..protocol.views import Common, ExplainPage, ExplainView
from .screen import Screen, Stage

_MOST_NUMBERED = 4  # arrows, beside the one for the next move


class ExplanationScreen(Screen):
    """Its game is the explanation's own, to be shared. `base` is the screen that is explained."""

    def __init__(self, stage: Stage, explanation: Explanation, base: Screen, start: int) -> None:
        super().__init__(stage, explanation.game)
        self.heading, self._base = base.heading, base
        self._node = Node(self.game.root.position)
        self._record = record_of(Game.from_position(self._node.position))
        self._pages: list[ExplainPage] = []
        self._steps: list[Node] = []  # of each page
        for number, beat in enumerate(explanation.beats):
            if [step.text for step in beat.steps] != [beat.text]:
                self._add(number, beat, beat.moves)
            for step in beat.steps:
                self._add(number, step, step.moves)
                for made, move in enumerate(step.moves, 1):
                    self._node = Node(self._node.position.after(move), self._node, move)
                    if rest := step.moves[made:]:
                        self._pages[-1]["runsOn"] = move.target == HOME
                        self._add(number, Beat(step.text), rest)
        if explanation.beats[-1].moves:
            end = self._node.position
            text = (
                f"That is {end.score} of {len(end.rules.deck)} home."
                if end.cards
                else "Every card is home."
            )
            self._add(len(explanation.beats), Beat(text), ())
        self._start = min(start, len(self._pages) - 1)
        self._note_place(self._start)
        self.on(messages.At, lambda it: self._note_place(it.step), refuse_if_stale=False)
        self.on(messages.PlayFrom, self._take_over, "play-from-here", refuse_if_stale=False)

    def view(self, common: Common) -> ExplainView:
        return {**common, "mode": "explain", "pages": self._pages, "start": self._start}

    def _note_place(self, page: int) -> None:
        self.address = f"explain\n{max(0, page)}\n{self._record}"

    def _add(self, number: int, told: Beat, moves: tuple[Move, ...]) -> None:
        # Drawn on the base's table, so that no fan changes its place.
        frame = frames.frame(self._base.game, self._node)
        frame["shapes"] = frames.shapes(told.drawn(*map(better, moves[:1])).shapes)
        later = [move for move in moves[1:] if move.target != HOME][:_MOST_NUMBERED]
        for order, shape in enumerate(frames.shapes(map(better, later)), 2):
            frame["shapes"].append({**shape, "number": order})
        is_knot = not moves and any(shape.role == "wait" for shape in told.shapes)
        self._steps.append(self._node)
        self._pages.append(
            {"text": told.text, "frame": frame, "beat": number, "isKnot": is_knot, "runsOn": False}
        )

    def _take_over(self, message: messages.PlayFrom) -> None:
        if not 0 <= message.step < len(self._steps):
            raise LucieError("that step is not part of this explanation")
        game = self._base.game_to_play()
        for node in self._steps[message.step].line()[1:]:
            assert isinstance(node.move, Move)
            game.play(node.move)
