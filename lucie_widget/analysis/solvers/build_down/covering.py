"""Every ending of a deal, those that pass up a safe build included.

Each card either stays, and may then be built on at once, or is a mover, and takes no build until
it has left. Those choices fix the whole play. It ends stuck if every mover did leave, and every
card that stayed beside an open target was covered.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ....model.moves import Move
from ...bits import ACES, ALL, KINGS, Layout, each
from ...work import Pace, Work
from .plain import STEP_MOVES, settled

# left, clear, staying, movers, and the wanted endings that might still be met, a bit each
_Node = tuple[int, int, int, int, int]


class Reached(NamedTuple):
    """An ending's cards home, and the choices that lead to it."""

    home: int
    staying: int
    movers: int


def first_ending(layout: Layout, wanted: list[int], pace: Pace) -> Work[Reached | None]:
    """The earliest of the `wanted` sets of cards home at which some line of play is stuck."""
    if not wanted:
        return None
    search, found, better = _Narrowing(layout, wanted), None, (1 << len(wanted)) - 1
    failed_at: dict[int, int] = defaultdict(int)
    stack = [(layout.home, layout.tops | layout.home, KINGS | layout.over_next, 0, better, 0)]
    while stack and better and not pace.stopped:
        left, clear, staying, movers, homes, chosen = stack.pop()
        checked = clear if chosen else layout.home
        if node := search.narrowed((left, clear, staying, movers, homes & better), checked):
            left, clear, staying, movers, homes = node
            loose = clear & ~(left | staying)
            safe = loose & (clear & (left | staying)) >> 1
            if choices := (safe | loose & loose << 1) & ~movers:
                # What failed last is likely to fail again, and the sooner the cheaper.
                card = max(each(choices), key=failed_at.__getitem__)
                # To pass up a safe build changes nothing if the card goes home after all.
                short = homes & ~search.having[card] if card & safe else homes
                stack.append((left, clear, staying | card, movers, short, card))
                stack.append((left, clear, staying, movers | card, homes, card))
            elif not movers & ~left:
                best = homes & -homes
                found, better = Reached(wanted[best.bit_length() - 1], staying, movers), best - 1
        else:
            failed_at[chosen] = pace.steps
        if pace.step():
            yield
    return found


def moves_to(layout: Layout, found: Reached) -> tuple[Move, ...]:
    """Cards go home first, and then the movers build."""
    left = home = layout.home
    clear, moves = layout.tops | home, []
    while True:
        if going := (home + ACES) & clear:
            moves.append(STEP_MOVES[card := going & -going])
            home |= card
        elif going := clear & ~left & found.movers & (clear & (left | found.staying)) >> 1:
            moves.append(STEP_MOVES[-(card := going & -going)])
        else:
            return tuple(moves)
        left |= card
        clear |= layout.under[card]


class _Narrowing:
    """For each card, the wanted endings `having` it home, and those `_awaiting` it next."""

    def __init__(self, layout: Layout, wanted: list[int]) -> None:
        self._under = layout.under
        self._awaiting: dict[int, int] = defaultdict(int)
        self.having: dict[int, int] = defaultdict(int)
        for index, home in enumerate(wanted):
            for card in each(home + ACES):
                self._awaiting[card] |= 1 << index
        for card in sorted(layout.under, reverse=True):
            self.having[card] = self._awaiting[card << 1] | self.having[card << 1]

    def narrowed(self, node: _Node, checked: int) -> _Node | None:
        """The node after all that is forced, or None if it can meet no wanted ending.

        The `checked` cards were clear when its endings were last narrowed.
        """
        left, clear, staying, movers, homes = node
        under, having, awaiting = self._under, self.having, self._awaiting
        while homes:
            left, clear = settled(under, left, clear, ALL ^ movers, staying)
            exposed = staying & clear & ~left & clear >> 1 & ~(left << 1)
            if covers := exposed >> 1 & ~(movers | staying):
                movers |= covers
                continue
            for card in each(clear ^ checked):  # no line ends with the next card for home on top
                homes &= ~awaiting[card]
            checked = clear
            if not homes:
                break
            hoped_left, hoped = settled(under, left, clear, staying, ALL ^ movers)
            if (movers | exposed >> 1) & ~hoped_left:
                break
            for card in each((hoped + ACES) & ~hoped & ALL):
                homes &= ~having[card]
            undecided = ALL & ~(left | staying | movers)
            safe = undecided & clear & (clear & (left | staying)) >> 1
            forced = safe & ~(hoped_left << 1)  # nothing could cover it
            for card in each(safe ^ forced):
                if not homes & ~having[card]:
                    forced |= card
            idle = undecided & ~(hoped & (hoped & (hoped_left | ~movers)) >> 1)
            staying, movers = staying | idle, movers | forced
            if homes and not (forced or idle & clear):
                return left, clear, staying, movers, homes
        return None
