"""A table that can be played on, for games and puzzles alike."""

from __future__ import annotations

from abc import abstractmethod

from ...analysis.work import Budget, Work
from ...coach.glance import sweep
from ...coach.hints import Hint
from ...formats import words
from ...formats.layout.layouts import read_fans
from ...formats.pictures import frames
from ...model.cards import DECK
from ...model.deals import redeal_as, redeal_objection
from ...model.errors import IllegalMoveError, LucieError
from ...model.game import Game, watch
from ...model.moves import parse_move
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.tries import tally
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Advice, Common, Live
from . import options
from .doubts import check_redeal
from .screen import Screen, Stage

SEARCH_SECONDS = 4


class LiveScreen(Screen):
    def __init__(self, stage: Stage, game: Game, autosave: Autosave | None = None) -> None:
        super().__init__(stage, game, autosave)
        self._shown: Node | None = None  # as of the last view
        self._heard = game.node  # as of the last change
        self.finishes: dict[Node, Node] = {}  # where Finish was pressed, and where it led
        self._hint: Hint | None = None
        self._hints_given = 0
        self.on(messages.Move, self._move)
        self.on(messages.WhyNot, self._why_not)
        self.on(messages.Redeal, self._redeal, "redeal")
        self.on(messages.Finish, self._finish, "finish")
        self.on(messages.Hint, self._give_hint, "hint")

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
                self._hint, self._hints_given = None, 0
            if edited:
                self.heading = words.heading(self.game)

    def settle(self) -> None:
        if self.game.node is not self._shown:
            previous, self._shown = self._shown, self.game.node
            self.arrived(previous)

    @abstractmethod
    def arrived(self, previous: Node | None) -> None:
        """Called when the table comes to a new step."""

    @abstractmethod
    def advising(self, budget: Budget) -> Work[Hint]: ...

    def authors_hint(self) -> str:
        return self.game.node.note.hint

    @property
    def is_open(self) -> bool:
        """Whether moves are taken."""
        return True

    def live_view(self, common: Common) -> Live:
        game = self.game
        return {
            **common,
            **options.offered(game.position, self.is_open, "merci" not in self.stage.hidden),
            "frame": frames.frame(game, game.node),
            "advice": self._advice(),
            "canHint": self.is_open and game.position.score < len(DECK),
        }

    def count(self, tag: str) -> None:
        """Add one to a tag that tells a teacher how the game was played."""
        self.game.tags[tag] = tally(self.game, tag) + 1

    def check_open(self) -> None:
        if not self.is_open:
            raise LucieError("no move can be made just now")

    def _move(self, message: messages.Move) -> None:
        self.check_open()
        move = parse_move(message.move)
        if move.merci and "merci" in self.stage.hidden:
            raise LucieError("this board does not offer the merci")
        self.game.play(move)

    def _why_not(self, message: messages.WhyNot) -> None:
        if self.is_open:
            raise IllegalMoveError(options.why_not(self.game.position, message.about))

    def _redeal(self, message: messages.Redeal) -> None:
        self.check_open()
        fans = None if message.layout is None else read_fans(message.layout)
        if fans and not message.sure and not redeal_objection(self.game.position, early=True):
            redeal_as(self.game.position, fans)  # an error comes before a doubt
            check_redeal(fans)
        self.game.redeal(early=True, layout=fans)

    def _finish(self, _: messages.Finish) -> None:
        self.check_open()
        if not options.can_finish(self.game.position):
            raise LucieError("some cards must still be moved out of the way")
        start = self.game.node
        for move in sweep(self.game.position):
            self.game.play(move)
        self.finishes[start] = self.game.node

    def _give_hint(self, _: messages.Hint) -> None:
        def found(hint: Hint) -> None:
            with self.stage.batch():
                self.show_hint(hint.after_remark(self.authors_hint()), 1)

        self.check_open()
        if self._hint:
            self._hints_given = min(self._hints_given + 1, len(self._hint.texts))
        elif "hint" not in self.jobs:  # an impatient second press must not start the search again
            task = Task(self.advising, SEARCH_SECONDS)
            self.jobs.start("hint", task, found, "Looking for a hint…", at_once=True)

    def show_hint(self, hint: Hint, given: int) -> None:
        self._hint, self._hints_given = hint, given
        self.count("Hints")

    def _advice(self) -> Advice:
        if not self._hint:
            return {"text": "", "shapes": []}
        beat = self._hint.beats[self._hints_given - 1]
        return {"text": beat.text, "shapes": frames.shapes(beat.shapes)}
