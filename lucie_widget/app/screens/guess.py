"""A replay that stops at its key moves."""

from __future__ import annotations

from ...formats.pictures import frames
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import REDEAL, Move
from ...model.notes import NO_NOTE
from ...model.tree import Node
from ...training.exercises.attempt import Attempt
from ...training.exercises.guessing import Guessing
from ..protocol import messages
from ..protocol.views import Common, ExerciseView
from .exercise import ExerciseScreen
from .screen import Stage


class GuessScreen(ExerciseScreen):
    """Every step up to the next key move can be looked at. Go on plays to the next comment."""

    way_back = "Back to the game"
    exercise: Guessing

    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        super().__init__(stage, attempt)
        self._looking_at: Node | None = None  # a step of the author's, behind the learner
        self._passed: list[Node] = []  # by the last Go on
        self.on(messages.Next, self._go_on)
        self.on(messages.Goto, lambda it: self._step_to(it.step), refuse_if_stale=False)
        self.on(messages.Review, lambda _: self._replay())
        del self.handlers[messages.Reveal]

    @property
    def _key(self) -> Node | None:
        return self.exercise.key_after(self.game.node)

    @property
    def is_asking(self) -> bool:
        return self._key is not None and not self._looking_at

    @property
    def _reached(self) -> Node:
        """The learner's last step on the author's line."""
        return next(filter(None, map(self.exercise.authors, reversed(self.game.node.line()))))

    @property
    def _limit(self) -> Node:
        """The step before the next key move, or the end."""
        later = (key.parent for key in self.exercise.keys if key.depth > self._reached.depth)
        return next(filter(None, later), self.exercise.line[-1])

    def arrived(self) -> None:
        super().arrived()
        self._looking_at = None
        if self._passed[-1:] != [self.exercise.authors(self.game.node)]:
            self._passed = []

    def view(self, common: Common) -> ExerciseView:
        view, node, keys = super().view(common), self.game.node, self.exercise.keys
        here, source = self._looking_at or self.exercise.authors(node), self.game
        found = sum(key.depth <= self._reached.depth for key in keys)
        view["prompt"] = f"Find the key move ({found + 1} of {len(keys)})."
        view["place"] = (here or self._reached).depth, self._limit.depth
        view["leadIn"] = [frames.frame(source, Node(it.position)) for it in self._passed[:-1]]
        if here:
            is_news = here in keys and not self._looking_at
            view["outcome"] = "solved" if found == len(keys) else "right" if is_news else ""
            view["reply"] = f"{'Right!' * is_news} {here.note.comment}".strip()
        elif view["outcome"] == "right":
            view["outcome"] = "wrong"  # no error, but to be taken back
        if self._looking_at:
            view["frame"] = frames.frame(source, node.line()[self._looking_at.depth])
        if here and not self.is_asking:  # before a key move, a drawing would give it away
            view["prompt"] = f"Key moves found: {found} of {len(keys)}."
            view["frame"]["arrows"] = [*map(str, here.note.arrows)]
            view["frame"]["marks"] = [*map(str, here.note.marks)]
            view["next"] = "Go on" * bool(here.children)
        return view

    def _play(self, node: Node) -> None:
        if isinstance(node.move, Move):
            self.game.play(node.move)
        else:
            self.game.redeal(early=True, layout=node.position.fans)

    def _redeal(self, message: messages.Redeal) -> None:
        if (key := self._key) and key.move == REDEAL:
            self._play(key)
        else:
            super()._redeal(messages.Redeal())

    def _go_on(self, _: messages.Next) -> None:
        here = self._looking_at or self.exercise.authors(self.game.node)
        if here is None or self.is_asking:
            raise LucieError("find the key move first")
        onward = self.exercise.line[here.depth + 1 : self._limit.depth + 1]
        stop = next((node for node in onward if node.note.comment), self._limit)
        self._step_to(stop.depth)
        self._passed = self.exercise.line[here.depth + 1 : stop.depth + 1]

    def _step_to(self, depth: int) -> None:
        """Looking back takes back no move, so it counts for nothing."""
        line, reached = self.exercise.line, self._reached
        depth = max(0, min(depth, self._limit.depth))
        if self.game.node.depth > reached.depth:
            self.game.goto(self.game.node.line()[reached.depth])
        for node in line[reached.depth + 1 : depth + 1]:
            self._play(node)
        self.settle()
        self._looking_at, self._passed = line[depth] if depth < reached.depth else None, []
        self.stage.moved()

    def _replay(self) -> None:
        """The author's game with its variations, as far as the next key move."""
        source = self.exercise.source
        game = Game.from_position(source.position, self.game.deal)
        game.tags.update({name: self.game.tags[name] for name in {"Title"} & self.game.tags.keys()})
        waiting = [(source, game.root)]
        while waiting:
            authors, copy = waiting.pop()
            copy.note = authors.note
            if authors is self._limit and authors.children:
                copy.note = NO_NOTE.changed(authors.note.comment)
                continue
            for child in authors.children:
                assert child.move
                waiting.append((child, copy.child(child.move, child.position)))
        self.stage.go.replay(game, (self._looking_at or self._reached).depth)
