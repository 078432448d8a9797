"""Play on from the position."""

from __future__ import annotations

from ....model.cards import KING
from ...bits import ACES, ALL
from .explore import Transition
from .states import (
    ALONE,
    CARD_LOAD,
    CODE,
    GONE,
    HALF,
    OF_RANK,
    RANK,
    SLOT_LOAD,
    THREE,
    CodedFan,
    StateSpace,
)
from .weights import Costs

_GOES_HOME = {card: 1 << 4 * ((card.bit_length() - 1) // 14) for card in RANK}


def steps_forward(board: StateSpace, state: int, weights: Costs) -> list[Transition]:
    costs, home, _ = weights
    loose, load = board.left(state)
    wanted = (ALL ^ loose) + ACES & ALL
    held: list[tuple[CodedFan, int]] = []
    places: dict[int, list[CodedFan]] = {}
    bottoms = 0
    for fan in board.fans:
        if code := state >> fan.shift & CODE:
            shape = fan.shapes[code]
            loose ^= shape.known
            load += shape.load
            bottoms |= 5 << fan.rank - 1
            held.append((fan, code))
            if code == ALONE:
                places.setdefault(fan.rank - 1, []).append(fan)
                places.setdefault(fan.rank + 1, []).append(fan)
    # Each card that can move: its rank, the cards that it may be, its fan, and what is left
    movers: list[tuple[int, int, CodedFan | None, int, float]] = []
    ranks = set(places)
    homing = wanted & loose
    while homing:
        card = homing & -homing
        homing ^= card
        if not bottoms >> RANK[card] & 1:  # never a second card, so it only takes room
            return [(state + _GOES_HOME[card], 0.0, 1)]
        ranks.add(RANK[card])
    for rank in ranks:
        if 1 <= rank <= KING:
            movers += [(rank, top, None, state, 0.0) for top in board.tokens(rank, loose, load)]
    fits = board.fits
    for fan, code in held:
        shape = fan.shapes[code]
        rank = shape.ranks[-1]
        if code in (THREE, ALONE):
            rest = fan.two if code == THREE else GONE
        elif fits[load - SLOT_LOAD[rank] & HALF[rank + 1]]:
            rest = ALONE
        else:
            continue
        cost = costs[fan.index]
        left = state + (rest - code) * fan.unit
        movers.append((rank, shape.top, fan, left, cost[rest] - cost[code]))
    steps: list[Transition] = []
    for rank, top, source, left, change in movers:
        homing = wanted & top & (loose if top == OF_RANK[rank] else top)
        while homing:
            card = homing & -homing
            homing ^= card
            steps.append((left + _GOES_HOME[card], change + home[rank], 1))
        if source and fits[load + CARD_LOAD[rank] & HALF[rank]]:
            steps.append((left, change, 0))
        for fan in places.get(rank, ()):
            if fan is not source:
                code, cost = fan.builds[top], costs[fan.index]
                more = cost[code] - cost[ALONE]
                steps.append((left + (code - ALONE) * fan.unit, change + more, 0))
    return steps
