"""A position with a goal, which answers each move."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from ...analysis.work import Budget, Work
from ...coach.hints import Hint
from ...formats import words
from ...formats.pictures.frames import Json
from ...model.game import Game
from ...model.moves import Move, Step
from ...model.notes import NO_NOTE, Note
from ...model.position import Position
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.exercises import Answer, Exercise
from ..messages import Handler, Message
from ..session import Stage
from .live import SEARCH_SECONDS, LiveScreen

if TYPE_CHECKING:
    from .series import Series

_AT_THE_START = Answer(True, False)


class PuzzleScreen(LiveScreen):
    """`notes` are an author's, by position: their hints come first, their comments are replies."""

    way_back = "Back to the puzzle"

    def __init__(
        self,
        stage: Stage,
        game: Game,
        exercise: Exercise,
        autosave: Autosave | None = None,
        notes: Mapping[Position, Note] | None = None,
        series: Series | None = None,
    ) -> None:
        super().__init__(stage, game, autosave)
        self._exercise, self._notes, self._series = exercise, notes or {}, series
        self._answers = {game.root: _AT_THE_START}
        self.handlers |= {"retry": Handler(self._retry), "reveal": Handler(self._reveal, "reveal")}
        if series:
            self.handlers["next"] = Handler(series.serve, timely=False)

    @property
    def is_open(self) -> bool:
        answer = self._answers.get(self.game.node)
        return answer is not None and answer.accepted and not answer.solved

    def view(self) -> Json:
        view, node = super().view(), self.game.node
        answer = self._answers.get(node)
        view["has"]["redeal"] &= self._exercise.allows_redeal
        view["frame"]["stock"] = words.stock(node.position, self._exercise.allows_redeal)
        view["can"] |= {"retry": node.parent is not None, "hint": self.is_open}
        if answer and not answer.accepted:
            view["advice"]["marks"] = [str(card) for card in answer.marks]
        return view | {
            "mode": "puzzle",
            "prompt": self._exercise.prompt,
            "reply": answer.text if answer else "Checking…",
            "outcome": _outcome(answer),
            **(self._series.view() if self._series else {"next": "", "choice": None}),
        }

    def fallback(self) -> str:
        return f"<p><b>{escape(self._exercise.prompt)}</b></p>{super().fallback()}"

    def advising(self, budget: Budget) -> Work[Hint]:
        return self._exercise.advising(self.game.position, budget)

    def authors_hint(self) -> str:
        return self._notes.get(self.game.position, NO_NOTE).hint

    def arrived(self, previous: Node | None) -> None:
        self.jobs.drop()
        node = self.game.node
        if node.parent is None or node.move is None:
            return
        is_a_try = previous is not None and previous.depth < node.depth
        done = partial(self._answered, node, is_a_try)
        earlier = self._answers.get(node.parent)
        if earlier and not earlier.accepted:  # Python played on past a wrong move
            self._answers[node] = earlier
        elif node in self._answers:
            done(self._answers[node])
        else:
            answering = partial(self._exercise.answering, node.parent.position, node.move)
            self.jobs.start("answer", answering, SEARCH_SECONDS, done, at_once=True)

    def _answered(self, node: Node, is_a_try: bool, answer: Answer) -> None:
        with self.stage.batch():
            comment = self._notes.get(node.position, NO_NOTE).comment
            if comment and node not in self._answers:
                answer = answer.with_remark(comment)
            self._answers[node] = answer
            is_over = answer.solved or not answer.accepted
            if is_a_try and is_over:
                self.game.annotate(answer.text, glyph="!" if answer.solved else "?")
            if is_a_try and is_over and self.game.tags.get("Solved") != "yes":
                self.count("Attempts")
                if answer.solved:
                    self.game.tags["Solved"] = "yes"
                    self.game.promote()

    def _retry(self, _: Message) -> None:
        """Take back a wrong move, or else start again."""
        if _outcome(self._answers.get(self.game.node)) == "wrong":
            self.game.undo()
        else:
            self.game.goto(())

    def _reveal(self, _: Message) -> None:
        from .replay import ReplayScreen  # which in turn offers puzzles

        line = self.game.node.line()
        start = next(
            node for node in reversed(line) if _outcome(self._answers.get(node)) in ("", "right")
        )

        def found(steps: list[Step]) -> None:
            answer = Game.from_position(start.position, self.game.deal)
            answer.tags["Title"] = "The solution"
            answer.annotate(f"{self._exercise.prompt} Step through one way to do it.")
            for step in steps:
                if isinstance(step, Move):
                    answer.annotate(arrows=[step])
                    answer.play(step)
                else:
                    answer.redeal(early=True)
            with self.stage.batch():
                self.working = ""
                if self.game.tags.get("Solved") != "yes":
                    self.game.tags["Revealed"] = "yes"
                self.stage.push(ReplayScreen(self.stage, answer))

        self.working = "Finding the solution…"
        revealing = partial(self._exercise.revealing, start.position)
        self.jobs.start("task", revealing, SEARCH_SECONDS, found, at_once=True)


def _outcome(answer: Answer | None) -> str:
    if answer is None:
        return "thinking"
    if answer is _AT_THE_START:
        return ""
    return "solved" if answer.solved else "right" if answer.accepted else "wrong"
