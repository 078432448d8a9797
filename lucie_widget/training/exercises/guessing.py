"""An annotated game in which the learner finds each key move."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.work import Budget, Work
from ...coach.grades import is_fault
from ...coach.plans.hints import Hint, hint_for
from ...coach.verdicts.judge import judging
from ...model.errors import LucieError
from ...model.findings import FAULT_GLYPHS
from ...model.moves import REDEAL, Move, Step
from ...model.notes import NO_NOTE
from ...model.position import Position
from ...model.tree import Node
from .events import Event
from .exercise import WRONG, Exercise, Reply

_KEY_GLYPHS = ("!", "!!")
_ASTRAY = Reply(is_open=False)


class Guessing(Exercise):
    """`line` is the author's main line, and `keys` are its moves marked ! or !!."""

    tag, words, title, form = "Mode", ("guess",), "Guess the moves", "guess"
    task = "Play through this game, and find its key moves."
    allows_finish = False

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source.line()[0], goal)
        self.line = [*self.source.main_line()]
        self.keys = [node for node in self.line if node.note.glyph in _KEY_GLYPHS]
        if not self.keys:
            raise LucieError("there is no key move to guess; mark one on the main line with !")

    def authors(self, node: Node) -> Node | None:
        """The same step of the author's line, if it is on that."""
        same = self.line[node.depth : node.depth + 1]
        return same[0] if same and same[0].position == node.position else None

    def key_after(self, node: Node) -> Node | None:
        """The next move, if it is one to be guessed."""
        return next((key for key in self.keys if key.parent is self.authors(node)), None)

    def replying(self, event: Event, before: Reply) -> Work[Reply | None]:
        """Only the key move leads on. Another is accepted unless it is shown to be an error."""
        if not (node := event.node) or not node.parent:
            return None
        if here := self.authors(node):
            return Reply(solved=here is self.keys[-1])
        if not (key := self.key_after(node.parent)) or not key.parent:
            return _ASTRAY.saying("The game did not go this way.")
        note = next((it.note for it in key.parent.children if it.move == node.move), NO_NOTE)
        reply = yield from self.answering_once(node)
        if reply.accepted and note.glyph in FAULT_GLYPHS.values():
            reply = WRONG.saying("The author marks that as an error.")
        return replace(reply, afterword=note.without_finding().comment)

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        verdict = yield from judging(position, step, budget, self._analyst)
        if is_fault(verdict):
            return WRONG.explained(verdict.explanation)
        return _ASTRAY.saying("That counts as no error, but the key move is another.")

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        yield from ()
        move = next(key.move for key in self.keys if key.parent and key.parent.position == position)
        if isinstance(move, Move):
            return hint_for(position, (move,))
        return Hint.saying("Think of the next deal.", "Redeal now.", step=REDEAL)
