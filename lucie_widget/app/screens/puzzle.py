"""A position with a goal, which answers each move."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from html import escape
from typing import Protocol

from ...analysis.work import Budget, Work
from ...coach.hints import Hint
from ...formats import words
from ...formats.pictures import frames
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Move, Step
from ...model.notes import NO_NOTE, Note
from ...model.position import Position
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.exercises import Answer, Exercise
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Choice, Common, Outcome, PuzzleView
from .live import SEARCH_SECONDS, LiveScreen
from .screen import Stage, error_sentence

_AT_THE_START = Answer(True, False)
_UNCHECKED = Answer.saying(True, False, "That move could not be checked. Play on.")


class Series(Protocol):
    """Puzzles that come one after another."""

    @property
    def next_label(self) -> str: ...

    def choice(self) -> Choice | None: ...

    def serve(self, message: messages.Next) -> None: ...


class PuzzleScreen(LiveScreen):
    """`notes` are an author's, by position: their hints come first, their comments are replies.

    `proof` is what remains of proving the goal. No move is taken until it is done.
    """

    way_back = "Back to the puzzle"

    def __init__(
        self,
        stage: Stage,
        game: Game,
        exercise: Exercise,
        autosave: Autosave | None = None,
        notes: Mapping[Position, Note] | None = None,
        series: Series | None = None,
        proof: Task[None] | None = None,
    ) -> None:
        super().__init__(stage, game, autosave)
        self._exercise, self._notes, self._series = exercise, notes or {}, series
        self._proof, self._refusal = proof, ""
        self._answers = {game.root: _AT_THE_START}
        self.on(messages.Retry, self._retry)
        self.on(messages.Reveal, self._reveal, "reveal")
        if series:
            self.on(messages.Next, series.serve, is_timely=False)

    def open(self) -> None:
        super().open()
        self._opened_at = self.game.node
        if self._proof:
            label = "Checking that this puzzle can be solved…"
            self.jobs.start("proof", self._proof, self._proved, label, failed=self._refuse)

    def _proved(self, _: None) -> None:
        with self.stage.batch():
            self._proof = None
            self.arrived(self._opened_at)

    def _refuse(self, error: Exception) -> None:
        with self.stage.batch():
            if isinstance(error, LucieError):
                self._refusal = error_sentence(error)
            else:
                self._refusal = "The goal could not be checked."
                self.stage.report(error)

    @property
    def is_open(self) -> bool:
        return self._outcome(self.game.node) in ("", "right")

    def _outcome(self, node: Node) -> Outcome:
        answer = None if self._proof else self._answers.get(node)
        if answer is None:
            return "refused" if self._refusal else "thinking"
        if answer is _AT_THE_START:
            return ""
        return "solved" if answer.solved else "right" if answer.accepted else "wrong"

    def view(self, common: Common) -> PuzzleView:
        live, node = self.live_view(common), self.game.node
        answer = self._answers.get(node)
        live["hasRedeal"] &= self._exercise.allows_redeal
        live["frame"]["stock"] = words.stock(node.position, self._exercise.allows_redeal)
        if answer and not live["advice"]["text"] and not answer.accepted:
            live["advice"]["shapes"] = frames.shapes(answer.explanation.shapes)
        return {
            **live,
            "mode": "puzzle",
            "prompt": self._exercise.prompt,
            "reply": self._refusal or (answer.text if answer else "Checking…"),
            "outcome": self._outcome(node),
            "playout": frames.frames_along(self.game, node.position, answer.rest if answer else ()),
            "canRetry": node.parent is not None,
            "next": self._series.next_label if self._series else "",
            "choice": self._series.choice() if self._series else None,
        }

    def fallback(self) -> str:
        return f"<p><b>{escape(self._exercise.prompt)}</b></p>{super().fallback()}"

    def advising(self, budget: Budget) -> Work[Hint]:
        return self._exercise.advising(self.game.position, budget)

    def authors_hint(self) -> str:
        return self._notes.get(self.game.position, NO_NOTE).hint

    def arrived(self, previous: Node | None) -> None:
        def unchecked(error: Exception) -> None:
            self._answers[node] = _UNCHECKED
            self.stage.report(error)

        self.jobs.drop("answer", "task")
        node = self.game.node
        self._answers.setdefault(self.game.root, _AT_THE_START)
        if node.parent is None or node.move is None or self._proof:
            return
        is_a_try = previous is not None and previous.depth < node.depth
        done = partial(self._answered, node, is_a_try)
        earlier = self._answers.get(node.parent)
        if earlier and (earlier.solved or not earlier.accepted):  # Python played on past the end
            self._answers[node] = replace(earlier, rest=())
        elif node in self._answers:
            done(self._answers[node])
        else:
            answering = partial(self._exercise.answering, node.parent.position, node.move)
            task = Task(answering, SEARCH_SECONDS)
            self.jobs.start("answer", task, done, at_once=True, failed=unchecked)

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

    def _retry(self, _: messages.Retry) -> None:
        """Take back a wrong move, or else start again."""
        if self._outcome(self.game.node) == "wrong":
            self.game.undo()
        else:
            self.game.goto(())

    def _reveal(self, _: messages.Reveal) -> None:
        if self._proof:
            raise LucieError("there is no solution to show yet")
        line = self.game.node.line()
        start = next(node for node in reversed(line) if self._outcome(node) in ("", "right"))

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
                if self.game.tags.get("Solved") != "yes":
                    self.game.tags["Revealed"] = "yes"
                self.stage.go.replay(answer)

        task = Task(partial(self._exercise.revealing, start.position), SEARCH_SECONDS)
        self.jobs.start("task", task, found, "Finding the solution…", at_once=True)
