"""A game to step through. The page steps by itself, and tells Python where it is."""

from __future__ import annotations

from functools import partial

from ...coach.analyst import Analyst
from ...coach.reviews.review import mistakes
from ...coach.verdicts.ranking import Valuation
from ...formats.pictures.transcript import transcript
from ...formats.record.records import record_of
from ...formats.record.tags import place_text
from ...model.errors import IllegalMoveError, LucieError, quoted
from ...model.game import Game
from ...model.legality import objection
from ...model.moves import parse_move
from ...model.tree import Node, twin_of
from ...storage.merging import digest
from ...storage.saved import start_of
from ..board import coaching, ranked_moves
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, ReplayView
from .screen import Screen, Stage


class ReplayScreen(Screen):
    """The game must be its own: it moves about in it."""

    way_back = "Back to the replay"
    has_frames = True

    def __init__(self, stage: Stage, game: Game, step: int = 0) -> None:
        game.goto(_pick([*game.root.main_line()], step))
        super().__init__(stage, game)
        self._chooser, self._choices = "", 0
        self._mistakes, self._record = len(mistakes(game)), record_of(game)
        self._analyst = Analyst()
        self._valuation: Valuation | None = None
        self._note_place()
        self.on(messages.Rank, lambda it: self._rank(it.on), "ranking", refuse_if_stale=False)
        self.on(messages.At, self._follow_page, refuse_if_stale=False)
        self.on(messages.PlayFrom, self._play_from, "play-from-here", refuse_if_stale=False)
        self.on(messages.Explain, self._explain, "explain", refuse_if_stale=False)
        self.on(messages.Learn, lambda _: stage.go.learn(), refuse_if_stale=False)

    def view(self, common: Common) -> ReplayView:
        return {
            **common,
            "mode": "replay",
            "at": {"id": self.ids[self.game.node], "by": self._chooser, "serial": self._choices},
            "mistakes": self._mistakes,
            "ranked": ranked_moves.rows_of(self._valuation) if self._valuation else None,
        }

    def fallback(self) -> str:
        return super().fallback() + transcript(self.game.root)

    def step_at(self, step: int) -> Node:
        """A step of the line being shown; -1 is its end."""
        node = self.game.node
        return _pick([*node.line()[:-1], *node.main_line()], step)

    def go_to(self, node: Node, chooser: str = "") -> None:
        with self.stage.batch():
            self.jobs.drop()
            self.stage.return_to(self)
            self.game.goto(node)
            self._chooser, self._choices = chooser, self._choices + 1
            self._note_place()
            self._rank(self._valuation is not None)

    def _rank(self, on: bool) -> None:
        self.jobs.drop("ranking")
        self._valuation = Valuation(self.game.position, self._analyst) if on else None
        if self._valuation:
            task = Task(partial(self._valuation.valuing, self.stage.redraw), coaching.SECONDS)
            self.jobs.start("ranking", task, lambda _: None)

    def _note_place(self) -> None:
        self.address = f"replay\n{place_text(self.game.node)}\n{self._record}"

    def _follow_page(self, message: messages.At) -> None:
        self.go_to(self.step_numbered(message.step), message.by)

    def _explain(self, message: messages.Explain) -> None:
        if message.step is not None:
            self.go_to(self.step_numbered(message.step))
        self.stage.go.explain(self.game.position, self._analyst, lambda: None)

    def _play_from(self, message: messages.PlayFrom) -> None:
        node = self.step_numbered(message.step)
        move = parse_move(message.move) if message.move else None
        if move and (illegal := objection(node.position, move)):
            raise IllegalMoveError(illegal)
        self.go_to(node)
        game = self.game_to_play()
        if move:
            game.play(move)

    def game_to_play(self) -> Game:
        self.stage.return_to(self)
        self.play_from_here()
        return self.stage.screens[-1].game

    def play_from_here(self, is_asked_for: bool = True) -> None:
        """It goes back to one copy each time, also after a reload."""
        game, drafts = self.game, self.stage.drafts
        moves = [str(node.move) for node in game.root.main_line()]
        name = f"tried {digest(str(game.root.position), game.deal, moves)}"
        tried = drafts.games[name] if name in drafts else game.copy()
        if start_of(tried) != start_of(game):  # New game took its place
            drafts.keep(f"left {digest(record_of(tried))}", tried)
            drafts.forget(name)
            tried = game.copy()
        if is_asked_for or name not in drafts:
            tried.goto(twin_of(game.node, tried.root))
        self.stage.go.play(tried, name)


def _pick(line: list[Node], step: int) -> Node:
    if not isinstance(step, int) or not -len(line) <= step < len(line):
        raise LucieError(f"this line has steps 0 to {len(line) - 1}, not {quoted(step)}")
    return line[step]
