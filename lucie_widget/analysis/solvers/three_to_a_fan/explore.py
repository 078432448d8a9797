"""Best-first search that takes turns among the scores, so that no dead end can trap it."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush

from ....model.cards import DECK
from .states import StateSpace, score_of
from .weights import Costs

Transition = tuple[int, float, int]  # a state, and the changes in cost and in score that lead to it
_A_STEP = 0.04  # keeps lines short
_CROWDING = 1.5  # for each state already met that differs only in what is built
_REWEIGHED_A_STEP = 6  # states that take as long to weigh as one takes to visit


class Exploration:
    """Visits every state that can be reached, those in `barred` apart, until it `is_dry`.

    With real cards, it tries one of all the states that differ only in suits.
    """

    def __init__(
        self,
        board: StateSpace,
        steps: Callable[[int, Costs], list[Transition]],
        costs: Costs,
        barred: Container[int] = (),
    ) -> None:
        self.came_from: dict[int, int] = {}
        self.visits = 0
        self.best = 0  # the first state with the highest score
        self.score = -1
        self._board, self._steps, self._costs, self._barred = board, steps, costs, barred
        self._mask = board.kinds if board.is_real else -1
        self._queues: list[list[tuple[float, float, int]]] = [[] for _ in range(len(DECK) + 1)]
        self._crowds: dict[int, float] = {}

    @property
    def is_dry(self) -> bool:
        return not any(self._queues)

    def has_met(self, state: int) -> bool:
        return state & self._mask in self.came_from

    def start_at(self, state: int, came_from: int = -1) -> None:
        if not self.has_met(state) and state & self._mask not in self._barred:
            self.came_from[state & self._mask] = came_from
            score, cost = score_of(state), self._costs.of(self._board, state)
            heappush(self._queues[score], (cost, cost, state))
            if score > self.score:
                self.best, self.score = state, score

    def round(self, scores: range) -> int:
        """Visit the best state of each score, in the order of a line. Returns how many."""
        before = self.visits
        for score in scores:
            if self._queues[score]:
                self._visit(score)
        return self.visits - before

    def _visit(self, score: int) -> None:
        queues, came_from, barred, mask = self._queues, self.came_from, self._barred, self._mask
        crowds, dealt = self._crowds, self._board.dealt
        _, cost, state = heappop(queues[score])
        self.visits += 1
        cost += _A_STEP
        for child, change, gain in self._steps(state, self._costs):
            if (key := child & mask) not in came_from and key not in barred:
                came_from[key] = state
                alike, total = child & dealt, cost + change
                crowd = crowds[alike] = crowds.get(alike, -_CROWDING) + _CROWDING
                heappush(queues[score + gain], (total + crowd, total, child))
                if score + gain > self.score:
                    self.best, self.score = child, score + gain

    def reweighing(self, costs: Costs) -> Iterator[int]:
        """Go on by other costs. It looks elsewhere as a fresh attempt would, and loses no proof."""
        self._costs, self._crowds = costs, {}
        for score, old in enumerate(self._queues):
            new = self._queues[score] = []
            for _, _, state in old:
                cost = costs.of(self._board, state)
                heappush(new, (cost, cost, state))
                if not len(new) % (16 * _REWEIGHED_A_STEP):
                    yield 16

    def trail(self, state: int) -> list[int]:
        """The states from this one back to where the attempt started."""
        states = []
        while state >= 0:
            states.append(state)
            state = self.came_from[state & self._mask]
        return states
