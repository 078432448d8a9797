"""How bad a state looks. The weights only order the search: no proof rests on them."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ....model.cards import KING
from ...bits import WHOLE_SUITS
from .states import BUILT, CODE, KIND, RANK, THREE, TWO, CodedFan, StateSpace, unpacked


class Costs(NamedTuple):
    """For each fan a cost for each code, and for each rank the cost of having a card home."""

    fans: list[dict[int, float]]
    home: list[float]
    in_the_way: float = 0.0

    def of(self, board: StateSpace, state: int) -> float:
        fans = sum(self.fans[fan.index][state >> fan.shift & CODE] for fan in board.fans)
        return fans + sum(sum(self.home[1 : height + 1]) for height in unpacked(state))


class _Dice:
    """Each weight is its tuned value, give or take `spread` times its scale."""

    def __init__(self, chance: Random, spread: float) -> None:
        self._chance, self._spread = chance, spread

    def __call__(self, value: float, scale: float) -> float:
        return value + (2 * self._chance.random() - 1) * self._spread * scale


def _by_code(fan: CodedFan, cost: Callable[[CodedFan, int], float]) -> dict[int, float]:
    kinds = {code: cost(fan, code) for code in fan.shapes if code <= KIND}
    return {code: kinds[code & KIND] for code in fan.shapes}


def forward_costs(board: StateSpace, chance: Random, spread: float) -> Costs:
    """Keep the fans with high bottom cards, and keep cards off lower ones."""
    roll = _Dice(chance, spread)
    a_fan, by_rank, a_king_fan = roll(7, 6), roll(0.7, 0.5), roll(9, 8)
    a_block, by_gap, in_suit, by_depth = roll(1.7, 2), roll(0.55, 0.3), roll(5, 3), roll(0.2, 0.2)
    up, down, a_third = roll(1.2, 2), roll(-2.3, 2), roll(0.2, 2)
    no_second, a_king, pool_by_rank = roll(1.7, 2), roll(1.3, 2), roll(0.16, 0.2)
    pool = [pool_by_rank * rank - 0.7 + 2.5 * (rank == KING) for rank in range(KING + 1)]

    def cost(fan: CodedFan, code: int) -> float:
        ranks = fan.shapes[code].ranks
        if not ranks:
            return 0.0
        total = -a_fan - by_rank * fan.rank - a_king_fan * (fan.rank == KING)
        total -= sum(pool[rank] for rank in ranks)
        if code >= BUILT:
            return total + (up + by_depth * (KING - fan.rank) if ranks[1] > fan.rank else down)
        total += a_third if code == THREE else 0 if code == TWO else no_second
        for above, upper in enumerate(fan.cards[:code]):
            for lower in fan.cards[:above]:
                if (gap := RANK[upper] - RANK[lower]) > 0:
                    total += a_block + by_gap * gap + by_depth * (KING - RANK[lower])
                    total += a_king * (RANK[upper] == KING)
                    total += in_suit * any(suit & upper and suit & lower for suit in WHOLE_SUITS)
        return total

    fans = [_by_code(fan, cost) for fan in board.fans]
    return Costs(fans, [-each for each in pool])


def backward_costs(board: StateSpace, chance: Random, spread: float) -> Costs:
    """Put cards where they were dealt, and bring the highest cards out first."""
    roll = _Dice(chance, spread)
    bottom, bottom_by_rank = roll(3.3, 3), roll(-0.12, 0.3)
    second, second_by_rank, second_higher = roll(1.5, 2), roll(0.16, 0.2), roll(-0.6, 1.5)
    third, third_by_rank, third_higher = roll(1.5, 2), roll(0.07, 0.2), roll(0.4, 1.5)
    built, up, by_height = roll(1.7, 1.5), roll(0.5, 1), roll(0.3, 0.15)

    def cost(fan: CodedFan, code: int) -> float:
        ranks = fan.shapes[code].ranks
        if not ranks:
            return 0.0
        total = -bottom - bottom_by_rank * (fan.rank - 7)
        if code in (fan.two & KIND, THREE):
            total -= (
                second + second_by_rank * (ranks[1] - 7) + second_higher * (ranks[1] > fan.rank)
            )
        elif code >= BUILT:
            total += built + up * (ranks[1] > fan.rank)
        if code == THREE:
            total -= third + third_by_rank * (ranks[2] - 7) + third_higher * (ranks[2] > min(ranks))
        return total

    fans = [_by_code(fan, cost) for fan in board.fans]
    return Costs(fans, [by_height * (2 * rank - 1) for rank in range(KING + 1)], roll(2.1, 2))
