"""Play from the position where fans have no limit, leaning to moves that show something new.

There a dozen builds that lead nowhere can be made in any mix, and the tidiest tables are soon
all such mixes. So most turns go to a move that uncovers a card not yet seen at that score.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from random import Random

from .explore import Trail, VisitedState
from .states import RANK, SUIT, Mover, Option, State, after

_Entry = tuple[float, int, State, Trail | None, Option]


class Digging(dict[bytes, float]):
    """Maps a fan to how untidy it is, by weights that are varied for each attempt."""

    def __init__(self, mover: Mover, chance: Random, wanted: Container[int]) -> None:
        def about(usual: float) -> float:
            return usual * chance.lognormvariate(0, 0.7)

        self._mover, self._wanted = mover, wanted
        self._sees_pairs = chance.random() < 0.6
        self._turns = chance.choice((1, 2, 4, 4, 8))  # one goes to the tidiest table, new or not
        self._a_move, self._a_card = about(0.05), about(0.2)
        fills = mover.places > 0  # there it matters less where a card lies than that fans empty
        self._a_block, self._a_low_block = about(0.7 if fills else 2), about(0.12)
        self._a_block_in_suit, self._a_built_block = about(1), about(2 if fills else 0.5)
        self._on_a_block, self._a_built_card = about(0.3), about(0.2) * (1 if fills else -1)
        self._a_king_above, self._a_fan_to_empty = about(1.3), about(0.6)
        self._a_card_to_clear = about(0.2)

    def __missing__(self, fan: bytes) -> float:
        top, takes = self._mover.top, self._mover.takes
        cost, is_blocked = self._a_card * len(fan), False
        if fan and RANK[fan[0]] != top and self._mover.places:
            cost += self._a_fan_to_empty + self._a_card_to_clear * len(fan)
        for depth, card in enumerate(fan[1:], 1):
            below, is_built = fan[:depth], card in takes[fan[depth - 1]]
            cost += self._on_a_block * is_blocked + self._a_built_card * is_built
            cost += self._a_king_above * (RANK[card] == top)
            cost += 3 * sum(it in self._wanted for it in below)
            if lower := [it for it in below if RANK[it] < RANK[card]]:
                is_blocked = True
                cost += self._a_block + self._a_built_block * is_built
                cost += self._a_low_block * (top - min(RANK[it] for it in lower))
                cost += self._a_block_in_suit * any(SUIT[it] == SUIT[card] for it in lower)
        self[fan] = cost
        return cost

    def explore(self, state: State, key: Callable[[State], Hashable]) -> Iterator[VisitedState]:
        """As `explore.explore`. A state is made only when its turn comes."""
        seen, cost, order = {key(state)}, 0.0, count(0, -1)
        trail: Trail | None = None
        old: list[_Entry] = []
        new: list[_Entry] = []
        shown: dict[tuple[int, int], set[int]] = {}  # by score and card: the tops seen beside it
        while True:
            yield state, trail, len(seen) + len(old) + len(new)
            score, tops = sum(state[1]), {fan[-1] for fan in state[0] if self._sees_pairs}
            last = trail.choice[0] if trail and not trail.choice[2] else -1
            for option in self._mover.options(state):
                choice, source, rest, target, grown = option
                if choice[0] == last and grown:  # it could have gone there at once
                    continue
                change = self[rest] - self[source] + self[grown] - self[target] + self._a_move
                entry = cost + change, next(order), state, trail, option
                beside = shown.get(sight := (score, rest[-1] if rest else -1))
                if not grown or beside is None or not tops <= beside:
                    shown[sight] = tops.union(beside or ())
                    heappush(new, entry)
                else:
                    heappush(old, entry)
            while True:
                if not old and not new:
                    return
                takes_new = not old or (new and (len(seen) % self._turns or new[0] < old[0]))
                queue = new if takes_new else old
                cost, _, state, trail, option = heappop(queue)
                state = after(state, *option)
                if (name := key(state)) not in seen:
                    break
            seen.add(name)
            trail = Trail(option[0], trail)
