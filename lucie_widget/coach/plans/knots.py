"""Find the few cards that block a deal.

Laying a card out alone never makes a deal harder. So cards are laid out for as long as the deal
stays lost, and those that remain are the knot.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from ...analysis.solution import win
from ...analysis.work import Budget, Work
from ...model.cards import SUITS, Card, Fan
from ...model.position import Position
from ..possible import deciding

MOST_CARDS = 24  # more is no help to read, even link by link
_SMALL_ENOUGH = 4
# Laid out alone, the cards of a large table with a fan limit make room for almost anything.
_MOST_TO_LOOSEN = 20


def loosened(position: Position, knot: Collection[Card]) -> Position:
    """The position with every other card alone in a fan, and an empty fan for each King."""
    kept = (tuple(card for card in fan if card in knot) for fan in position.fans)
    alone = [(card,) for card in position.cards if card not in knot]
    spaces: list[Fan] = [()] * len(SUITS) if position.rules.kings_fill else []
    return replace(position, fans=(*spaces, *filter(None, kept), *alone))


def finding_knot(position: Position, budget: Budget) -> Work[frozenset[Card] | None]:
    """The smallest knot found with no card to spare, if that is small. The deal must be lost."""
    if position.rules.fan_limit is not None and len(position.cards) > _MOST_TO_LOOSEN:
        return None
    fans = [fan for fan in position.fans if len(fan) > 1]
    search = _Loosening(position, budget)
    knots = []
    for fan in sorted(fans, key=min):
        if (yield from search.blocking(frozenset(fan))):
            knots.append((yield from search.pruning([fan])))
    if not any(knots) and (yield from search.blocking(frozenset(position.cards))):
        by_rank = sorted(fans, key=lambda fan: min(fan[:-1]))
        by_cover = sorted(fans, key=lambda fan: fan[-1])
        for order in (by_rank[::-1], by_cover, by_rank, fans):
            knots.append(knot := (yield from search.pruning(order)))
            if budget.spent or (knot and len(knot) <= _SMALL_ENOUGH):
                break
    smallest = min(filter(None, knots), key=len, default=None)
    return smallest if smallest and len(smallest) <= MOST_CARDS else None


class _Loosening:
    def __init__(self, position: Position, budget: Budget) -> None:
        self._position, self._budget = position, budget
        self._known: dict[frozenset[Card], bool | None] = {}

    def blocking(self, cards: frozenset[Card]) -> Work[bool | None]:
        if cards not in self._known:
            if self._budget.spent:
                return None
            share = self._budget.share(0.2)
            wins = yield from deciding(loosened(self._position, cards), win(self._position), share)
            self._known[cards] = None if wins is None else not wins
            yield
        return self._known[cards]

    def pruning(self, fans: list[Fan]) -> Work[frozenset[Card] | None]:
        """Drop whole fans in this order, then cards. None unless the rest are proved needed."""
        knot = frozenset(card for fan in fans for card in fan)
        for fan in fans:
            if (yield from self.blocking(knot.difference(fan))):
                knot = knot.difference(fan)
        for card in sorted(knot, reverse=True):
            blocks = yield from self.blocking(knot - {card})
            if blocks is None:
                return None
            if blocks:
                knot -= {card}
        return knot
