"""A position with a question about it."""

from __future__ import annotations

from html import escape

from ...analysis.work import Budget, Work
from ...coach.hints import Hint
from ...formats.pictures import frames
from ...model.errors import LucieError
from ...model.game import Game
from ...model.notes import NO_NOTE, Note
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training import tries
from ...training.exercises import Answer
from ...training.questions import Question
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, Outcome, QuestionView
from .live import LiveScreen
from .screen import Stage, error_sentence


class QuestionScreen(LiveScreen):
    """`note` is the author's: its hint is given on request, and its comment follows the answer.

    `proof` is what remains of working out the answer. None is taken until it is done.
    """

    way_back = "Back to the question"

    def __init__(
        self,
        stage: Stage,
        game: Game,
        question: Question,
        autosave: Autosave | None = None,
        note: Note = NO_NOTE,
        proof: Task[None] | None = None,
    ) -> None:
        super().__init__(stage, game, autosave)
        self._question, self._note, self._proof = question, note, proof
        self._refusal = ""
        self.on(messages.Answer, self._take)
        self.on(messages.Hint, self._give_authors_hint, "hint")
        self.on(messages.Reveal, self._reveal, "reveal")

    def open(self) -> None:
        super().open()
        if self._proof:
            label = "Working out the answer…"
            self.jobs.start("proof", self._proof, self._proved, label, True, self._refuse)

    def _proved(self, _: None) -> None:
        with self.stage.batch():
            self._proof = None

    def _refuse(self, error: Exception) -> None:
        with self.stage.batch():
            if isinstance(error, LucieError):
                self._refusal = error_sentence(error)
            else:
                self._refusal = "The answer could not be worked out."
                self.stage.report(error)

    @property
    def is_open(self) -> bool:
        return False

    def arrived(self, previous: Node | None) -> None:
        if self.game.node is not self.game.root:  # Python has played on it
            self.game.goto(())

    def advising(self, budget: Budget) -> Work[Hint]:
        yield
        return Hint.saying(self._note.hint)

    def _standing(self) -> tuple[str, Outcome, Answer]:
        """The answer that stands, from the game's own record of them, and the reply to it."""
        if self._proof:
            outcome: Outcome = "refused" if self._refusal else "thinking"
            return "", outcome, Answer.saying(False, False, self._refusal)
        given, answer = "", Answer(True, False)
        for text in tries.answers(self.game):
            try:
                given = self._question.tidy(text)
            except LucieError:  # edited by hand
                continue
            if (answer := self._question.checked(given)).solved:
                return given, "solved", answer.with_remark(self._note.comment)
        if self.game.tags.get("Revealed") == "yes":
            shown = Answer.saying(True, False, self._question.solution())
            return given, "right", shown.with_remark(self._note.comment)
        return given, "" if answer.accepted else "wrong", answer

    def view(self, common: Common) -> QuestionView:
        live, (given, outcome, answer) = self.live_view(common), self._standing()
        is_asking = outcome in ("", "wrong")
        if not is_asking:
            live["advice"]["text"] = ""
        live["advice"]["shapes"] = frames.shapes(answer.explanation.shapes)
        live["frame"]["headline"] = ""
        return {
            **live,
            "hasRedeal": False,
            "hasMerci": False,
            "mode": "question",
            "form": self._question.form,
            "prompt": self._question.prompt,
            "choices": [*self._question.choices],
            "given": given,
            "reply": answer.text,
            "outcome": outcome,
            "isAsking": is_asking,
            "canRetry": False,
            "canHint": is_asking and bool(self._note.hint),
        }

    def fallback(self) -> str:
        choices = "".join(f"<li>{escape(choice)}</li>" for choice in self._question.choices)
        return (
            f"<p><b>{escape(self._question.prompt)}</b></p><ol>{choices}</ol>{super().fallback()}"
        )

    def _check_asking(self) -> None:
        if self._standing()[1] not in ("", "wrong"):
            raise LucieError("this question takes no answer just now")

    def _take(self, message: messages.Answer) -> None:
        self._check_asking()
        given = self._question.tidy(message.answer)
        if given == self._standing()[0]:  # as from a double click
            raise LucieError("that is the answer that you just gave")
        tries.note(self.game, f"answer {given}")
        self.count("Attempts")
        if self._question.checked(given).solved:
            self.game.tags["Solved"] = "yes"

    def _give_authors_hint(self, _: messages.Hint) -> None:
        self._check_asking()
        if self._note.hint and not self._hint:
            self.show_hint(Hint.saying(self._note.hint), 1)

    def _reveal(self, _: messages.Reveal) -> None:
        self._check_asking()
        self.game.tags["Revealed"] = "yes"
