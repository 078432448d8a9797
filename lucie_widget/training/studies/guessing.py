"""An annotated game in which the learner finds each key move."""

from __future__ import annotations

from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.grades import is_fault
from ...coach.verdicts import judging
from ...model.errors import LucieError
from ...model.findings import FAULT_GLYPHS
from ...model.game import Game
from ...model.moves import Step
from ...model.tree import Node
from ..exercises import Answer

_KEY_GLYPHS = ("!", "!!")


class Guessing:
    """`line` is the author's main line, and `keys` are its moves marked ! or !!."""

    def __init__(self, game: Game) -> None:
        self.line = [*game.root.main_line()]
        self.keys = [node for node in self.line if node.note.glyph in _KEY_GLYPHS]
        self._analyst = Analyst()
        if not self.keys:
            raise LucieError("there is no key move to guess; mark one on the main line with !")

    def key_after(self, depth: int) -> Node | None:
        """The next move, if it is one to be guessed."""
        return next((key for key in self.keys if key.depth == depth + 1), None)

    def answering(self, key: Node, step: Step, budget: Budget) -> Work[Answer]:
        """Only the key move solves. Another is accepted unless it is shown to be an error."""
        assert key.parent
        if step == key.move:
            return Answer.saying(True, True, "Right!")
        note = next((rival.note for rival in key.parent.children if rival.move == step), None)
        verdict = yield from judging(key.parent.position, step, budget, self._analyst)
        if is_fault(verdict):
            answer = Answer(False, False, verdict.explanation.without_the_answer())
        elif note and note.glyph in FAULT_GLYPHS.values():
            answer = Answer.saying(False, False, "The author marks that as an error.")
        else:
            answer = Answer.saying(
                True, False, "That counts as no error, but the key move is another."
            )
        return answer.with_remark(note.without_finding().comment if note else "")
