"""`solve` for La Belle Lucie and Trefoil: `search.py` with no merci and no King's move.

A typical deal takes five nodes, so calls cost more than the search. That is why it is one loop.
"""

from __future__ import annotations

from ....model.cards import DECK
from ....model.moves import HOME, Move
from ...bits import ACES, ALL, CARD, KINGS, Layout, each
from ...work import Budget, Pace, Work, at_once

# A step of a line is a card: positive when it goes home, negative when it builds.
STEP_MOVES = {bit: Move(card, HOME) for bit, card in CARD.items()} | {
    -bit: Move(card, CARD[bit << 1]) for bit, card in CARD.items() if not bit & KINGS
}


class Plain:
    def __init__(self, layout: Layout) -> None:
        self.pace = Pace()
        self.score = layout.home.bit_count()
        self._layout = layout
        self._best = ALL  # the cards frozen in the best line
        idle = KINGS | layout.bottoms | layout.over_next
        self._stack = [(layout.home, layout.tops | layout.home, idle, 0)]

    @property
    def bound(self) -> int:
        most = self.score
        for left, clear, frozen, waiting in self._stack if most < len(DECK) else ():
            _, hoped = settled(self._layout.under, left, clear, frozen, ALL ^ waiting)
            most = max(most, (hoped & ~(hoped + ACES)).bit_count())
        return most

    def cap(self, bound: int) -> None:
        """The search is too quick to gain by it."""

    def run(self) -> Work[None]:
        under, stack, score, pace = self._layout.under, self._stack, self.score, self.pace
        while stack and score < len(DECK):
            if pace.step():
                yield
            left, clear, frozen, waiting = stack.pop()
            hoped_left, hoped = settled(under, left, clear, frozen, ALL ^ waiting)
            most = (hoped & ~(hoped + ACES)).bit_count()
            mobile = (hoped & (hoped_left | ~waiting)) >> 1
            if most <= score or waiting & ~(left | mobile):
                continue
            frozen |= ALL & ~(left | mobile)
            left, clear = settled(under, left, clear, frozen, frozen)
            if (reached := (clear & ~(clear + ACES)).bit_count()) > score:
                score = self.score = reached
                self._best = frozen
            loose = clear & ~(left | frozen)
            if most > score and (wanted := loose << 1 & loose & ~waiting):
                target = 1 << wanted.bit_length() - 1
                stack.append((left, clear, frozen, waiting | target))
                stack.append((left, clear, frozen | target, waiting))

    def line(self, budget: Budget) -> Work[tuple[Move, ...]]:
        return at_once(_shortest, self._layout, self._best)


def settled(
    under: dict[int, int], left: int, clear: int, frozen: int, targets: int
) -> tuple[int, int]:
    """The state after every card has gone home or built on a moved card or one of `targets`."""
    loose = ALL & ~frozen
    while going := (clear ^ left) & (~(clear + ACES) | loose & (clear & (left | targets)) >> 1):
        left |= going
        while (card := going & -going) != going:
            going ^= card
            clear |= under[card]
        clear |= under[card]
    return left, clear


def _shortest(layout: Layout, frozen: int) -> tuple[Move, ...]:
    """The line that brings home all that `frozen` allows, with no build that it can do without."""
    start = layout.under, layout.home, layout.tops | layout.home
    while True:
        steps, home = _played(*start, frozen)
        steps, builders = _needed(layout, steps)
        frozen = ALL ^ builders
        # A card that ends at home might have got there soon enough without building.
        for card in each(builders & home):
            if not home & ~settled(*start, frozen | card, frozen | card)[1]:
                frozen |= card
        if not frozen & builders:
            return tuple(map(STEP_MOVES.__getitem__, steps))


def _played(under: dict[int, int], home: int, clear: int, frozen: int) -> tuple[list[int], int]:
    """Every step that can be made, cards home first, and the cards home at the end."""
    placed = home | frozen
    steps = []
    while True:
        if going := (home + ACES) & clear:
            steps.append(card := going & -going)
            home |= card
        elif going := clear & ~placed & (clear & placed) >> 1:
            steps.append(-(card := going & -going))
        else:
            return steps, home
        placed |= card
        clear |= under[card]


def _needed(layout: Layout, steps: list[int]) -> tuple[list[int], int]:
    """The steps less the builds that uncover nothing in time for a later one, and the builders."""
    under = layout.under
    kept, wanted, builders = [], 0, 0
    for step in reversed(steps):
        if step > 0:
            wanted = wanted & ~under[step] | step
        elif wanted & under[card := -step]:
            wanted |= card | card << 1
            builders |= card
        else:
            continue
        kept.append(step)
    return kept[::-1], builders
