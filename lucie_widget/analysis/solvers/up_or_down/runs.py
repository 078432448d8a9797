"""Super Flower Garden without its reversible moves.

A card is *clear* once the cards first dealt on it have gone, and *lifted* while it lies on its
neighbour in suit. A clear card that is not lifted is an *anchor*. Lifted cards shuttle between
the anchors on either side of them, so only lifting an anchor changes anything for good, and a
state is two sets: `left` (lifted or home) and `clear`.
"""

from __future__ import annotations

from ...bits import ACES, ALL, Layout, each

State = tuple[int, int]


def stiff(lifted: int, table: int) -> tuple[int, int]:
    """The runs whose cards cannot shuttle: for want of an anchor below, and of one above.

    `table` holds the clear cards that are not home.
    """
    links = table & table << 1 & (lifted | lifted << 1)  # cards tied to the one below
    from_below = lifted & ~(table << 1)
    from_below |= (links + (from_below << 1 & links) ^ links) & links
    from_above = step = lifted & ~(table >> 1)
    while step := (step & links) >> 1:
        from_above |= step
    return from_below, from_above


def run_of(cards: int, within: int) -> int:
    """`cards`, and all of `within` that joins them without a gap in rank."""
    while (grown := cards | (cards << 1 | cards >> 1) & within) != cards:
        cards = grown
    return cards


class Garden:
    """The lifts of one layout. A *ghost* that is lifted stays an anchor too: an easier game."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        # What a card's leaving lifts, itself and those that lie on a neighbour, and uncovers
        self.effects: dict[int, State] = {}
        self.dealt_lifted = 0
        for card, below in layout.under.items():
            lifted, clear = self._run_from(below)
            self.effects[card] = card | lifted, clear
            self.dealt_lifted |= card & (below << 1 | below >> 1)
        self.start = layout.home, layout.home
        for top in each(layout.tops):
            lifted, clear = self._run_from(top)
            self.start = self.start[0] | lifted, self.start[1] | clear

    def _run_from(self, card: int) -> State:
        lifted = 0
        while card and (below := self.layout.under[card]) in (card << 1, card >> 1) and below:
            lifted, card = lifted | card, below
        return lifted, lifted | card

    def leave(self, left: int, clear: int, cards: int) -> State:
        effects = self.effects
        while cards:
            card = cards & -cards
            cards ^= card
            lifted, uncovered = effects[card]
            left |= lifted
            clear |= uncovered
        return left, clear

    def send_home(
        self, left: int, clear: int, home: int, ghosts: int = 0, allowed: int = ALL
    ) -> tuple[int, int, int, int]:
        """`left`, `clear` and `home` once no card can go home, and the cards that can shuttle."""
        while True:
            table = clear ^ home
            below, above = stiff(left & table & ~ghosts, table)
            able = clear & allowed & ~above | home
            able &= ~(able + ACES)
            if able == home:
                return left, clear, home, table & ~(below | above)
            left, clear = self.leave(left, clear, able & ~left)
            home = able

    def liftable(self, left: int, supple: int) -> int:
        """The anchors that can be lifted, less those that cover nothing."""
        return supple & (supple << 1 | supple >> 1) & ~(left | self.layout.bottoms)


def tops(left: int, clear: int, home: int) -> int:
    """The cards that shuttling can bring to the top of a fan, and those home."""
    lifted = left & ~home
    below, above = stiff(lifted, clear ^ home)
    ends = below & ~(lifted << 1) | above & ~(lifted >> 1)
    return clear & ~(below | above) | lifted & ends
