"""How a deal plays itself out, once it is decided which cards stay where they are.

A state is two sets that only grow: `left`, the cards that have left their first place, and
`clear`, those with none of the cards first dealt on them still there. `frozen` cards are those
decided never to build, and `kings` lists the Kings that take empty fans, in order.
"""

from __future__ import annotations

from ...bits import ACES, ALL, KINGS, Layout, highest

# What lies under the merci's card is clear once that card and its cover have both left, in
# either order. The Ace and Two of an imaginary suit say so without a test in the inner loop:
# each departure clears one, and the Two, which then goes home, uncovers the real card.
COVER_GONE = highest(ALL) << 2
DRAWN = COVER_GONE << 1
GATES = COVER_GONE | DRAWN
STARTS = ACES | COVER_GONE


class Play:
    """A layout where only `merci` may be drawn, only `allowed` go home and `builders` build."""

    def __init__(
        self, layout: Layout, merci: int = 0, allowed: int = ALL, builders: int = ALL
    ) -> None:
        self.layout = layout
        self.merci = merci
        self.allowed = allowed | GATES
        self.builders = builders
        self.under = layout.under
        self.clear = layout.tops | layout.home
        if merci:
            self._gate_merci()

    def _gate_merci(self) -> None:
        merci, first = self.merci, self.under
        self.under = {**first, COVER_GONE: 0, DRAWN: first[merci], merci: merci | DRAWN}
        if self.clear & merci:
            self.clear |= COVER_GONE
        else:
            cover = next(card for card, below in first.items() if below == merci)
            self.under[cover] = merci | COVER_GONE

    def never_build(self) -> int:
        """The cards that cannot build, or gain nothing by it."""
        layout = self.layout
        idle = KINGS | layout.bottoms if layout.spaces is None else KINGS & layout.bottoms
        return (idle | layout.over_next & ~(self.merci >> 1)) & ~self.merci

    def home(self, clear: int) -> int:
        """The cards that can be home: in each suit, the run of clear cards from the Ace."""
        able = (clear | self.merci) & self.allowed
        return able & ~(able + STARTS)

    def spaces(self, left: int, home: int, kings: tuple[int, ...]) -> int:
        if self.layout.spaces is None:
            return 0
        emptied = (left & self.layout.bottoms).bit_count()
        return self.layout.spaces + emptied - (sum(kings) & left & ~home).bit_count()

    def ready(self, left: int, clear: int, frozen: int, kings: tuple[int, ...]) -> int:
        """The cards that can now leave their first place at no cost."""
        merci = self.merci
        able = (clear | merci) & self.allowed
        home = able & ~(able + STARTS)
        targets = clear & (left | frozen)
        if merci & ~left:
            # The merci can draw its card from under one build, which then follows it.
            targets = (targets | clear & merci) & ~(left & merci >> 1)
        # A frozen card that is held back is on top again once the cards built on it are home.
        movers = (clear | merci) & self.builders & (~frozen | home + STARTS)
        going = (home | movers & targets >> 1) & ~left
        if going or not kings:
            return going
        king = next((king for king in kings if not king & left), 0)
        return king & clear if king and self.spaces(left, home, kings) else 0

    def settle(self, left: int, clear: int, frozen: int, kings: tuple[int, ...]) -> tuple[int, int]:
        """The state after every move that costs nothing."""
        under = self.under
        while going := self.ready(left, clear, frozen, kings):
            left |= going
            while going:
                card = going & -going
                going ^= card
                clear |= under[card]
        return left, clear

    def hope(
        self, left: int, clear: int, frozen: int, waiting: int, kings: tuple[int, ...]
    ) -> tuple[int, int]:
        """The cards that could get clear, and those that could build, at the very most.

        It pretends that no further build blocks its target, and that one space holds every King.
        """
        under, merci, allowed = self.under, self.merci, self.allowed
        fills = self.layout.spaces is not None
        roomed = 0
        while True:
            able = (clear | merci) & allowed
            home = able & ~(able + STARTS)
            if fills and not roomed and self.spaces(left, home, kings):
                roomed = KINGS
            mobile = (clear & (left | ~waiting)) >> 1 & ALL | roomed
            going = (home | (clear | merci) & mobile & (~frozen | home + STARTS)) & ~left
            if not going:
                return clear, mobile
            left |= going
            while going:
                card = going & -going
                going ^= card
                clear |= under[card]
