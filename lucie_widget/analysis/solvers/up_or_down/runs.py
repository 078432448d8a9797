"""Super Flower Garden without its reversible moves.

A card is *clear* once the cards first dealt on it have gone, and *lifted* while it lies on its
neighbour in suit. A clear card that is not lifted is an *anchor*. Lifted cards shuttle between
the anchors on either side of them, so only lifting an anchor changes anything for good, and a
state is two sets: `left` (lifted or home) and `clear`.
"""

from __future__ import annotations

from ...bits import ACES, Layout, each

State = tuple[int, int]


def stiff(left: int, clear: int, home: int) -> tuple[int, int]:
    """The runs whose cards cannot shuttle: for want of an anchor below, and of one above."""
    lifted, table = left & ~home, clear & ~home
    links = table & table << 1 & (lifted | lifted << 1)  # cards tied to the one below
    from_below = lifted & ~(table << 1)
    from_below |= (links + (from_below << 1 & links) ^ links) & links
    from_above = step = lifted & ~(table >> 1)
    while step := (step & links) >> 1:
        from_above |= step
    return from_below, from_above


def home_of(left: int, clear: int, home: int) -> int:
    """The cards that can be home with no further lift."""
    able = clear & ~stiff(left, clear, home)[1]
    return able & ~(able + ACES)


def run_of(cards: int, within: int) -> int:
    """`cards`, and all of `within` that joins them without a gap in rank."""
    while (grown := cards | (cards << 1 | cards >> 1) & within) != cards:
        cards = grown
    return cards


def still_asleep(asleep: int, clear: int) -> int:
    """A sleeping run takes no lift until a card next to it comes clear."""
    awake = clear & ~asleep
    touched = asleep & (awake << 1 | awake >> 1)
    return asleep ^ run_of(touched, asleep) if touched else asleep


class Garden:
    """The lifts of one layout."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        # What a card's leaving uncovers, and which of those cards already lie on a neighbour.
        self.uncovers = {card: self._run_from(below) for card, below in layout.under.items()}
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
        for card in each(cards):
            lifted, uncovered = self.uncovers[card]
            left |= card | lifted
            clear |= uncovered
        return left, clear

    def send_home(self, left: int, clear: int, home: int) -> tuple[int, int, int]:
        while (able := home_of(left, clear, home)) != home:
            left, clear = self.leave(left, clear, able & ~left)
            home = able
        return left, clear, home

    def liftable(self, left: int, clear: int, home: int) -> int:
        """The anchors that can be lifted, less those that cover nothing."""
        below, above = stiff(left, clear, home)
        supple = clear & ~(home | below | above)
        return supple & ~left & (supple << 1 | supple >> 1) & ~self.layout.bottoms

    def tops(self, left: int, clear: int, home: int) -> int:
        """The cards that shuttling can bring to the top of a fan, and those home."""
        below, above = stiff(left, clear, home)
        lifted = left & ~home
        ends = below & ~(lifted << 1) | above & ~(lifted >> 1)
        return clear & ~(below | above) | lifted & ends

    def hope(
        self, left: int, clear: int, home: int, asleep: int, movers: int, homeward: int
    ) -> tuple[int, int, int]:
        """The cards that could get home and get clear, and those that would stay asleep.

        It pretends that no lift to come stiffens a run.
        """
        lifted = left & ~home
        while True:
            asleep = still_asleep(asleep, clear)
            below, above = stiff(lifted, clear, 0)
            able = clear & ~above & homeward
            home = able & ~(able + ACES)
            supple = clear & ~(below | above | asleep)
            going = (home | supple & (supple << 1 | supple >> 1) & movers) & ~left
            if not going:
                return home, clear, asleep
            left, clear = self.leave(left, clear, going)
