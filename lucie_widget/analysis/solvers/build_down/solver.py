"""The solver for the games that build down in suit."""

from __future__ import annotations

from ....model.cards import DECK
from ....model.moves import Move
from ....model.position import Position
from ...bits import Layout
from ...solution import Goal, Reach
from ...work import Budget, Pace, Work, at_once, finish
from ..aim import Aim
from ..interface import ScoreSearch, Solver
from .endings import ending
from .plain import Plain
from .search import BuildDownSearch
from .to_moves import shortest


def _covers(position: Position) -> bool:
    rules = position.rules
    if rules.reversible or rules.fan_limit is not None:
        return False
    return not (rules.kings_fill and position.merci_ready)


def _start(position: Position) -> ScoreSearch:
    layout = Layout.of(position)
    if layout.spaces is None and not position.merci_ready:
        return Plain(layout)
    return _WithKingsOrMerci(layout, position.merci_ready)


class _WithKingsOrMerci:
    def __init__(self, layout: Layout, merci_ready: bool) -> None:
        self.pace = Pace()
        self._layout, self._merci_ready = layout, merci_ready
        self._search = BuildDownSearch(Aim(len(DECK)), layout.home.bit_count(), self.pace)

    @property
    def score(self) -> int:
        return self._search.points

    @property
    def bound(self) -> int:
        return self.score if self._search.met else self._search.most(self._layout)

    def cap(self, bound: int) -> None:
        """The search is too quick to gain by it."""

    def run(self) -> Work[None]:
        return self._search.through(self._layout, self._merci_ready)

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        best = self._search.best
        return at_once(shortest, best, Aim(self.score)) if best else at_once(tuple)


def _reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    search = BuildDownSearch.to_meet(Aim.of(goal), Pace(budget))
    yield from search.through(Layout.of(position), position.merci_ready)
    if search.best:
        return Reach(True, shortest(search.best, search.aim))
    return Reach(None if search.pace.stopped else False)


def _is_winnable(layout: Layout, merci_ready: bool) -> bool:
    search = BuildDownSearch.to_meet(Aim(len(DECK)), Pace())
    finish(search.through(layout, merci_ready))
    return search.met


BUILD_DOWN = Solver(_covers, _start, _reaching, ending, _is_winnable)
