"""Meet a goal in the fewest moves."""

from __future__ import annotations

import heapq
from collections.abc import Hashable
from itertools import count

from ...analysis.solution import Free, Reach, Score, win
from ...analysis.work import Budget, Pace, Work
from ...coach.harmless import safe
from ...coach.plans.hints import Hint, freeing, hint_for
from ...coach.wording import counted
from ...heuristics.features import lower_beneath
from ...model.errors import LucieError, quoted
from ...model.moves import HOME, Move, Step
from ...model.position import Position
from ...model.tree import Node
from .exercise import GO_ON, SOLVED, WRONG, Exercise, Reply
from .goals import Reaching

_MOST_POSITIONS = 200_000  # about 150 MB


class Fewest(Exercise):
    """A move is accepted if it starts one of the shortest lines."""

    words = ("fewest",)
    allows_redeal = allows_finish = False  # Finish would choose the order

    def __init__(self, source: Node, goal: str) -> None:
        _, *plain = goal.split()
        if not plain or plain[0].lower() not in Reaching.words:
            examples = '"fewest win", "fewest free 9S" or "fewest score 48"'
            raise LucieError(f"write {examples}, not {quoted(goal)}")
        self._plain = Reaching(source, " ".join(plain))
        super().__init__(source, f"fewest {self._plain.goal}")
        self._target = self._plain.target
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self.task = self._plain.task.replace(".", ", in the fewest moves.")

    def is_met(self, position: Position) -> bool:
        return self._target.is_met(position)

    def preparing(self, budget: Budget) -> Work[None]:
        yield from self._plain.preparing(budget.share(0.5))
        if not (yield from self._shortest(self.start, budget)).possible:
            raise LucieError("the search could not prove the fewest moves in the time allowed")

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        if not isinstance(step, Move):
            return WRONG.saying("This goal is to be met with no redeal.")
        after = position.after(step)
        if self.is_met(after):
            fewest = counted(len((yield from self._shortest(self.start, budget)).moves), "move")
            return SOLVED.saying(f"Solved! It takes {fewest}, and no line is shorter.")
        line = (yield from self._shortest(position, budget.share(0.4))).moves
        onward = Reach(None)
        if line:
            onward = yield from self._shortest(after, budget.share(0.8), len(line) - 1)
        if onward.possible is None:
            return GO_ON.saying("The search could not settle that move. Play on.")
        if onward.possible:
            return GO_ON.saying(f"Good. {counted(len(onward.moves), 'move')} to go.")
        plain = yield from self._plain.answering(position, step, budget)
        if not plain.accepted:
            return plain
        needed = counted(len(line), "move")
        return WRONG.saying(f"It could be done in {needed}, but not by {step.label}.")

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        line = (yield from self._shortest(position, budget)).moves
        if not line:
            return Hint.saying("The search found no shortest line from here.")
        hint = hint_for(position, line)
        if isinstance(self._target, Free) and not line[0].merci:
            hint = Hint((freeing(position, line, self._target.card), *hint.beats[1:]), hint.step)
        return hint.after_remark(f"It takes {counted(len(line), 'more move')}.")

    def revealing(self, position: Position, budget: Budget) -> Work[list[Step]]:
        return [*(yield from self._shortest(position, budget)).moves]

    def _shortest(self, start: Position, budget: Budget, most: int | None = None) -> Work[Reach]:
        if start in self._lines:
            return Reach(most is None or len(self._lines[start]) <= most, self._lines[start])
        reach = yield from shortest(start, self._target, budget, most)
        for made, move in enumerate(reach.moves):
            self._lines[start] = reach.moves[made:]
            start = start.after(move)
        return reach


def shortest(
    start: Position, target: Score | Free, budget: Budget, most: int | None = None
) -> Work[Reach]:
    """A shortest line, of at most `most` moves, by A*."""
    pace, order = Pace(budget, steps_a_slice=16), count()
    depths = {_key(start): 0}
    waiting: list[tuple[int, int, int, Position, tuple[Move, ...]]] = [(0, 0, 0, start, ())]
    while waiting:
        *_, position, line = heapq.heappop(waiting)
        if target.is_met(position):
            return Reach(True, line)
        depth = len(line) + 1
        for move in _worth_trying(position, target) if depths[_key(position)] == len(line) else ():
            after = position.after(move)
            if depth < depths.get(key := _key(after), depth + 1):
                depths[key], least = depth, depth + _at_least(after, target)
                if most is None or least <= most:
                    heapq.heappush(waiting, (least, -depth, next(order), after, (*line, move)))
            if pace.step():
                yield
        if pace.stopped or len(depths) > _MOST_POSITIONS:
            return Reach(None)
    return Reach(False)


def _key(position: Position) -> Hashable:
    """The order of the fans makes no difference to play."""
    return tuple(sorted(filter(None, position.fans))), position.merci_left


def _worth_trying(position: Position, target: Score | Free) -> list[Move]:
    """A win sends every card home, so one that can go safely may as well go now."""
    moves = position.legal_moves()
    if target == win(position):
        return [move for move in moves if move.target == HOME and safe(position, move)][:1] or moves
    return moves


def _at_least(position: Position, target: Score | Free) -> int:
    """How many more moves the goal must take."""
    if isinstance(target, Free):
        fan = position.fan_of(target.card)
        above = len(fan) - 1 - fan.index(target.card) if fan else 0
        return min(above, 1) if position.merci_ready else above
    homing = max(0, target.cards - position.score)
    if target != win(position) or position.merci_ready:
        return homing
    return homing + sum(bool(lower_beneath(position, card)) for card in position.cards)
