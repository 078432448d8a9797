"""A live game, with its coach and its move list."""

from __future__ import annotations

from functools import partial

from ...analysis.solution import Reach, Score
from ...analysis.solve import reaching
from ...analysis.winnable import finding_winnable
from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.hints import Hint, advising, hint_for
from ...coach.review import Review, reviewing
from ...formats.pictures import frames
from ...formats.pictures.frames import Json
from ...model.errors import LucieError
from ...model.game import Game
from ...model.position import Status
from ...model.tree import Node
from ...storage.autosave import Autosave
from ..messages import Handler, Message
from ..session import Stage
from . import coaching, new_game
from .authoring import authoring
from .live import SEARCH_SECONDS, LiveScreen
from .series import Practice

_REVIEW_SECONDS = 20
_WINNABLE_SECONDS = 30


class PlayScreen(LiveScreen):
    way_back = "Back to the game"

    def __init__(
        self, stage: Stage, game: Game, coach: coaching.Settings, autosave: Autosave | None = None
    ) -> None:
        super().__init__(stage, game, autosave)
        self.coach = coach
        self._analyst = Analyst()
        self._findings = coaching.Findings()
        self._is_dead_end = False
        self._has_real_cards = False
        self.handlers |= authoring(game, self.step_named) | {
            "undo": Handler(lambda _: self._go_to(game.node.parent or game.root), "undo"),
            "redo": Handler(lambda _: self._go_to(game.node.onward or game.node), "redo"),
            "restart": Handler(lambda _: self._go_to(game.root), "restart"),
            "goto": Handler(lambda message: self._go_to(self.step_named(message)), "undo", False),
            "coach": Handler(self._switch_coach, "coach", timely=False),
            "coaching": Handler(self._set_coaching, timely=False),
            "show": Handler(self._show_better, "undo"),
            "review": Handler(self._review, "review"),
            "practice": Handler(lambda _: Practice(self).serve(), "practice"),
            "new": Handler(self._new_game, "new-game"),
        }

    def view(self) -> Json:
        view, node = super().view(), self.game.node
        view["can"] |= {"undo": node.parent is not None, "redo": node.onward is not None}
        if self._is_dead_end:
            then = " Redeal to go on." if node.position.redeals_left else ""
            view["frame"]["headline"] = f"No more cards can get home in this deal.{then}"
        return view | {
            "mode": "play",
            "step": frames.step(node, self.ids),
            "ownTitle": self.game.tags.get("Title", ""),
            "isOver": view["frame"]["status"] in (Status.WON, Status.LOST)
            or (self._is_dead_end and not node.position.redeals_left),
            "realCards": self._has_real_cards,
            "coach": self._findings.view(node, self.coach) if self.coach.on else None,
        }

    def menus(self) -> Json:
        return new_game.menus(self.game.rules)

    def advising(self, budget: Budget) -> Work[Hint]:
        return advising(self.game.position, budget, self._analyst)

    def arrived(self, previous: Node | None) -> None:
        self.jobs.drop()
        self._is_dead_end = False
        position = self.game.position
        # Where moves never run out, only a search can tell the player that the deal is over.
        if position.rules.reversible and position.status == Status.PLAYING:
            one_more = partial(reaching, position, Score(position.score + 1))
            self.jobs.start("dead end", one_more, SEARCH_SECONDS, self._found_reach)
        self.consult_coach()

    def _found_reach(self, reach: Reach) -> None:
        if reach.possible is False:
            self._is_dead_end = True
            self.stage.redraw()

    def consult_coach(self) -> None:
        self.jobs.drop("coach")
        self._findings = coaching.Findings()
        if self.coach.on:
            redraw = self.stage.redraw
            study = partial(
                self._findings.studying, self.game.node, self.coach, self._analyst, redraw
            )
            self.jobs.start("coach", study, coaching.SECONDS, lambda _: redraw())

    def replace_game(self, game: Game, has_real_cards: bool = False) -> None:
        if self.autosave:
            self.autosave.retire(self.game)
            self.autosave.write(game)
        screen = PlayScreen(self.stage, game, self.coach, self.autosave)
        screen._has_real_cards = has_real_cards
        self.stage.show(screen, self.stage.screens.index(self))

    def _go_to(self, node: Node) -> None:
        if node.depth < self.game.node.depth:
            self.count("Undos")
        if node is self.game.node.parent:
            self.game.undo()
        elif node is self.game.node.onward:
            self.game.redo()
        else:
            self.game.goto(node)

    def _switch_coach(self, message: Message) -> None:
        self.coach.on = message.get("on", bool)
        self.consult_coach()

    def _set_coaching(self, message: Message) -> None:
        self.coach.warn, self.coach.dim = message.get("warn", bool), message.get("dim", bool)
        self.consult_coach()

    def _show_better(self, _: Message) -> None:
        verdict, parent = self._findings.verdict, self.game.node.parent
        if not verdict or not verdict.better or not parent:
            raise LucieError("the coach has no better move to show")
        self._go_to(parent)
        line = verdict.line
        hint = hint_for(parent.position, line) if line else Hint.saying("Redeal now.")
        self.show_hint(hint, len(hint.texts))

    def _review(self, _: Message) -> None:
        from .replay import ReplayScreen  # which in turn offers a live game

        def done(review: Review) -> None:
            self.working = ""
            self.stage.push(ReplayScreen(self.stage, review.game))

        self.working = "Reviewing the game…"
        self.jobs.start("task", partial(reviewing, self.game), _REVIEW_SECONDS, done)

    def _new_game(self, message: Message) -> None:
        rules = new_game.rules_asked(message, self.game.rules)
        if not message.get("winnable", bool, False):
            game = new_game.game_asked(message, rules)
            self.replace_game(game, has_real_cards="text" in message and not game.is_numbered)
            return

        def found(number: int | None) -> None:
            self.working = ""
            with self.stage.answering():
                if number is None:
                    raise LucieError("no winnable deal was found in time; try again")
                self.replace_game(Game(rules, number))
                self.stage.notice = "This deal can be won with no redeal."

        self.working = "Looking for a winnable deal…"
        self.jobs.start("task", partial(finding_winnable, rules), _WINNABLE_SECONDS, found)
