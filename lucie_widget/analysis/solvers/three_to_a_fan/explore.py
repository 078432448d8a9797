"""Best-first search that takes turns among the scores, so that no dead end can trap it."""

from __future__ import annotations

from collections.abc import Callable, Container
from heapq import heappop, heappush

from ....model.cards import DECK
from .states import CODE, CODE_BITS, HEIGHT_BITS, HEIGHTS, KIND, score_of

Step = tuple[int, float, int]  # a state, and the changes in cost and in score that lead to it
_A_STEP = 0.04  # keeps lines short


class Attempt:
    """Visits every state that can be reached, those in `barred` apart, until it `is_dry`.

    States that agree within `mask` count as one. With `boredom`, a step costs that much more if it
    gives no fan a code that is new at these heights.
    """

    def __init__(
        self,
        steps: Callable[[int], list[Step]],
        boredom: float,
        mask: int = -1,
        barred: Container[int] = (),
    ) -> None:
        self.came_from: dict[int, int] = {}
        self.visits = 0
        self.boredom = boredom
        self.lowest = 0  # the first state visited with the lowest score
        self.lowest_score = len(DECK)
        self.best = 0  # the first state with the highest score
        self.score = -1
        self._steps, self._mask, self._barred = steps, mask, barred
        self._queues: list[list[tuple[float, float, int]]] = [[] for _ in range(len(DECK) + 1)]
        self._tried: set[int] = set()

    @property
    def is_dry(self) -> bool:
        return not any(self._queues)

    def has_met(self, state: int) -> bool:
        return state & self._mask in self.came_from

    def start_at(self, state: int, cost: float = 0.0) -> None:
        if not self.has_met(state) and state & self._mask not in self._barred:
            self.came_from[state & self._mask] = -1
            heappush(self._queues[score_of(state)], (cost, cost, state))
            if score_of(state) > self.score:
                self.best, self.score = state, score_of(state)

    def round(self, scores: range) -> int:
        """Visit the best state of each score, in the order of a line. Returns how many."""
        before = self.visits
        for score in scores:
            if self._queues[score]:
                self._visit(score)
        return self.visits - before

    def _visit(self, score: int) -> None:
        queues, came_from, barred, mask = self._queues, self.came_from, self._barred, self._mask
        _, cost, state = heappop(queues[score])
        self.visits += 1
        if score < self.lowest_score:
            self.lowest, self.lowest_score = state, score
        cost += _A_STEP
        for child, change, gain in self._steps(state):
            if (key := child & mask) not in came_from and key not in barred:
                came_from[key] = state
                rank = total = cost + change
                if self.boredom and not gain and not self._is_new(state & mask, key):
                    rank += self.boredom
                heappush(queues[score + gain], (rank, total, child))
                if score + gain > self.score:
                    self.best, self.score = child, score + gain

    def _is_new(self, state: int, child: int) -> bool:
        changed, count = (state ^ child) >> HEIGHT_BITS, len(self._tried)
        while changed:
            shift = (changed.bit_length() - 1) // CODE_BITS * CODE_BITS
            changed &= ~(CODE << shift)
            code = child >> HEIGHT_BITS + shift & KIND
            self._tried.add((shift << CODE_BITS | code) << HEIGHT_BITS | child & HEIGHTS)
        return len(self._tried) > count

    def trail(self, state: int) -> list[int]:
        """The states from this one back to where the attempt started."""
        states = []
        while state >= 0:
            states.append(state)
            state = self.came_from[state & self._mask]
        return states
