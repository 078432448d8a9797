"""Turn a search's lifts into moves, shuttling cards out of the way where need be."""

from __future__ import annotations

from ....model.moves import Move
from ...bits import ACES, ALL, each
from ...work import Work
from ..aim import Aim
from ..tidy import MutableFans, Step, moves_of, tidying
from .hope import Lifts
from .runs import Garden, stiff, tops


def line(garden: Garden, lifts: Lifts, aim: Aim) -> Work[tuple[Move, ...]]:
    """A short line to `aim`, which these lifts meet."""
    lifts = yield from _fewest(garden, lifts, aim)
    start = MutableFans(garden.layout, _neighbours)
    steps = _Writer(garden, start.copy(), aim).write(lifts)
    return moves_of((yield from tidying(start, steps, aim)))


def _neighbours(card: int) -> int:
    return (card << 1 | card >> 1) & ALL


def _fewest(garden: Garden, lifts: Lifts, aim: Aim) -> Work[Lifts]:
    """The lifts without any that `aim` can do without."""
    while True:
        count = len(lifts)
        for card in reversed(lifts):
            rest = tuple(other for other in lifts if other != card)
            if _meets(garden, rest, aim):
                lifts = rest
        yield
        if len(lifts) == count:
            return lifts


def _meets(garden: Garden, lifts: Lifts, aim: Aim) -> bool:
    left, clear, home, supple = garden.send_home(*garden.start, garden.layout.home)
    for card in lifts:
        if card & garden.liftable(left, supple):
            left, clear, home, supple = garden.send_home(*garden.leave(left, clear, card), home)
    return aim.points(home, aim.clear and tops(left, clear, home)) >= aim.enough


class _Writer:
    """Real cards, which stop moving once the aim is met."""

    def __init__(self, garden: Garden, table: MutableFans, aim: Aim) -> None:
        self._garden, self._table, self._aim = garden, table, aim
        self._steps: list[Step] = []

    def write(self, lifts: Lifts) -> list[Step]:
        """The steps that make these lifts, with every card sent home that can go."""
        garden, table, waiting = self._garden, self._table, iter(lifts)
        left, clear = garden.start
        while not table.meets(self._aim):
            below, above = stiff(left & ~table.home, clear & ~table.home)
            supple = clear & ~(table.home | below | above)
            if homing := table.home + ACES & clear & ~above:
                card = min(each(homing), key=self._load)
                self._uncover(card)
                self._play(card, 0)
            elif card := next(waiting, 0):
                if not card & garden.liftable(left, supple):
                    continue
                self._uncover(card)
                target = min(each(_neighbours(card) & supple), key=self._load)
                self._uncover(target)
                self._play(card, target)
            else:
                self._uncover(self._aim.clear)  # the lifts have met any other aim by now
            left, clear = garden.leave(left, clear, card & ~left)
        return self._steps

    def _load(self, card: int) -> int:
        return len(self._table.above(card))

    def _uncover(self, card: int) -> None:
        """Shuttle the chain on a card to the next anchor."""
        chain = self._table.above(card)
        for rider in reversed(chain):
            onward = rider << 1 if chain[0] > card else rider >> 1
            if not self._table.meets(self._aim):
                self._uncover(onward)
            self._play(rider, onward)

    def _play(self, card: int, target: int) -> None:
        if not self._table.meets(self._aim):
            self._table.play(card, target)
            self._steps.append((card, target))
