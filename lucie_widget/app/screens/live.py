"""A table that can be played on, for games and puzzles alike."""

from __future__ import annotations

from abc import abstractmethod

from ...analysis.work import Budget, Work
from ...coach.glance import sweep
from ...coach.hints import Hint
from ...formats import words
from ...formats.pictures import frames
from ...formats.pictures.frames import Json
from ...model.errors import IllegalMoveError, LucieError
from ...model.game import Game
from ...model.moves import Move, parse_move
from ...model.tree import Node
from ...storage.autosave import Autosave
from ..messages import Handler, Message
from ..session import Stage
from . import options
from .screen import Screen

SEARCH_SECONDS = 4
_LOOKING = "Looking for a hint…"


def tally(game: Game, tag: str) -> int:
    text = game.tags.get(tag, "")
    return int(text) if text.isdecimal() and len(text) < 10 else 0


class LiveScreen(Screen):
    def __init__(self, stage: Stage, game: Game, autosave: Autosave | None = None) -> None:
        super().__init__(stage, game)
        self.autosave = autosave
        self._shown: Node | None = None
        self._is_unsaved = False
        self._hint: Hint | None = None
        self._hints_given = 0
        self.handlers |= {
            "move": Handler(self._move),
            "explain": Handler(self._explain),
            "redeal": Handler(self._redeal, "redeal"),
            "finish": Handler(self._finish, "finish"),
            "hint": Handler(self._give_hint, "hint"),
        }

    def open(self) -> None:
        self._stop_listening = self.game._listen(self._game_changed)
        if self.autosave:
            self.autosave.start(self.game)

    def close(self) -> None:
        self._stop_listening()
        super().close()

    def _game_changed(self, edited: bool) -> None:
        with self.stage.batch():
            self._is_unsaved = True
            self.stage.recorded()
            if self.game.node is not self._shown:
                self.stage.moved()
                self.stage.return_to(self)
                self.jobs.drop("hint")
                self._hint, self._hints_given = None, 0
            elif edited:
                self.heading = words.heading(self.game)

    def settle(self) -> None:
        if self.game.node is not self._shown:
            previous, self._shown = self._shown, self.game.node
            self.working = ""
            self.arrived(previous)
        if self._is_unsaved and self.autosave:
            self.autosave.write(self.game)
        self._is_unsaved = False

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

    @property
    def alarm(self) -> str:
        return self.autosave.problem if self.autosave else ""

    def view(self) -> Json:
        game = self.game
        return {
            **super().view(),
            **options.offered(game.position, self.is_open, "merci" not in self.stage.hidden),
            "frame": frames.frame(game, game.node),
            "advice": self._advice(),
        }

    def count(self, tag: str) -> None:
        """Add one to a tag that tells a teacher how the game was played."""
        self.game.tags[tag] = tally(self.game, tag) + 1

    def _check_open(self) -> None:
        if not self.is_open:
            raise LucieError("no move can be made just now")

    def _move(self, message: Message) -> None:
        self._check_open()
        move = parse_move(message.get("move", str))
        if move.merci and "merci" in self.stage.hidden:
            raise LucieError("this board does not offer the merci")
        self.game.play(move)

    def _explain(self, message: Message) -> None:
        if self.is_open:
            raise IllegalMoveError(options.why_not(self.game.position, message.get("about", str)))

    def _redeal(self, message: Message) -> None:
        self._check_open()
        layout = message.get("layout", str) if "layout" in message else None
        self.game.redeal(early=True, layout=layout)

    def _finish(self, _: Message) -> None:
        self._check_open()
        if not options.can_finish(self.game.position):
            raise LucieError("some cards must still be moved out of the way")
        for move in sweep(self.game.position):
            self.game.play(move)

    def _give_hint(self, _: Message) -> None:
        self._check_open()
        if self._hint:
            self._hints_given = min(self._hints_given + 1, len(self._hint.texts))
            return
        if self.working == _LOOKING:  # an impatient second press must not start the search again
            return

        def found(hint: Hint) -> None:
            with self.stage.batch():
                self.show_hint(hint.after_remark(self.authors_hint()), 1)

        self.working = _LOOKING
        self.jobs.start("hint", self.advising, SEARCH_SECONDS, found, at_once=True)

    def show_hint(self, hint: Hint, given: int) -> None:
        self.count("Hints")  # first, since a change to the game may clear the hint
        self._hint, self._hints_given, self.working = hint, given, ""

    def _advice(self) -> Json:
        if not self._hint:
            return {"text": "", "arrows": [], "marks": []}
        texts, step = self._hint.texts, self._hint.step
        to_come = len(texts) - self._hints_given
        move = step if isinstance(step, Move) else None
        return {
            "text": texts[self._hints_given - 1],
            "arrows": [str(move)] if move and not to_come else [],
            "marks": [str(move.card)] if move and to_come <= 1 else [],
        }
