"""Play backward from the won game, which under a fan limit soon runs dry when there is no win.

With no merci and no filling of empty fans, every fan is the bottom of a dealt fan with some
builds on it. A step back takes a card from home, or off a card that it builds on, and puts it
wherever that stays true.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ....model.cards import KING, SUITS
from .states import ONE, TO_HOME, Choice, Mover, State


class Backward:
    def __init__(self, mover: Mover, start: State, chance: Random) -> None:
        self._mover = mover
        self.won: State = (), bytes([mover.top] * len(SUITS)), False
        fans, self._lowest, _ = start
        self._dealt = {fan[:size] for fan in fans for size in range(1, len(fan) + 1)}
        self._out_of_place = chance.uniform(-0.6, 0.6)

    def successors(self, state: State) -> Iterator[tuple[Choice, State, float]]:
        fans, heights, _ = state
        for suit, height in enumerate(heights):
            if height > self._lowest[suit]:
                card = KING * suit + height - 1
                lower = heights[:suit] + ONE[height - 1] + heights[suit + 1 :]
                for table, cost in self._placings(card, fans):
                    yield (card, TO_HOME, False), (table, lower, False), cost
        for index, fan in enumerate(fans):
            if len(fan) > 1 and fan[-1] in self._mover.takes[fan[-2]]:
                rest = (*fans[:index], fan[:-1], *fans[index + 1 :])
                saved = self._cost(fan) - 0.05  # each move costs a little, to keep lines short
                for table, cost in self._placings(fan[-1], rest):
                    yield (fan[-1], fan[-2], False), (table, heights, False), cost - saved

    def _placings(
        self, card: int, fans: tuple[bytes, ...]
    ) -> Iterator[tuple[tuple[bytes, ...], float]]:
        alone = ONE[card]
        if alone in self._dealt:
            yield tuple(sorted((*fans, alone))), self._cost(alone)
        takes, limit = self._mover.takes, self._mover.limit
        for index, fan in enumerate(fans):
            if len(fan) < limit and (card in takes[fan[-1]] or fan + alone in self._dealt):
                # Fans sort by their bottom cards, so the order holds.
                yield (*fans[:index], fan + alone, *fans[index + 1 :]), self._cost(fan + alone)

    def _cost(self, fan: bytes) -> float:
        """What the top card of a fan adds."""
        return -1.0 if fan in self._dealt else self._out_of_place
