"""A live game, with its coach and its move list."""

from __future__ import annotations

from functools import partial

from ...analysis.solve import proving_dead_end
from ...analysis.winnable import finding_winnable
from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.beats import Explanation
from ...coach.plans.hints import Hint, advising, hint_for
from ...coach.reviews.review import reviewing
from ...coach.verdicts.decisions import decision
from ...formats.pictures import frames
from ...formats.record.records import record_of
from ...heuristics.player import advice_at
from ...model import deals
from ...model.errors import LucieError, error_sentence
from ...model.game import Game
from ...model.moves import REDEAL
from ...model.position import Status
from ...model.tree import end_of_redo, flatten
from ...storage.autosave import Autosave
from ...storage.merging import digest
from ...storage.saved import holds_work
from ...training.exercises.attempt import Attempt
from ...training.exercises.events import move_event
from ...training.exercises.playing import Playing
from ..board import coaching, drafts, ending, new_game, own_rules, ranked_moves
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, Draft, GameOver, Invented, PlayView, RankedMove
from .authoring import offer_authoring
from .live import SEARCH_SECONDS, LiveScreen
from .screen import Stage

_REVIEW_SECONDS = 20
_WINNABLE_SECONDS = 30


class PlayScreen(LiveScreen):
    """A game with no autosave may be a `draft`, kept under that name once it is changed."""

    way_back, address = "Back to the game", "play"

    def __init__(
        self,
        stage: Stage,
        game: Game,
        coach: coaching.CoachSettings,
        autosave: Autosave | None = None,
        draft: str = "",
        attempt: Attempt | None = None,
    ) -> None:
        super().__init__(stage, attempt or Attempt(Playing(game.root, "play"), game), autosave)
        self.coach = coach
        self.draft, self._unchanged = draft, _contents(game) if draft else None
        self.has_a_file |= bool(draft) and stage.drafts.is_lasting
        self._analyst = Analyst()
        self._findings: coaching.CoachFindings | None = None
        self._by_rules: list[RankedMove] | None = None
        self._is_dead_end = False
        self._ending: GameOver | None = None
        self._typed_fans: Draft | None = None
        self._invented: Invented | None = None
        offer_authoring(self)
        self.on(messages.Undo, self._undo, "undo")
        self.on(messages.Redo, self._redo, "redo")
        self.on(messages.Restart, lambda _: self.attempt.go_to(game.root), "restart")
        self.on(messages.Goto, self._jump, "undo", refuse_if_stale=False)
        self.on(messages.Coach, self._set_coach, refuse_if_stale=False)
        self.on(messages.Rank, self._set_rank, "ranking", refuse_if_stale=False)
        self.on(messages.AskRules, self._ask_rules, "hint")
        self.on(messages.Show, self._show_better, "undo")
        self.on(messages.Explain, self._explain, "explain")
        self.on(messages.Review, self._review, "review")
        self.on(messages.Practice, lambda _: stage.go.practise(), "practice")
        self.on(messages.New, self._deal, "new-game")
        self.on(messages.NextDeal, self._next_deal, "new-game")
        self.on(messages.CheckFans, self._check, refuse_if_stale=False)
        self.on(messages.Invent, self._invent, "new-game", refuse_if_stale=False)
        self.on(messages.Open, self._open_given, "new-game")
        self.on(messages.Reopen, lambda it: self.replace_game(stage.earlier[it.game]), "new-game")

    def open(self) -> None:
        super().open()
        self.stage.earlier.discard(self.game)

    def settle(self) -> None:
        super().settle()
        is_new = self.draft and self.stage.drafts.games.get(self.draft) is not self.game
        if is_new and _contents(self.game) != self._unchanged:
            self.stage.drafts.keep(self.draft, self.game)

    def mark_as_unchanged(self) -> None:
        """It is kept elsewhere now."""
        self.stage.drafts.forget(self.draft)
        self._unchanged = _contents(self.game)

    def close(self) -> str:
        super().close()
        is_draft = self.game in self.stage.drafts.games.values()
        if not holds_work(self.game) or (self.draft and not is_draft):
            return ""
        self.stage.earlier.add(self.game)
        return f"Your moves are kept{self._for_how_long}. Play from here shows them again."

    @property
    def _for_how_long(self) -> str:
        return "" if self.has_a_file else " until this cell is run again"

    def view(self, common: Common) -> PlayView:
        live, node, found = self.live_view(common), self.game.node, self._findings
        redeals = (it for it in reversed(node.children) if it.move == REDEAL)
        typed = (str(it.position) for it in redeals if move_event(self.game, it).is_typed)
        if self._is_dead_end:
            then = " Redeal to go on." if node.position.redeals_left else ""
            live["frame"]["headline"] = f"No more cards can get home in this deal.{then}"
        return {
            **live,
            "mode": "play",
            "step": frames.step(node, self.ids),
            "canUndo": node.parent is not None,
            "canRedo": node.onward is not None,
            "ownTitle": self.game.tags.get("Title", ""),
            "ending": self._ending,
            "draft": self._typed_fans,
            "invented": self._invented,
            "typedRedeal": next(typed, "").replace(" / ", "\n"),
            "realCards": live["canRedeal"] and _may_be_real_cards(self.game),
            "coach": found.view(self.coach) if found else None,
            "ranked": self._by_rules
            or (ranked_moves.rows_of(found.moves) if found and self.coach.rank else None),
            "isByRules": bool(self._by_rules),
        }

    def shared(self) -> Game:
        """The line last played is the main one, unless an author has been at work on the game."""
        notes = (node.note.without_finding() for node in self.game.root.walk())
        if any(note.comment or note.glyph or note.hint or note.arrows for note in notes):
            return self.game
        game = self.game.copy()
        here = game.node
        game.goto(end_of_redo(here))
        game.promote()
        game.goto(here)
        return game

    def advising(self, budget: Budget) -> Work[Hint]:
        return advising(self.game.position, budget, self._analyst)

    @property
    def authors_hint(self) -> str:
        return self.game.node.note.hint

    def arrived(self) -> None:
        self.jobs.drop("dead end", "ending", "task", "measure")
        self._is_dead_end, self._ending, self._typed_fans = False, None, None
        self._by_rules, self._invented = None, None
        position = self.game.position
        status = position.status
        if status in (Status.WON, Status.LOST):
            self._end()
        if position.rules.reversible and status == Status.PLAYING:
            task = Task(partial(proving_dead_end, position), SEARCH_SECONDS)
            self.jobs.start("dead end", task, self._heard_of_dead_end)
        self._consult_coach()

    def _heard_of_dead_end(self, is_proved: bool) -> None:
        if is_proved:
            with self.stage.batch():
                self._is_dead_end = True
                if not self.game.position.redeals_left:
                    self._end()

    def _end(self) -> None:
        def measured(found: GameOver) -> None:
            with self.stage.batch():
                self._ending = found

        node = self.game.node
        self._ending = ending.plain_ending(node)
        may_tell = not {"coach", "review"} <= set(self.stage.hidden)
        if may_tell and node.position.status != Status.WON:
            task = Task(partial(ending.measuring, node, self._analyst), ending.SECONDS)
            self.jobs.start("ending", task, measured, at_once=True)

    def switch_coach(self, on: bool) -> None:
        with self.stage.batch(from_python=True):
            self.coach.on, self.coach.rank = on, on and self.coach.rank
            if self.autosave:
                self.coach.keep_in(self.autosave)
            self._consult_coach()

    def _set_coach(self, message: messages.Coach) -> None:
        if message.on is not None and "coach" in self.stage.hidden:
            raise LucieError("this board does not offer that")
        coach = self.coach
        coach.warn = coach.warn if message.warn is None else message.warn
        coach.dim = coach.dim if message.dim is None else message.dim
        self.switch_coach(coach.on if message.on is None else message.on)

    def _ask_rules(self, _: messages.AskRules) -> None:
        advice = advice_at(self.game.position)
        self._by_rules = ranked_moves.rows_by_rules(advice)
        self.hint = ranked_moves.hint_by_rules(advice)
        self.attempt.hint(1)

    def _set_rank(self, message: messages.Rank) -> None:
        self._by_rules = None
        self.coach.rank = message.on
        self.switch_coach(self.coach.on or message.on)

    def _consult_coach(self) -> None:
        def think_on(_: None) -> None:
            self.stage.redraw()
            if self.jobs.can_wait:
                task = Task(findings.thinking_on, coaching.SECONDS_TO_THINK_ON)
                self.jobs.start("coach", task, lambda _: None)

        self.jobs.drop("coach")
        earlier, self._findings = self._findings, None
        if self.coach.on:
            findings = coaching.CoachFindings(self.game.node, self._analyst, self.stage.redraw)
            findings.taken_back = earlier.fault_made_at(self.game.node) if earlier else None
            self._findings = findings
            if self.coach.rank and self.game.position.legal_moves():
                self.attempt.hint(0)
            task = Task(partial(findings.studying, self.coach), coaching.SECONDS)
            self.jobs.start("coach", task, think_on)

    def replace_game(self, game: Game) -> None:
        stage, drafts = self.stage, self.stage.drafts
        with stage.batch(from_python=True):
            if self.autosave:
                self.autosave.turn_to(game)
            drafts.forget(*(name for name, kept in drafts.games.items() if kept is game))
            if self.draft:
                if self.draft in drafts.games:
                    drafts.keep(f"left {digest(record_of(self.game))}", self.game)
                drafts.keep(self.draft, game)
            screen = PlayScreen(stage, game, self.coach, self.autosave, self.draft)
            stage.show(screen, stage.screens.index(self))
            if self.game in stage.earlier and not self._ending and "new-game" not in stage.hidden:
                stage.notice = f"The game that you left is kept under New game{self._for_how_long}."

    def _undo(self, _: messages.Undo) -> None:
        node = self.game.node
        self.attempt.go_to(self.attempt.start_of_finish(node) or node.parent or node)

    def _redo(self, _: messages.Redo) -> None:
        node, end = self.game.node, end_of_redo(self.game.node)
        self.attempt.go_to(
            end if self.attempt.start_of_finish(end) is node else node.onward or node
        )

    def _jump(self, message: messages.Goto) -> None:
        self.attempt.go_to(self.step_numbered(message.step))

    def _show_better(self, _: messages.Show) -> None:
        verdict = self._findings and self._findings.verdict
        parent, played = self.game.node.parent, self.game.node.move
        if not verdict or not verdict.better or not parent or not played:
            raise LucieError("the coach has no better move to show")
        self.attempt.go_to(parent)
        line = verdict.line
        if decision(parent.position, played, line, is_fixed=True).settles:  # it takes preparing
            self.attempt.hint(0)
            plan = tuple(beat for beat in verdict.explanation.beats if beat.moves)
            self.stage.go.tell(Explanation(plan, parent.position))
            return
        self.hint = hint_for(parent.position, line) if line else Hint.saying("Redeal now.")
        self.attempt.hint(len(self.hint.beats))

    def _explain(self, _: messages.Explain) -> None:
        self.stage.go.explain(self.game.position, self._analyst, lambda: self.attempt.hint(0))

    def _review(self, _: messages.Review) -> None:
        task = Task(partial(reviewing, self.game), _REVIEW_SECONDS)
        self.jobs.start(
            "task", task, lambda review: self.stage.go.replay(review.game), "Reviewing the game…"
        )

    def _check(self, message: messages.CheckFans) -> None:
        if message.isRedeal:
            self._typed_fans = drafts.redeal_draft(message.text, self.game.position)
        else:
            rules = new_game.rules_asked(message.variant, self.game.rules)
            self._typed_fans = drafts.opening_draft(message.text, rules)

    def _invent(self, message: messages.Invent) -> None:
        def tell(remark: str, is_measuring: bool = False) -> None:
            self._invented = {"page": page, "remark": remark, "isMeasuring": is_measuring}
            self.stage.redraw()

        self.jobs.drop("measure")
        try:
            rules = own_rules.rules_set(message.variant)
        except LucieError as error:
            self._invented = {"page": None, "remark": error_sentence(error), "isMeasuring": False}
            return
        page = new_game.page_of(message.variant, rules)
        tell("", message.measure)
        if message.measure:
            work = partial(own_rules.measuring, rules, partial(tell, is_measuring=True))
            self.jobs.start("measure", Task(work, own_rules.SECONDS_TO_MEASURE), tell)

    def _next_deal(self, _: messages.NextDeal) -> None:
        game = self.game
        self.replace_game(
            Game(game.rules, game.deal % deals.LAST_DEAL + 1 if game.is_numbered else None)
        )

    def _open_given(self, message: messages.Open) -> None:
        self.replace_game(new_game.game_given(message, self.game.rules))

    def _deal(self, message: messages.New) -> None:
        def found(number: int | None) -> None:
            if number is None:
                raise LucieError("no winnable deal was found in time; try again")
            with self.stage.batch():
                self.replace_game(Game(rules, number))
                self.stage.notice = (
                    f"This deal can be won with no redeal. {self.stage.notice}".strip()
                )

        rules = new_game.rules_asked(message.variant, self.game.rules)
        if message.winnable:
            task = Task(partial(finding_winnable, rules), _WINNABLE_SECONDS)
            self.jobs.start("task", task, found, "Looking for a winnable deal…")
        else:
            self.replace_game(Game(rules, message.deal))


def _contents(game: Game) -> list[object]:
    return [game.tags.get("Title"), *(row[:-1] for row in flatten(game.root))]


def _may_be_real_cards(game: Game) -> bool:
    """Whether the last shuffle was typed in; before any, whether the opening was."""
    node = game.node
    if node.position.redeals_left == game.root.position.redeals_left:
        return game.deal == deals.number_of_layout(game.root.position)
    while node.move != REDEAL and node.parent:
        node = node.parent
    return move_event(game, node).is_typed
