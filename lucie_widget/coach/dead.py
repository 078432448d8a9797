"""Cards that cannot get home in this deal."""

from __future__ import annotations

from ..analysis.solution import Home
from ..analysis.solve import reaching
from ..analysis.work import Budget, Work
from ..heuristics.features import played
from ..model.cards import SUITS, Card
from ..model.position import Position


def finding_lowest_dead(
    position: Position, budget: Budget, wanted: tuple[int, ...] = ()
) -> Work[list[Card]]:
    """In each suit, the lowest card proved unable to get home, up to any `wanted` heights."""
    reached = position.foundations
    dead = []
    for index, suit in enumerate(SUITS):
        share = budget.share(1 / (len(SUITS) - index))
        lowest = None
        # From the top down, halving: what is proved by then is dead, if not the lowest that is.
        rank = ceiling = wanted[index] if wanted else position.rules.top_rank
        while reached[index] < ceiling:
            reach = yield from reaching(position, Home(Card(rank, suit)), share)
            if reach.possible is None:
                break
            if reach.possible:
                reached = tuple(map(max, reached, played(position, reach.moves).foundations))
            else:
                lowest, ceiling = Card(rank, suit), rank - 1
            rank = (reached[index] + ceiling + 1) // 2
            yield
        if lowest:
            dead.append(lowest)
    return dead


def finding_dead(position: Position, budget: Budget) -> Work[list[Card]]:
    """Every card proved unable to get home in this deal."""
    lowest = yield from finding_lowest_dead(position, budget)
    return [
        Card(rank, low.suit)
        for low in lowest
        for rank in range(low.rank, position.rules.top_rank + 1)
    ]
