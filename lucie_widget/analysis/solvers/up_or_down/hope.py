"""What a state might still come to, and the cases into which a false hope splits."""

from __future__ import annotations

from ...bits import ACES, highest
from .runs import Garden, run_of, stiff

Lifts = tuple[int, ...]
# `left`, `clear` and `home`; the cards that can shuttle; those asleep, which are not lifted until
# their run changes; those that may be lifted; those that may go home; the *crowns*, which must be
# lifted and then stay for good; and the lifts so far
GardenNode = tuple[int, int, int, int, int, int, int, int, Lifts]
Hope = tuple[int, int, int]


def held_back(crowns: int, left: int, clear: int) -> int:
    """The top card of a crown pins the rest, so it goes last, once their anchor is clear."""
    late = step = crowns & ~(clear << 1 & (left << 1 | ~(crowns << 1)))
    while step := step << 1 & crowns:
        late |= step
    return late & ~(crowns >> 1)


def hope(garden: Garden, node: GardenNode, ghosts: int, wakes: int) -> Hope | None:
    """The cards that could leave, get clear and get home, if no lift to come stiffened a run.

    None if a sibling of the node is as good. A run that holds one of `wakes` does not sleep on.
    """
    left, clear, first_home, _, asleep, movers, homeward, crowns, _ = node
    effects = garden.effects
    lifted = left & ~(first_home | ghosts)
    below, above = stiff(lifted, clear)
    ends = (below | above) >> 1 | (below | above) << 1
    while True:
        home = clear & homeward & ~above
        home &= ~(home + ACES)
        supple = clear & ~(below | above)
        going = supple & (supple << 1 | supple >> 1) & movers & ~asleep
        if crowns & going & ~left:
            going &= ~held_back(crowns, left, clear)
        going |= home
        if asleep and (woken := asleep & run_of((going | wakes) & clear & ~first_home, clear)):
            asleep ^= woken
            continue
        going &= ~left
        if not going:
            return None if asleep or crowns & ~left else (left, clear, home)
        before = clear
        while going:
            card = going & -going
            going ^= card
            gone, uncovered = effects[card]
            left |= gone
            clear |= uncovered
        if ends & (clear ^ before):
            below, above = stiff(lifted, clear)


def split(garden: Garden, node: GardenNode, hoped: Hope, ghosts: int) -> list[GardenNode] | None:
    """Cases that rule out a hope in which lifted cards have nothing to lie on; None if none do.

    With no card ever clear above it, a lifted card stays for good on the one below in rank. That
    one then stays too: as an anchor, or lifted in its turn.
    """
    left, clear, home, supple, asleep, movers, homeward, crowns, lifts = node
    hoped_left, hoped_clear, hoped_home = hoped
    table = hoped_clear & ~home
    sure = (crowns | (left | garden.dealt_lifted) & ~ghosts) & table
    highest_cards = table & ~(hoped_clear >> 1)
    staying = step = highest_cards & sure
    while step := step >> 1 & sure:
        staying |= step
    if staying & ~(table << 1):
        return []
    if (pinned := staying | staying >> 1) & hoped_home:
        return [(left, clear, home, supple, asleep, movers, homeward & ~pinned, crowns, lifts)]
    doubtful = (staying >> 1 | highest_cards) & movers & hoped_left & ~(staying | ghosts)
    while doubtful:
        card = highest(doubtful)
        doubtful ^= card
        anchors = run_of(card, hoped_clear & ~hoped_home & card - 1) & ~hoped_left
        if card & hoped_home or not anchors:
            crowned = crowns | run_of(card, staying & -card)
            grounded = homeward & ~(card | card >> 1)
            return [
                (left, clear, home, supple, asleep, movers, grounded, crowned, lifts),
                (left, clear, home, supple, asleep, movers ^ card, homeward, crowns, lifts),
            ]
    return None
