"""Play back toward the position. With few fans left there is little room, so it soon runs dry."""

from __future__ import annotations

from ....model.cards import KING
from ...bits import SHIFTS
from .explore import Transition
from .states import (
    ALONE,
    BUILT,
    CARD_LOAD,
    CODE,
    GONE,
    HALF,
    HEIGHTS,
    OF_RANK,
    RANK,
    SLOT_LOAD,
    THREE,
    TWO,
    CodedFan,
    StateSpace,
)
from .weights import Costs


class Backward:
    """It keeps to `heights`, or it would be lost among states that no line could reach."""

    def __init__(self, board: StateSpace, heights: list[set[int]]) -> None:
        self._board, self._heights = board, set[int]().union(*heights)
        # For a card that cannot come back to its place: its fan's code before it is put, and after
        self._dealt: dict[int, tuple[CodedFan, int, int]] = {}
        for fan in board.fans:
            self._dealt[fan.cards[0]] = fan, GONE, ALONE
            if fan.two == TWO:
                self._dealt[fan.cards[1]] = fan, ALONE, TWO
            if fan.has_three:
                self._dealt[fan.cards[2]] = fan, fan.two, THREE
        self._seconds = {fan.cards[1]: fan for fan in board.fans if fan.two == TWO}

    def steps(self, state: int, weights: Costs) -> list[Transition]:
        board, (costs, home, in_the_way) = self._board, weights
        fits = board.fits
        loose, load = board.left(state)
        table = loose
        built: list[tuple[CodedFan, int]] = []
        places: dict[int, list[CodedFan]] = {}
        due = 0  # the cards whose dealt place is ready for them
        for fan in board.fans:
            code = state >> fan.shift & CODE
            if not code:
                due |= fan.cards[0]
                continue
            shape = fan.shapes[code]
            loose ^= shape.known
            load += shape.load
            if code == ALONE:
                places.setdefault(fan.rank - 1, []).append(fan)
                places.setdefault(fan.rank + 1, []).append(fan)
                if fan.two == TWO:
                    due |= fan.cards[1]
            elif code >= BUILT:
                built.append((fan, code))
            if code == fan.two and fan.has_three:
                due |= fan.cards[2]
        # Each card that can move: its rank, the cards that it may be, its fan, the state without
        # it, the load with it still in the pool, the change in cost, and the change in score
        movers: list[tuple[int, int, CodedFan | None, int, int, float, int]] = []
        for suit, shift in enumerate(SHIFTS):
            if (state & HEIGHTS) - (1 << 4 * suit) in self._heights:
                rank = state >> 4 * suit & 15
                card, change = 1 << shift + rank - 1, -home[rank]
                if (own := self._seconds.get(card)) and state >> own.shift & CODE >= BUILT:
                    change += in_the_way
                movers.append((rank, card, None, state - (1 << 4 * suit), load, change, -1))
        for rank in range(1, KING + 1):
            if load >> 4 * rank & 15 and (rank in places or OF_RANK[rank] & due & loose):
                for top in board.tokens(rank, loose, load):
                    movers.append((rank, top, None, state, load, 0.0, 0))
        for fan, code in built:
            shape, cost = fan.shapes[code], costs[fan.index]
            rank = shape.ranks[1]
            if fits[(bare := load - SLOT_LOAD[rank]) & HALF[rank + 1]]:
                change = cost[ALONE] - cost[code] - in_the_way * self._awaits(fan, table)
                left = state + (ALONE - code) * fan.unit
                movers.append((rank, shape.top, fan, left, bare, change, 0))
        steps: list[Transition] = []
        for rank, top, source, left, rest, change, gain in movers:
            if (source or gain) and fits[rest + CARD_LOAD[rank] & HALF[rank]]:
                steps.append((left, change, gain))
            for fan in places.get(rank, ()):
                code, cost = fan.builds[top], costs[fan.index]
                more = cost[code] - cost[ALONE] + in_the_way * self._awaits(fan, table)
                steps.append((left + (code - ALONE) * fan.unit, change + more, gain))
            cards = due & top & (loose if top == OF_RANK[rank] else top)
            while cards:
                card = cards & -cards
                cards ^= card
                fan, old, new = self._dealt[card]
                if new == THREE:
                    second = fan.cards[1]
                    under = RANK[second]
                    if fan is source or not fits[rest - SLOT_LOAD[under] & HALF[under + 1]]:
                        continue
                    if not second & (fan.shapes[old].known | loose):
                        continue
                more = costs[fan.index][new] - costs[fan.index][old]
                steps.append((left + (new - old) * fan.unit, change + more, gain))
        return steps

    def _awaits(self, fan: CodedFan, table: int) -> bool:
        """Whether a card built on this fan would keep its dealt second card out."""
        return fan.two == TWO and bool(fan.cards[1] & table)
