"""The solver for any rules: attempts of growing length, forward and backward."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from random import Random

from ....model.cards import DECK
from ....model.moves import Move
from ....model.position import Position
from ...solution import Free, Goal, Home, Reach, Score, win
from ...work import Budget, Pace, Work
from ..interface import Solver
from ..shorten import shortening
from .backward import Backward
from .digging import Digging
from .explore import VisitedState, explore, latest_first
from .forward import Forward
from .hope import hope
from .states import (
    NUMBER,
    RANK,
    SUIT,
    TO_HOME,
    Choice,
    Mover,
    State,
    blind_to_suits,
    move_of,
    state_of,
    swept,
)

# The states in memory in a first attempt, and how the attempts grow
_UNDER_A_LIMIT, _WITH_ROOM = (6_000.0, 1.2), (1_000.0, 1.1)
_GROWTH_ONCE_DECIDED = 2
_LONGEST_ATTEMPT = 500_000  # about 300 MB
_STEPS_A_SLICE = 24
_SHARE_FOR_SEARCH = 0.97  # the rest shortens the line


class _MostCards:
    def __init__(self, position: Position) -> None:
        self.pace = Pace(steps_a_slice=_STEPS_A_SLICE)
        self._position = position
        self._search = _Search(position, win(position), self.pace)

    @property
    def score(self) -> int:
        return self._search.points

    @property
    def bound(self) -> int:
        return self._search.most

    def cap(self, bound: int) -> None:
        self._search.most = min(self._search.most, bound)

    def run(self) -> Work[None]:
        return self._search.run(until_decided=False)

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        return shortening(self._position, self._search.moves, Score(self.score), budget)


def _reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    search = _Search(position, goal, Pace(budget.share(_SHARE_FOR_SEARCH), _STEPS_A_SLICE))
    yield from search.run(until_decided=True)
    if not search.possible:
        return Reach(search.possible)
    return Reach(True, (yield from shortening(position, search.moves, goal, budget)))


class _Search:
    """`points` is the best found, and `most` the best not ruled out; the goal takes `enough`."""

    def __init__(self, position: Position, goal: Goal, pace: Pace) -> None:
        self._mover, self._start, self._goal = Mover(position), state_of(position), goal
        self._build_suit, self._deck = position.rules.build_suit, len(position.rules.deck)
        self._highest = bytes(position.foundations)  # of each foundation, in any attempt
        self._chance = Random(1)
        self._line: list[Choice] = []
        self.pace = pace
        self.enough = self.most = goal.cards if isinstance(goal, Score) else 1
        self.points = -1
        if self._mover.is_roomy and not position.merci_ready and not isinstance(goal, Free):
            heights = hope(self._mover, self._start)
            self.most = min(self.most, self._points(((), heights, False), []))
        self._works_backward = goal == win(position) and not (
            position.merci_ready or position.rules.kings_fill or self._mover.is_roomy
        )

    @property
    def possible(self) -> bool | None:
        return self.points >= self.enough or (False if self.most < self.enough else None)

    @property
    def moves(self) -> list[Move]:
        return [move_of(choice) for choice in self._line]

    def run(self, until_decided: bool) -> Work[None]:
        size, growth = _WITH_ROOM if self._mover.is_roomy else _UNDER_A_LIMIT
        while size < _LONGEST_ATTEMPT and not self.pace.stopped:
            ran_dry = yield from self._forward(size)
            if self._works_backward and self.possible is None and not self.pace.stopped:
                yield from self._backward(size / 2)
            if self.points >= self.most or (until_decided and self.possible is not None):
                return
            if not ran_dry:
                size *= growth if self.possible is None else _GROWTH_ONCE_DECIDED

    def _forward(self, size: float) -> Work[bool]:
        """One attempt. Returns whether it ran out of states."""
        distinct, highest = self._distinct(), self._highest
        key = blind_to_suits(distinct, self._build_suit == "alternate")
        heights: set[bytes] = set()
        sweeps = not isinstance(self._goal, Free) and not self._mover.is_roomy
        for state, trail, held in self._states(key):
            if state[1] not in heights:
                heights.add(state[1])
                self._highest = bytes(map(max, self._highest, state[1]))
            sweep = swept(state) if sweeps else []
            if (points := self._points(state, sweep)) > self.points:
                homing = [(card, TO_HOME, False) for card in sweep]
                self.points, self._line = points, [*latest_first(trail)][::-1] + homing
            if self.pace.step():
                yield
            if self.points >= self.most or self.pace.stopped or held > size:
                return False
        if self._highest == highest or len(distinct) == len(DECK):
            self.most = self.points
        return True

    def _states(self, key: Callable[[State], Hashable]) -> Iterator[VisitedState]:
        if self._mover.is_roomy:
            return Digging(self._mover, self._chance, self._wanted()).explore(self._start, key)
        forward = Forward(self._mover, self._chance, self._wanted())
        return explore(self._start, forward.successors, self._chance.random() < 0.5, key)

    def _distinct(self) -> set[int]:
        """The cards whose suit matters, for as long as no foundation gets higher than before."""
        return {
            card
            for card in range(len(DECK))
            if self._build_suit == "same" or RANK[card] <= self._highest[SUIT[card]] + 1
        } | {*self._wanted()}

    def _backward(self, size: float) -> Work[None]:
        backward = Backward(self._mover, self._start, self._chance)
        for state, trail, held in explore(
            backward.won, backward.successors, by_fans=False, key=tuple
        ):
            if state == self._start:
                self.points, self._line = self._deck, [*latest_first(trail)]
                return
            if self.pace.step():
                yield
            if self.pace.stopped or held > size:
                return
        self.most = min(self.most, self._deck - 2)  # a last card always goes home

    def _points(self, state: State, sweep: list[int]) -> int:
        fans, heights, _ = state
        if isinstance(self._goal, Score):
            return sum(heights) + len(sweep)
        card = NUMBER[self._goal.card]
        if isinstance(self._goal, Home):
            return card in sweep or heights[SUIT[card]] >= RANK[card]
        return not any(card in fan[:-1] for fan in fans)

    def _wanted(self) -> range:
        """The cards that must be uncovered, where the goal is one card."""
        if isinstance(self._goal, Score):
            return range(0)
        card = NUMBER[self._goal.card]
        lower = self._goal.card.rank - 1 if isinstance(self._goal, Home) else 0
        return range(card - lower, card + 1)


ANY_RULES = Solver(lambda _: True, _MostCards, _reaching, share=_SHARE_FOR_SEARCH)
