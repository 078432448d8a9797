"""Turn a search's lifts into moves, shuttling cards out of the way where need be."""

from __future__ import annotations

from ....model.cards import Card
from ....model.moves import HOME, Move
from ....model.position import Position
from ...bits import CARD, each
from ...solution import Free, Goal
from ..aim import Aim
from .runs import Garden, home_of, stiff
from .search import Lifts


def fewest(garden: Garden, lifts: Lifts, aim: Aim) -> Lifts:
    """The lifts without any that `aim` can do without."""
    while True:
        count = len(lifts)
        for card in reversed(lifts):
            rest = tuple(other for other in lifts if other != card)
            if _meets(garden, rest, aim):
                lifts = rest
        if len(lifts) == count:
            return lifts


def _meets(garden: Garden, lifts: Lifts, aim: Aim) -> bool:
    left, clear, home = garden.send_home(*garden.start, garden.layout.home)
    for card in lifts:
        if card & garden.liftable(left, clear, home):
            left, clear, home = garden.send_home(*garden.leave(left, clear, card), home)
    return aim.points(home, garden.tops(left, clear, home)) >= aim.enough


def write(position: Position, garden: Garden, lifts: Lifts, goal: Goal) -> tuple[Move, ...]:
    """The moves that make these lifts, with every card sent home that can go, up to `goal`."""
    table = _RealCards(position, goal)
    (left, clear), home = garden.start, garden.layout.home
    waiting = iter(lifts)
    while not table.is_done:
        if homing := home_of(left, clear, home) & ~home:
            card = homing & -homing
            table.send_home(CARD[card])
            home |= card
        elif card := next(waiting, 0):
            if not card & garden.liftable(left, clear, home):
                continue
            below, above = stiff(left, clear, home)
            beside = (card << 1 | card >> 1) & clear & ~(home | below | above)
            table.lift(CARD[card], [CARD[neighbour] for neighbour in each(beside)])
        else:
            assert isinstance(goal, Free)  # the lifts have met any other goal by now
            table.uncover(goal.card)
        left, clear = garden.leave(left, clear, card & ~left)
    return tuple(table.moves)


class _RealCards:
    """Real cards, which stop moving once the goal is met."""

    def __init__(self, position: Position, goal: Goal) -> None:
        self._position = position
        self._goal = goal
        self.moves: list[Move] = []

    @property
    def is_done(self) -> bool:
        return self._goal.is_met(self._position)

    def send_home(self, card: Card) -> None:
        self.uncover(card)
        self._play(Move(card, HOME))

    def lift(self, card: Card, neighbours: list[Card]) -> None:
        self.uncover(card)
        target = min(neighbours, key=lambda neighbour: len(self._above(neighbour)))
        self.uncover(target)
        self._play(Move(card, target))

    def uncover(self, card: Card) -> None:
        """Shuttle the chain on a card to the next anchor."""
        chain = self._above(card)
        for rider in reversed(chain):
            onward = Card(rider.rank + chain[0].rank - card.rank, card.suit)
            if not self.is_done:
                self.uncover(onward)
            self._play(Move(rider, onward))

    def _above(self, card: Card) -> tuple[Card, ...]:
        fan = self._position.fan_of(card)
        return fan[fan.index(card) + 1 :] if fan else ()

    def _play(self, move: Move) -> None:
        if not self.is_done:
            self._position = self._position.after(move)
            self.moves.append(move)
