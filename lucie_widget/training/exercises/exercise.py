"""What every kind of exercise offers, and the reply that it gives."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal

from ...analysis.work import Budget, Work, at_once
from ...coach.analyst import Analyst
from ...coach.beats import Beat, Explanation
from ...coach.plans.hints import Hint, advising
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Move, Step
from ...model.notes import NO_NOTE, Note
from ...model.position import Position, Status
from ...model.tree import Node
from ..house_rules import house_rules
from .events import Event

# What the learner does: it picks the screen.
Form = Literal["move", "guess", "game", "read", "point", "chance", "choose"]

# Searches are limited by work done, so that the board and the marker agree on any machine.
_SLICES_TO_PREPARE = 20_000
_SLICES_TO_LOOK_AGAIN = 40_000
_STARTS_LATE = (
    "it starts after move {} ({}), which looks like a part of its solution; to start before it, "
    'undo that move, or in a record add [Current "0"]'
)
COACH, TYPED_REDEAL = "coach", "typed redeal"
KINDS: dict[tuple[str, str], type[Exercise]] = {}


@dataclass(frozen=True)
class Reply:
    """`is_open` if the learner may go on from here. `rest` is left for the board to play out.

    `afterword` is the author's comment, and `remark` is for the teacher.
    """

    accepted: bool = True
    solved: bool = False
    is_open: bool = True
    explanation: Explanation = field(default_factory=Explanation)
    rest: tuple[Move, ...] = ()
    afterword: str = ""
    remark: str = ""

    @property
    def text(self) -> str:
        return f"{self.explanation} {self.afterword}".strip()

    def saying(self, *beats: Beat | str) -> Reply:
        """This reply, with more words."""
        more = (Beat(beat) if isinstance(beat, str) else beat for beat in beats if beat)
        told = replace(self.explanation, beats=(*self.explanation.beats, *more))
        return replace(self, explanation=told)

    def explained(self, told: Explanation) -> Reply:
        return replace(self, explanation=told.without_the_answer())


GO_ON, SOLVED, WRONG = Reply(), Reply(solved=True, is_open=False), Reply(False, is_open=False)


class Exercise:
    """A kind is a subclass, in a file of this folder, that names its `tag` and its first `words`.

    `source` is the step of the author's game at which it starts, and `goal` what the tag says.
    An exercise keeps its replies, since a class makes the same moves over and over.
    """

    tag: ClassVar[Literal["Goal", "Mode"]] = "Goal"
    words: ClassVar[tuple[str, ...]] = ()
    title = "Puzzle"
    form: Form = "move"
    choices: tuple[str, ...] = ()
    allows_redeal = allows_finish = True
    slices_a_move = 4_000
    task = ""  # the prompt, unless the author has written one

    def __init_subclass__(cls) -> None:
        KINDS.update({(cls.tag, word): cls for word in vars(cls).get("words", ())})

    def __init__(self, source: Node, goal: str) -> None:
        self.source, self.start, self.goal = source, source.position, goal
        self.own_prompt = ""
        self.allowed: set[str] = set()  # as the Allow tag lists it
        self.is_ready = False
        self._analyst = Analyst()
        self._replies: dict[tuple[Position, Step, bool], Reply] = {}

    @property
    def prompt(self) -> str:
        """The task, then any house rule that it is set under."""
        task, rules = self.own_prompt or self.task, house_rules(self.start.rules)
        return task if rules in task or not task else f"{task} {rules}"

    @cached_property
    def _notes(self) -> dict[Position, Note]:
        return {node.position: node.note for node in reversed([*self.source.walk()])}

    def note_at(self, position: Position) -> Note:
        """The author's: its hint comes first, and its comment follows a reply."""
        return self._notes.get(position, NO_NOTE)

    def take_in(self, work: Game) -> None:
        """Put work that was done on another version of this exercise in this one's terms."""

    def is_met(self, position: Position) -> bool:
        return False

    def is_over_at_once(self) -> bool:
        return self.is_met(self.start) or self.start.status == Status.LOST

    @property
    def warning(self) -> str:
        """For an author whose record stops in the solution, after the position that it hints at."""
        *earlier, start = self.source.line()
        is_set_up = (
            start.children
            or start.note.hint
            or not any(it.note.hint or it.children[1:] for it in earlier)
        )
        return "" if is_set_up else _STARTS_LATE.format(start.depth, start.label)

    def getting_ready(self) -> Work[None]:
        if not self.is_ready:
            yield from self.preparing(Budget.of_slices(_SLICES_TO_PREPARE))
            self.is_ready = True

    def preparing(self, budget: Budget) -> Work[None]:
        """Raise `LucieError` unless the goal is proved possible."""
        yield from ()

    def replying(self, event: Event, before: Reply) -> Work[Reply | None]:
        """To what was done after the reply `before`. None if it changes nothing."""
        if not (node := event.node):
            return None
        reply = yield from self.answering_once(node)
        # A board marks a solution with !, and an older one's search may have gone further.
        if reply.is_open and node.note.glyph == "!":
            again = yield from self.answering_once(node, thoroughly=True)
            reply = again if again.solved else reply
        return replace(reply, afterword=self.note_at(node.position).comment)

    def answering_once(self, node: Node, thoroughly: bool = False) -> Work[Reply]:
        assert node.parent and node.move
        key = node.parent.position, node.move, thoroughly
        if key not in self._replies:
            judge = type(self)(self.source, self.goal) if thoroughly else self
            yield from judge.getting_ready()
            budget = Budget.of_slices(_SLICES_TO_LOOK_AGAIN if thoroughly else self.slices_a_move)
            self._replies[key] = yield from judge.answering(*key[:2], budget)
        return self._replies[key]

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        return at_once(lambda: WRONG)

    def tidy(self, answer: str) -> str:
        """An answer in its one spelling. Raises `LucieError` if it is none."""
        raise LucieError("this exercise takes no answer")

    def label(self, answer: str) -> str:
        """A tidy answer in a player's words."""
        return answer

    def solution(self) -> Beat | None:
        """The right answer, where that is not a line of play."""
        return None

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        return advising(position, budget, self._analyst)

    def revealing(self, position: Position, budget: Budget) -> Work[list[Step]]:
        """The steps that the hints lead through."""
        steps: list[Step] = []
        while not self.is_met(position):
            step = (yield from self.advising(position, budget)).step
            steps += [step] if step else []
            if not isinstance(step, Move):
                break
            position = position.after(step)
            yield
        return steps
