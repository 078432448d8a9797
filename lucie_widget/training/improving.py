"""Learn from a mistake: find the move that settles the choice which it got wrong."""

from __future__ import annotations

from ..analysis.work import Budget, Work
from ..coach.beats import Beat
from ..coach.decisions import decision
from ..coach.glance import played
from ..coach.grades import is_fault
from ..coach.hints import Hint, hint_for
from ..coach.lines import Line, clash
from ..coach.patterns.harmless import harmless
from ..coach.verdicts import judging
from ..coach.wording import counted
from ..model.moves import Move, Step
from ..model.position import Position
from ..model.tree import Node
from .answers import Answer, Exercise


class Improving(Exercise):
    """`preparing` may move `start` on, past the moves in `carried`, to where the choice is."""

    def __init__(self, mistake: Node) -> None:
        assert mistake.parent and mistake.move
        super().__init__(mistake.parent.position)
        self._played = mistake.move
        label = mistake.label if isinstance(mistake.move, Move) else "a redeal"
        self._opening = f"Move {mistake.depth} was {label}."
        self.prompt = f"{self._opening} Find something better."
        self.carried: Line = ()

    def preparing(self, budget: Budget) -> Work[None]:
        verdict = yield from judging(self.start, self._played, budget.share(0.5), self._analyst)
        found = decision(self.start, self._played, verdict.line, is_fixed=True)
        carried = found.carried(self.start)
        if carried and (yield from self._threatening(played(self.start, carried), budget)):
            self.start, self.carried = played(self.start, carried), carried
            self.prompt = (
                f"{self._opening} That choice could wait, so the table has moved on by "
                f"{counted(len(carried), 'move')}. Find something better now."
            )

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Answer]:
        verdict = yield from judging(position, step, budget.share(0.5), self._analyst)
        reason = verdict.explanation.without_the_answer().beats
        if verdict.grade not in ("best", "good"):
            again = ["That is the move that was played."] * (step == self._played)
            return Answer.saying(False, False, *again, *reason)
        if step == self._played and position == self.start:  # faulted by hand
            return Answer.saying(False, False, "That is the move that was played.", *reason)
        if isinstance(step, Move) and not (yield from self._settling(position, step, budget)):
            assert isinstance(self._played, Move)
            text = f"That is sound, but it settles nothing: {self._played.label} is still an error."
            return Answer.saying(True, False, Beat(text), "Keep going.")
        return Answer.saying(True, True, "Solved!", *reason)

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        if line := (yield from self._better_line(position, budget.share(0.7))):
            return hint_for(position, line)
        return (yield from super().advising(position, budget))

    def revealing(self, position: Position, budget: Budget) -> Work[list[Step]]:
        steps: list[Step] = []
        seen = set()
        while position not in seen and (step := (yield from self.advising(position, budget)).step):
            seen.add(position)
            steps.append(step)
            if not isinstance(step, Move) or (yield from self._settling(position, step, budget)):
                break
            position = position.after(step)
        return steps

    def _is_possible(self, position: Position) -> bool:
        return not isinstance(self._played, Move) or self._played in position.legal_moves()

    def _better_line(self, position: Position, budget: Budget) -> Work[Line]:
        if not self._is_possible(position):
            return ()
        return (yield from judging(position, self._played, budget, self._analyst)).line

    def _threatening(self, position: Position, budget: Budget) -> Work[bool]:
        """Whether the mistake can still be made here."""
        if not self._is_possible(position):
            return False
        return is_fault((yield from judging(position, self._played, budget, self._analyst)))

    def _settling(self, position: Position, move: Move, budget: Budget) -> Work[bool]:
        """Whether a sound move makes the choice, and does not just put it off."""
        if not isinstance(self._played, Move):
            return True
        if not (yield from self._threatening(position.after(move), budget.share(0.6))):
            return True
        line = yield from self._better_line(position, budget)
        index = clash(position, self._played, line)
        # Where the mistake is simply never to be played, any real commitment passes it up.
        return not harmless(position, move) if index is None else move == line[index]
