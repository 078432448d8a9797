"""A table that can be played on, for games and puzzles alike."""

from __future__ import annotations

import re

from ...analysis.work import Budget, Work
from ...coach.plans.hints import Hint
from ...formats import words
from ...formats.layout.layouts import read_fans
from ...formats.pictures import frames
from ...model.cards import parse_card
from ...model.deals import redeal_as, redeal_objection, shuffled_redeal
from ...model.errors import IllegalMoveError, LucieError
from ...model.findings import Shape
from ...model.game import watch
from ...model.moves import parse_move
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.exercises.attempt import Attempt
from ...training.exercises.events import entries, joined_tags, remember, remembered
from ..board import options
from ..board.confirming import check_redeal
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, Live, Mark, ShownHint
from .screen import Screen, Stage

SEARCH_SECONDS = 4
_KEPT = re.compile(r"[\w .,]{0,200}", re.ASCII)


class LiveScreen(Screen):
    def __init__(self, stage: Stage, attempt: Attempt, autosave: Autosave | None = None) -> None:
        super().__init__(stage, attempt.game, autosave)
        self.attempt, self.exercise = attempt, attempt.exercise
        self._shown: Node | None = None  # as of the last view
        self._heard = self.game.node  # as of the last change
        self.hint: Hint | None = None
        self.highlights: tuple[Shape, ...] = ()  # drawn from Python, until the next move
        self.has_a_file = autosave is not None
        if autosave:
            autosave.joined_tags = joined_tags
        self.on(messages.Move, self._move)
        self.on(messages.Click, self._click, refuse_if_stale=False)
        self.on(messages.WhyNot, self._why_not)
        self.on(messages.Redeal, self._redeal, "redeal")
        self.on(messages.Finish, self._finish, "finish")
        self.on(messages.Hint, self._give_hint, "hint")
        self.on(messages.Remember, self._remember, refuse_if_stale=False)

    @property
    def is_kept(self) -> bool:
        return self.has_a_file or not (
            self.game.root.children or self.game.root.note.comment or entries(self.game)
        )

    def open(self) -> None:
        self._stop_watching = watch(self.game, self._game_changed)

    def close(self) -> str:
        self._stop_watching()
        return super().close()

    def _game_changed(self, edited: bool) -> None:
        with self.stage.batch(from_python=True):  # a message's own batch is already open
            if self.autosave:
                self.autosave.changed()
            self.stage.recorded()
            if self.game.node is not self._heard:
                self._heard = self.game.node
                self.stage.return_to(self)
                self.stage.moved()
                self.jobs.drop("hint")
                self.hint, self.highlights = None, ()
            if edited:
                self.heading = words.heading(self.game)

    def settle(self) -> None:
        self.stage.judge(self.attempt)
        if self.game.node is not self._shown:
            self._shown = self.game.node
            self.arrived()
        if self.attempt.hint_steps and self.can_hint and not self.hint:
            self._find_hint(is_asked_for=False)

    def arrived(self) -> None:
        """Called when the table comes to a new step."""
        self.jobs.drop("task")

    def advising(self, budget: Budget) -> Work[Hint]:
        return self.exercise.advising(self.game.position, budget)

    @property
    def authors_hint(self) -> str:
        return self.exercise.note_at(self.game.position).hint

    @property
    def can_hint(self) -> bool:
        return self.is_open and bool(self.game.position.cards)

    @property
    def is_open(self) -> bool:
        """Whether moves are taken."""
        return True

    def live_view(self, common: Common) -> Live:
        game, kept = self.game, remembered(self.game)
        offer = options.offered(game.position, self.is_open, "merci" not in self.stage.hidden)
        offer["canFinish"] &= self.exercise.allows_finish
        return {
            **common,
            **offer,
            "frame": frames.frame(game, game.node),
            "advice": self._advice(),
            "canHint": self.can_hint,
            "prompt": self.exercise.prompt,
            "mark": self.mark() if self.attempt.is_marked else None,
            "remembered": {name: kept.get(name, "") for name in ("picked", "kings")},
        }

    def mark(self) -> Mark | None:
        result = self.attempt.result
        return {
            "status": result.status,
            "wrong": len(result.slips),
            "hints": result.hints,
            "points": result.points,
            "worth": result.worth,
        }

    def check_open(self) -> None:
        if not self.is_open:
            raise LucieError("no move can be made just now")

    def _move(self, message: messages.Move) -> None:
        self.check_open()
        move = parse_move(message.move)
        if move.merci and "merci" in self.stage.hidden:
            raise LucieError("this board does not offer the merci")
        self.game.play(move)

    def _click(self, message: messages.Click) -> None:
        if self.stage.on_card:
            self.stage.on_card(parse_card(message.card))

    def _why_not(self, message: messages.WhyNot) -> None:
        if self.is_open:
            raise IllegalMoveError(options.why_not(self.game.position, message.about))

    def _redeal(self, message: messages.Redeal) -> None:
        self.check_open()
        position, fans = self.game.position, None
        if message.layout is not None and not redeal_objection(position, early=True):
            if not message.layout.strip():  # and not one that was typed here before
                fans = [*shuffled_redeal(position, self.game.deal).fans]
            else:
                fans = read_fans(message.layout, self.game.rules)
                redeal_as(position, fans)  # an error comes before a question
                if not message.sure:
                    check_redeal(fans, self.game.rules)
        self.game.redeal(early=True, layout=fans)

    def _finish(self, _: messages.Finish) -> None:
        self.check_open()
        if not self.exercise.allows_finish:
            raise LucieError("here each card is yours to move")
        if not options.can_finish(self.game.position):
            raise LucieError("some cards must still be moved out of the way")
        self.attempt.finish()

    def _remember(self, message: messages.Remember) -> None:
        if not _KEPT.fullmatch(message.value):
            raise LucieError("the page sent a message with no usable 'value'")
        remember(self.game, message.name, message.value)

    def _give_hint(self, _: messages.Hint) -> None:
        if not self.can_hint:
            raise LucieError("there is no hint just now")
        if self.hint:
            self.attempt.hint(min(self.attempt.hint_steps + 1, len(self.hint.beats)))
        else:
            self._find_hint(is_asked_for=True)

    def _find_hint(self, is_asked_for: bool) -> None:
        def found(hint: Hint) -> None:
            with self.stage.batch():
                self.hint = hint.after_remark(self.authors_hint)
                if is_asked_for:
                    self.attempt.hint(1)

        if "hint" not in self.jobs:  # an impatient second press must not start the search again
            task = Task(self.advising, SEARCH_SECONDS)
            self.jobs.start("hint", task, found, "Looking for a hint…", at_once=True)

    def _advice(self) -> ShownHint:
        if not self.hint or not self.can_hint:
            return {"text": "", "shapes": frames.shapes(self.highlights)}
        beat = self.hint.beats[: self.attempt.hint_steps][-1]
        return {"text": beat.text, "shapes": frames.shapes(beat.shapes + self.highlights)}
