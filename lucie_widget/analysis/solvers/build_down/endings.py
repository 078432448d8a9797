"""Where a deal can end: stuck, as the printed rule asks, or with cards held back."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product

from ....model.moves import Move
from ...bits import ACES, ALL, KINGS, WHOLE_SUITS, Layout, each
from ...work import Pace, Work
from ..aim import Aim, exactly
from ..interface import Ending, Worth
from .lines import shortest, write
from .play import Play
from .search import Script, Search

Trail = tuple[int, ...]  # the builds, other than safe ones, that lead to a position


def ending(layout: Layout, worth: Worth, may_hold_back: bool, pace: Pace) -> Work[Ending]:
    """The place to redeal from that is worth most, or the win if there is one."""
    endings = _Endings(layout)
    yield from endings.explore(pace)
    home = max(endings.stuck, key=lambda home: (worth[home], home.bit_count()))
    if may_hold_back and home != ALL:
        script = yield from _holding_back(Play(layout), [*endings.stuck], worth, worth[home], pace)
        if script:
            home = script.play.allowed & ALL
            return Ending(home, partial(shortest, script, exactly(home)))
    return Ending(home, partial(endings.moves, endings.stuck[home]))


class _Endings:
    """Every position that can be reached when safe moves are played at once.

    `stuck` gives a trail for each set of cards that can be home when no move remains.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.stuck: dict[int, Trail] = {}
        self._safe_targets = KINGS | layout.bottoms | layout.on_next

    def explore(self, pace: Pace) -> Work[None]:
        """Fill in the endings. Even out of time, it goes on until it has one."""
        layout = self.layout
        stack: list[tuple[int, int, Trail]] = [(layout.home, layout.tops | layout.home, ())]
        seen: set[int] = set()
        while stack and not (pace.stopped and self.stuck):
            left, clear, trail = stack.pop()
            left, clear, builds = self._rest(left, clear)
            if left not in seen:
                seen.add(left)
                if not builds:
                    self.stuck.setdefault(clear & ~(clear + ACES), trail)
                for card in each(builds):
                    stack.append((left | card, clear | layout.under[card], (*trail, card)))
            if pace.step():
                yield

    def _rest(self, left: int, clear: int) -> tuple[int, int, int]:
        """The state after the safe moves, and the builds that remain."""
        under = self.layout.under
        while True:
            home = clear & ~(clear + ACES)
            going = home & ~left
            if not going:
                builds = _builds(left, clear, home)
                going = self._safe(builds, left)
                if not going:
                    return left, clear, builds
            card = going & -going
            left |= card
            clear |= under[card]

    def _safe(self, builds: int, left: int) -> int:
        return builds & (self._safe_targets | left) >> 1

    def moves(self, trail: Trail) -> tuple[Move, ...]:
        chosen = iter(trail)

        def choose(left: int, clear: int) -> int:
            safe = self._safe(_builds(left, clear, clear & ~(clear + ACES)), left)
            return safe & -safe or next(chosen, 0)

        return tuple(write(Play(self.layout), choose, Aim(ALL.bit_count())))


def _builds(left: int, clear: int, home: int) -> int:
    tops = clear & ~home & ~((left & ~home) << 1)
    return tops & tops >> 1


def _holding_back(
    play: Play, limits: list[int], worth: Worth, floor: float, pace: Pace
) -> Work[Script | None]:
    """The way to the set of cards home that is worth most, if one is worth more than `floor`.

    Only sets within one of `limits` are tried. The script's `allowed` cards are that set.
    """
    better = []
    for row in _between(play.layout.home, limits):
        better += [home for home in row if worth[home] > floor]
        if pace.step():
            yield
    better.sort(key=worth.__getitem__, reverse=True)
    for home in better:
        if pace.stopped:
            break
        search = Search.to_meet(exactly(home), pace)
        yield from search.run(Play(play.layout, play.merci, home))
        if search.met:
            return search.best
    return None


def _between(least: int, limits: list[int]) -> Iterator[list[int]]:
    """The sets of cards home from `least` up to any of `limits`, a few at a time."""
    most = 0
    for limit in limits:
        most |= limit
    clubs, *others = (
        [least & suit, *((card << 1) - 1 & suit for card in each(most & suit & ~least))]
        for suit in WHOLE_SUITS
    )
    for rest in map(sum, product(*others)):
        room = 0
        for limit in limits:
            if not rest & ~limit:
                room |= limit
        yield [rest | part for part in clubs if not part & ~room] if room else []
