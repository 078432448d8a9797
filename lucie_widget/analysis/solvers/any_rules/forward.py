"""Play from the position, tidiest table first."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import combinations
from random import Random

from .states import RANK, SUIT, Choice, Mover, State, after


class Forward(dict[bytes, float]):
    """Maps a fan to how untidy it is, by weights drawn afresh for each attempt.

    No one set of weights suits most deals, but many short attempts with different ones do.
    """

    def __init__(self, mover: Mover, chance: Random, wanted: Container[int]) -> None:
        self._mover = mover
        self._wanted = wanted
        self._a_move = chance.uniform(0.05, 0.4)
        self._a_fan = chance.uniform(0, 5)
        self._a_low_bottom = chance.uniform(0.2, 0.7)
        self._a_king_bottom = chance.uniform(0, 30)
        self._a_block = chance.uniform(0, 4)
        self._a_rank_of_block = chance.uniform(0.2, 0.6)
        self._a_block_in_suit = chance.uniform(2, 10)
        self._a_king_in_suit = chance.uniform(5, 25)

    def __missing__(self, fan: bytes) -> float:
        cost, top = 4.0 * len(fan), self._mover.top
        if fan:
            cost += self._a_low_bottom * (top - RANK[fan[0]]) - self._a_fan
            cost -= self._a_king_bottom * (RANK[fan[0]] == top)  # the last card home is one
        for lower, upper in combinations(fan, 2):
            cost += 20 * (lower in self._wanted)
            if (gap := RANK[upper] - RANK[lower]) > 0:
                cost += self._a_block + self._a_rank_of_block * gap
                if SUIT[upper] == SUIT[lower]:
                    cost += self._a_block_in_suit + self._a_king_in_suit * (RANK[upper] == top)
        self[fan] = cost
        return cost

    def successors(self, state: State) -> Iterator[tuple[Choice, State, float]]:
        for choice, source, rest, target, grown in self._mover.options(state):
            change = self[rest] - self[source] + self[grown] - self[target] + self._a_move
            yield choice, after(state, choice, source, rest, target, grown), change
