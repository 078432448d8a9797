"""An annotated game that stops before each key move, for the learner to find it."""

from __future__ import annotations

from functools import partial

from ...analysis.work import Budget, Work
from ...coach.hints import Hint, hint_for
from ...formats.pictures import frames
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import REDEAL, Move
from ...model.tree import Node
from ...training.exercises import Answer
from ...training.studies.guessing import Guessing
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Common, Outcome, QuestionView
from .live import SEARCH_SECONDS, LiveScreen
from .screen import Stage


class GuessScreen(LiveScreen):
    """`game` holds the learner's moves: the author's so far, and any other guesses."""

    way_back = "Back to the game"

    def __init__(self, stage: Stage, game: Game, guessing: Guessing) -> None:
        super().__init__(stage, game)
        self._guessing = guessing
        self._answer: Answer | None = None  # to a guess that is not the key move
        self.on(messages.Next, self._go_on)
        self.on(messages.Retry, self._retry)
        del self.handlers[messages.Finish]

    def _authors(self, node: Node | None) -> Node | None:
        """The same step of the author's line, if it is on that."""
        line = self._guessing.line
        is_on = node and node.depth < len(line) and node.position == line[node.depth].position
        return line[node.depth] if node and is_on else None

    @property
    def _key(self) -> Node | None:
        """The move to be guessed now."""
        here = self._authors(self.game.node)
        return here and self._guessing.key_after(here.depth)

    @property
    def is_open(self) -> bool:
        return self._key is not None

    def view(self, common: Common) -> QuestionView:
        live, keys = self.live_view(common), self._guessing.keys
        here, answer = self._authors(self.game.node), self._answer
        found = sum(key.depth <= self.game.node.depth - (here is None) for key in keys)
        prompt = f"Find the key move ({found + 1} of {len(keys)})."
        outcome: Outcome = "wrong" if answer else "thinking"
        reply = answer.text if answer else "Checking…"
        if here:
            outcome = "solved" if found == len(keys) else "right" if here in keys else ""
            reply = " ".join(filter(None, ("Right!" * (here in keys), here.note.comment)))
        if here and not self._key:  # before a key move, a drawing would give it away
            prompt = f"Key moves found: {found} of {len(keys)}."
            live["frame"]["arrows"] = [str(arrow) for arrow in here.note.arrows]
            live["frame"]["marks"] = [str(card) for card in here.note.marks]
        if answer:
            live["advice"]["shapes"] = frames.shapes(answer.explanation.shapes)
        return {
            **live,
            "canFinish": False,
            "mode": "question",
            "form": "read" if here and here.children and not self._key else "move",
            "prompt": prompt,
            "choices": [],
            "given": "",
            "reply": reply,
            "outcome": outcome,
            "isAsking": self.is_open,
            "canRetry": self.game.node.parent is not None,
        }

    def advising(self, budget: Budget) -> Work[Hint]:
        key = self._key
        assert key
        yield
        if isinstance(key.move, Move):
            return hint_for(self.game.position, (key.move,))
        return Hint.saying("Think of the next deal.", "Redeal now.", step=REDEAL)

    def authors_hint(self) -> str:
        here = self._authors(self.game.node)
        return here.note.hint if here else ""

    def arrived(self, previous: Node | None) -> None:
        def answered(answer: Answer) -> None:
            with self.stage.batch():
                self._answer = answer

        self.jobs.drop("answer")
        node, self._answer = self.game.node, None
        if self._authors(node):
            if node.depth >= self._guessing.keys[-1].depth and "Solved" not in self.game.tags:
                self.game.tags["Solved"] = "yes"
        elif (
            node.move
            and self._authors(node.parent)
            and (key := self._guessing.key_after(node.depth - 1))
        ):
            task = Task(partial(self._guessing.answering, key, node.move), SEARCH_SECONDS)
            self.jobs.start("answer", task, answered, at_once=True)
        else:  # Python has played on it
            self._answer = Answer.saying(True, False, "The game did not go this way.")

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
        """Play the author's moves, up to the next comment or key move."""
        here = self._authors(self.game.node)
        if here is None or self._key:
            raise LucieError("find the key move first")
        for node in self._guessing.line[here.depth + 1 :]:
            self._play(node)
            if node.note.comment or self._key:
                break

    def _retry(self, _: messages.Retry) -> None:
        """Take back a wrong guess, or else start again."""
        line = self.game.node.line()
        on_line = [node for node in line if self._authors(node)]
        self.game.goto(line[0] if on_line[-1] is line[-1] else on_line[-1])
