"""A bound on the foundations, from an easier game in which a card that is built vanishes."""

from __future__ import annotations

from .states import RANK, SUIT, Mover, State


def hope(mover: Mover, state: State) -> bytes:
    """No foundation gets higher than this without a merci."""
    fans, heights = [list(fan) for fan in state[0]], bytearray(state[1])
    uncovered = {fan[-1] for fan in fans}
    placed = set().union(*(mover.takes[card] for card in uncovered))
    has_space, is_changed = len(fans) < mover.places, True
    while is_changed:
        is_changed = False
        for card in sorted(uncovered):
            if RANK[card] == heights[SUIT[card]] + 1:
                heights[SUIT[card]] += 1
                is_changed = True
        for fan in filter(None, fans):
            card = fan[-1]
            fills = has_space and RANK[card] == mover.top and len(fan) > 1
            if card in placed or fills or RANK[card] <= heights[SUIT[card]]:
                fan.pop()
                is_changed = True
                if fan:
                    uncovered.add(fan[-1])
                    placed |= mover.takes[fan[-1]]
                else:
                    has_space = mover.places > 0
    return bytes(heights)
