"""Replay one learner's tries against one chapter. No tag that claims a result is believed."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from ...analysis.solution import Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.beats import Explanation
from ...coach.grades import is_fault
from ...coach.verdicts import judging
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Step
from ...model.position import Position, Status
from ...model.tree import Node
from ..exercises import Answer, Exercise
from ..goals import challenge_for
from ..questions import Question
from ..studies.chapters import TYPED_REDEAL, Chapter, is_as_good_as_won
from ..studies.guessing import Guessing
from ..tries import Event, events, is_typed_redeal

Standing = Literal["solved", "unsolved", "revealed", "untouched", "missing", "unreadable"]

# Searches are limited by work done, so that marks do not depend on the machine.
_SLICES_TO_PREPARE = 20_000
_SLICES_A_PUZZLE_MOVE = 4_000
_SLICES_TO_LOOK_AGAIN = 40_000
_SLICES_A_GAME_MOVE = 200
_COST = 0.25  # of each wrong move and hint; also the least that a solved chapter earns
_NO_ERROR = Answer(True, False)


class Slip(NamedTuple):
    """A wrong move, or with no `step` a wrong answer. `text` is as a record writes it."""

    position: Position
    step: Step | None
    text: str
    label: str
    explanation: Explanation


@dataclass
class Result:
    status: Standing
    slips: list[Slip] = field(default_factory=list)
    hints: int = 0
    effort: int = 0  # how much was done, to tell the fullest of several hand-ins
    answers: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def points(self) -> float:
        earned = max(_COST, 1 - _COST * (len(self.slips) + self.hints))
        return earned if self.status == "solved" else 0.0

    def remark(self, text: str) -> None:
        if text not in self.remarks:
            self.remarks.append(text)


class Examiner:
    """It remembers its answers, since a class makes the same moves over and over."""

    def __init__(self, chapter: Chapter) -> None:
        self.chapter = chapter
        self.challenge = (
            challenge_for(chapter.start.position, chapter.goal) if chapter.goal else None
        )
        self._guessing = Guessing(chapter.game) if chapter.kind == "guess" else None
        self._analyst = Analyst()
        self._answers: dict[Hashable, Answer | None] = {}

    def preparing(self) -> Work[None]:
        if self.challenge:
            yield from self.challenge.preparing(Budget.of_slices(_SLICES_TO_PREPARE))

    def examining(self, work: Game) -> Work[Result]:
        """What comes after the chapter is solved, or its solution shown, changes nothing."""
        try:
            tries = events(work)
            result = Result("unsolved" if tries else "untouched", effort=len(tries))
            # Each step that play may go on from, and whether its line is free of errors.
            reached = {work.root: True}
            for event in tries:
                if result.status == "solved" and event.is_ordered:
                    break
                if event.kind == "reveal":
                    result.status = "revealed"
                    if event.is_ordered:
                        break
                result.hints += event.kind == "hint"
                is_solved = yield from self._weighing(event, reached, result)
                if is_solved and result.status != "revealed":
                    result.status = "solved"
        except LucieError as error:
            return Result("unreadable", remarks=[str(error)])
        return result

    def _weighing(self, event: Event, reached: dict[Node, bool], result: Result) -> Work[bool]:
        """Whether the event solves the chapter."""
        node, question = event.node, self.challenge
        if self.chapter.kind == "replay":
            return event.kind == "read"
        if isinstance(question, Question):
            return event.kind == "answer" and _is_right(question, event.text, result)
        if node is None or node.move is None or node.parent is None or node.parent not in reached:
            return False
        if self._is_forbidden(node):
            result.remark(f"move {node.depth} is a typed redeal, so that line counts only up to it")
            return False
        answer = yield from self._answering(node.parent, node.move)
        if answer is None:
            result.remark("the search could not settle every move; none is counted wrong for that")
            answer = _NO_ERROR
        # In a game, Redo over an error is not another one.
        if not answer.accepted and node not in reached:
            slip = Slip(
                node.parent.position, node.move, str(node.move), node.label, answer.explanation
            )
            result.slips.append(slip)
        if self._guessing:
            line = self._guessing.line
            if node.depth < len(line) and node.position == line[node.depth].position:
                reached[node] = True
            return answer.solved and node.depth == self._guessing.keys[-1].depth
        if self.challenge:
            if answer.accepted and not answer.solved:
                reached[node] = True
                return node.note.glyph == "!" and (yield from self._is_solved_after_all(node))
            return answer.solved
        reached[node] = reached[node.parent] and answer.accepted
        if node.children:
            return False
        return is_as_good_as_won(node.position) or (
            reached[node] and (yield from _is_at_its_end(node.position))
        )

    def _is_solved_after_all(self, node: Node) -> Work[bool]:
        """The board marks a solution with !, and its search may have gone further. Look again."""
        assert node.parent and node.move
        key = "again", node.parent.position, node.move
        if key not in self._answers:
            afresh = challenge_for(self.chapter.start.position, self.chapter.goal)
            assert isinstance(afresh, Exercise)
            yield from afresh.preparing(Budget.of_slices(_SLICES_TO_PREPARE))
            budget = Budget.of_slices(_SLICES_TO_LOOK_AGAIN)
            self._answers[key] = yield from afresh.answering(
                node.parent.position, node.move, budget
            )
        answer = self._answers[key]
        return bool(answer and answer.solved)

    def _is_forbidden(self, node: Node) -> bool:
        is_allowed = self.chapter.kind != "play" or TYPED_REDEAL in self.chapter.allowed
        return not is_allowed and is_typed_redeal(node, self.chapter.game.deal)

    def _answering(self, parent: Node, step: Step) -> Work[Answer | None]:
        position = parent.position
        ask: Callable[[Budget], Work[Answer | None]] = partial(self._judging, position, step)
        slices, key = _SLICES_A_PUZZLE_MOVE, None
        if self._guessing:
            key = self._guessing.key_after(parent.depth)
            if key is None:
                return _NO_ERROR
            ask = partial(self._guessing.answering, key, step)
        elif isinstance(self.challenge, Exercise):
            ask = partial(self.challenge.answering, position, step)
        else:
            slices = _SLICES_A_GAME_MOVE
        if (position, step, key) not in self._answers:
            self._answers[position, step, key] = yield from ask(Budget.of_slices(slices))
        return self._answers[position, step, key]

    def _judging(self, position: Position, step: Step, budget: Budget) -> Work[Answer | None]:
        verdict = yield from judging(position, step, budget, self._analyst)
        if verdict.grade == "unknown":
            return None
        return Answer(False, False, verdict.explanation) if is_fault(verdict) else _NO_ERROR


def _is_right(question: Question, text: str, result: Result) -> bool:
    given = question.tidy(text)
    answer, label = question.checked(given), question.label(given)
    result.answers.append(label)
    if not answer.accepted:
        written = label if question.choices else given
        solution = Explanation((question.solution(),))
        result.slips.append(Slip(question.start, None, written, label, solution))
    return answer.solved


def _is_at_its_end(position: Position) -> Work[bool]:
    """Where moves never run out, only a search can tell."""
    if position.status == Status.LOST:
        return True
    if position.redeals_left or not position.rules.reversible:
        return False
    budget = Budget.of_slices(_SLICES_A_GAME_MOVE)
    return (yield from reaching(position, Score(position.score + 1), budget)).possible is False
