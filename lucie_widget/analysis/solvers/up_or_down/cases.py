"""Split a deal by which high cards stay lifted, and work on the case that hopes for most."""

from __future__ import annotations

from heapq import heappop, heappush
from itertools import combinations, count

from ...bits import ALL, WHOLE_SUITS
from ...work import Pace, Work
from ..aim import Scale
from .hope import GardenNode, hope, split
from .runs import Garden
from .search import UpOrDownSearch

_STEPS_A_TURN = 16
_TURNS_ALONE = 3  # most cases are met by the first dive
_ROUND = 3  # turns, of which the real search gets one
_MOST_STEPS = 500_000  # about 150 MB
# The easier games, easiest first: three suits are ghosts, then two, then one.
_GHOSTS = [sum(suits) for size in (3, 2, 1) for suits in combinations(WHOLE_SUITS, size)]


class _Case:
    """The real search, in turns with easier games, which are far smaller and lower its bound."""

    def __init__(self, garden: Garden, scale: Scale, root: GardenNode) -> None:
        self.real = UpOrDownSearch(garden, scale, root)
        self._garden, self._scale = garden, scale
        self._turns = 0
        self._untried = _GHOSTS
        self._easier: list[UpOrDownSearch] = []

    def next_search(self, level: float) -> UpOrDownSearch:
        self._turns += 1
        if self._turns <= _TURNS_ALONE or self._turns % _ROUND == 0:
            return self.real
        # A game that reaches the level can never lower it: a harder one takes its place.
        while True:
            self._easier = [search for search in self._easier if search.points < level]
            ghosts = next(filter(self._is_due, self._untried), 0)
            if not ghosts:
                break
            self._untried = [other for other in self._untried if other != ghosts]
            self._easier.insert(
                0, UpOrDownSearch(self._garden, self._scale, self.real.root, ghosts)
            )
        if not self._easier:
            return self.real
        self._easier.append(self._easier.pop(0))
        return self._easier[-1]

    def _is_due(self, ghosts: int) -> bool:
        return all(ghosts & ~search.ghosts for search in self._easier)


class Cases:
    """Looks for the lifts with the most points above `floor`, and stops at `scale.enough`."""

    def __init__(self, garden: Garden, scale: Scale, floor: float, pace: Pace) -> None:
        self.garden = garden
        self.enough = scale.enough
        self._scale, self._pace = scale, pace
        layout = garden.layout
        movers = ALL & ~(layout.bottoms | garden.dealt_lifted)
        first = UpOrDownSearch(
            garden, scale, (*garden.start, layout.home, 0, 0, movers, ALL, 0, ())
        )
        self.points = max(floor, first.points)
        self.home, self.lifts = first.home, first.lifts
        self._order = count()
        self._open: list[tuple[float, int, GardenNode | _Case]] = []
        self._add(first.root)

    @property
    def bound(self) -> float:
        return max(self.points, min(self.enough, -self._open[0][0])) if self._open else self.points

    def run(self) -> Work[None]:
        pace = self._pace
        while self.points < self.bound and not pace.stopped:
            if pace.steps > _MOST_STEPS:
                pace.stopped = True
                return
            level, (_, _, case) = self.bound, heappop(self._open)
            steps = self._turn(case, level) if isinstance(case, _Case) else self._split(case, level)
            if pace.add(steps + 1):
                yield

    def _split(self, node: GardenNode, level: float) -> int:
        hoped = hope(self.garden, node, 0, self._scale.clear)
        assert hoped
        parts = split(self.garden, node, hoped, 0)
        if parts is None:  # it goes first, so that one case is dived into before all are split
            case = _Case(self.garden, self._scale, node)
            heappush(self._open, (-level, -next(self._order), case))
        for part in parts or ():
            self._add(part)
        return len(parts or ())

    def _add(self, node: GardenNode) -> None:
        if hoped := hope(self.garden, node, 0, self._scale.clear):
            most = min(self._scale.points(hoped[2], hoped[1]), self.enough)
            heappush(self._open, (-most, next(self._order), node))

    def _turn(self, case: _Case, level: float) -> int:
        search = case.next_search(level)
        steps = search.advance(level, self.points, _STEPS_A_TURN)
        if search is case.real and search.points > self.points:
            self.points, self.home, self.lifts = search.points, search.home, search.lifts
        if (bound := search.bound(level)) > self.points:
            heappush(self._open, (-bound, next(self._order), case))
        return steps
