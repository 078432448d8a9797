"""A puzzle, a question or a guess game: the screen draws its attempt, and decides nothing."""

from __future__ import annotations

from functools import partial
from html import escape

from ...formats import words
from ...formats.pictures import frames
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Move, Step
from ...model.variants import family_of
from ...storage.autosave import Autosave
from ...training.exercises.attempt import Attempt
from ...training.exercises.exercise import Reply
from ...training.puzzles.mining import TITLES
from ..jobs import Task
from ..lesson_links import lesson_link
from ..protocol import messages
from ..protocol.trainer import LessonLink
from ..protocol.views import Common, ExerciseView, Outcome
from .live import SEARCH_SECONDS, LiveScreen
from .screen import Stage

THEME = "Theme"  # a tag, where the title does not name it


class ExerciseScreen(LiveScreen):
    way_back = "Back to the puzzle"

    def __init__(self, stage: Stage, attempt: Attempt, autosave: Autosave | None = None) -> None:
        super().__init__(stage, attempt, autosave)
        attempt.is_shown = attempt.is_stale = True
        self._takes_moves = self.exercise.form in ("move", "guess")
        self.on(messages.Retry, lambda _: attempt.retry())
        self.on(messages.Answer, self._answer)
        self.on(messages.Reveal, self._reveal, "reveal")

    @property
    def _reply(self) -> Reply | None:
        """None until the step has been judged."""
        return self.attempt.replies.get(self.game.node) if self.exercise.is_ready else None

    @property
    def is_asking(self) -> bool:
        return self._reply is not None and self._reply.is_open

    @property
    def is_open(self) -> bool:
        return self._takes_moves and self.is_asking

    @property
    def can_hint(self) -> bool:
        return self.is_asking and (self._takes_moves or bool(self.authors_hint))

    def arrived(self) -> None:
        super().arrived()
        if self.game.node.parent and not self._takes_moves:  # Python has played on it
            self.game.goto(())

    def _outcome(self) -> Outcome:
        if (reply := self._reply) is None:
            return "refused" if self.attempt.refusal else "thinking"
        if reply.solved or not reply.accepted:
            return "solved" if reply.solved else "wrong"
        return "right" if reply.text or self.game.node.parent else ""

    def view(self, common: Common) -> ExerciseView:
        live, node, exercise = self.live_view(common), self.game.node, self.exercise
        reply = self._reply or Reply().saying(self.attempt.refusal or "Checking…")
        live["hasRedeal"] &= exercise.allows_redeal
        live["hasMerci"] &= self._takes_moves
        if self._takes_moves:
            live["frame"]["stock"] = words.stock(node.position, exercise.allows_redeal)
        if not exercise.is_ready and not self.attempt.refusal:
            live["working"] = "Checking that this can be solved…"
        if not live["advice"]["shapes"] and not (self._takes_moves and reply.solved):
            live["advice"]["shapes"] = frames.shapes(reply.explanation.shapes)
        return {
            **live,
            "mode": "exercise",
            "form": exercise.form,
            "choices": [*exercise.choices],
            "given": self.attempt.given,
            "reply": reply.text,
            "outcome": self._outcome(),
            "isAsking": self.is_asking,
            "canRetry": node.parent is not None,
            "canReveal": exercise.is_ready and (self._takes_moves or self.is_asking),
            "playout": frames.frames_along(self.game, node.position, reply.rest),
            "place": None,
            "leadIn": [],
            "next": "",
            "choice": None,
            "lesson": None if common["study"] else self._lesson(),
        }

    def fallback(self) -> str:
        choices = "".join(f"<li>{escape(choice)}</li>" for choice in self.exercise.choices)
        listed = f"<ol>{choices}</ol>" if choices else ""
        return f"<p><b>{escape(self.exercise.prompt)}</b></p>{listed}{super().fallback()}"

    def _lesson(self) -> LessonLink | None:
        """For the puzzle's theme, else for that of the last wrong move."""
        title, slips = self.game.tags.get("Title"), self.attempt.result.slips
        themes = [name for name, it in TITLES.items() if it == title] + [
            it.explanation.theme for it in slips[-1:]
        ]
        theme = self.game.tags.get(THEME) or next(filter(None, themes), "")
        family = family_of(self.game.rules)
        return (
            lesson_link(theme or "other", family[0].rules.name)
            if family and (theme or self.address)
            else None
        )

    def _answer(self, message: messages.Answer) -> None:
        if not self.is_asking:
            raise LucieError("this question takes no answer just now")
        self.attempt.answer(message.answer)

    def _reveal(self, _: messages.Reveal) -> None:
        def found(steps: list[Step]) -> None:
            answer = Game.from_position(start, self.game.deal)
            answer.tags["Title"] = "The solution"
            answer.annotate(f"{self.exercise.prompt} Step through one way to do it.")
            for step in steps:
                if isinstance(step, Move):
                    answer.annotate(arrows=[step])
                    answer.play(step)
                else:
                    answer.redeal(early=True)
            answer.goto(())
            with self.stage.batch():
                self.attempt.reveal()
                self.stage.go.replay(answer)

        if not self.exercise.is_ready:
            raise LucieError("there is no solution to show yet")
        if self.exercise.solution():
            self.attempt.reveal()
            return
        start = self.attempt.last_open.position
        task = Task(partial(self.exercise.revealing, start), SEARCH_SECONDS)
        self.jobs.start("task", task, found, "Finding the solution…", at_once=True)
