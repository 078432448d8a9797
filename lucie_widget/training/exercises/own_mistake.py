"""Learn from a mistake: find the move that settles the choice which it got wrong."""

from __future__ import annotations

from ...analysis.work import Budget, Work
from ...coach.beats import Beat
from ...coach.grades import is_fault
from ...coach.harmless import harmless
from ...coach.move_order import Line, clash
from ...coach.plans.hints import Hint, hint_for
from ...coach.verdicts.decisions import decision
from ...coach.verdicts.judge import judging
from ...coach.wording import counted
from ...heuristics.features import played
from ...model.game import Game
from ...model.moves import Move, Step, parse_step
from ...model.position import Position
from ...model.tree import Node
from .exercise import GO_ON, SOLVED, WRONG, Exercise, Reply

_SLICES_TO_POSE = 4_000


def posing(position: Position, mistake: Step, opening: str, deal: int | None = None) -> Work[Game]:
    """The puzzle that a mistake makes. The table moves on past the moves that could not matter."""
    exercise, budget = (
        OwnMistake(Node(position), f"better {mistake}"),
        Budget.of_slices(_SLICES_TO_POSE),
    )
    line = yield from exercise.better_line(position, budget.share(0.5))
    carried = decision(position, mistake, line, is_fixed=True).carried(position)
    task = exercise.task
    if carried and (yield from exercise.threatening(played(position, carried), budget)):
        position, moved = played(position, carried), counted(len(carried), "move")
        task = f"That choice could wait, so the table has moved on by {moved}. "
        task += "Find something better now."
    game = Game.from_position(position, deal)
    label = mistake.label if isinstance(mistake, Move) else "a redeal"
    game.tags.update(Goal=exercise.goal, Prompt=f"{opening} {label}. {task}")
    return game


class OwnMistake(Exercise):
    words = ("better",)
    task = "Find something better."

    def __init__(self, source: Node, goal: str) -> None:
        self._played = parse_step(goal[len("better") :].strip())
        super().__init__(source, f"better {self._played}")

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        verdict = yield from judging(position, step, budget.share(0.5), self._analyst)
        reason = verdict.explanation.without_the_answer().beats
        if verdict.grade not in ("best", "good"):
            again = ["That is the move that was played."] * (step == self._played)
            return WRONG.saying(*again, *reason)
        if step == self._played and position == self.start:  # faulted by hand
            return WRONG.saying("That is the move that was played.", *reason)
        if isinstance(step, Move) and not (yield from self._settling(position, step, budget)):
            assert isinstance(self._played, Move)
            text = f"That is sound, but it settles nothing: {self._played.label} is still an error."
            return GO_ON.saying(Beat(text), "Keep going.")
        return SOLVED.saying("Solved!", *reason)

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        if line := (yield from self.better_line(position, budget.share(0.7))):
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

    def better_line(self, position: Position, budget: Budget) -> Work[Line]:
        if not self._is_possible(position):
            return ()
        return (yield from judging(position, self._played, budget, self._analyst)).line

    def threatening(self, position: Position, budget: Budget) -> Work[bool]:
        """Whether the mistake can still be made here."""
        if not self._is_possible(position):
            return False
        return is_fault((yield from judging(position, self._played, budget, self._analyst)))

    def _settling(self, position: Position, move: Move, budget: Budget) -> Work[bool]:
        """Whether a sound move makes the choice, and does not just put it off."""
        if not isinstance(self._played, Move):
            return True
        if not (yield from self.threatening(position.after(move), budget.share(0.6))):
            return True
        line = yield from self.better_line(position, budget)
        index = clash(position, self._played, line)
        # Where the mistake is simply never to be played, any real commitment passes it up.
        return not harmless(position, move) if index is None else move == line[index]
