"""Play a deal out in every way, with safe moves made at once."""

from __future__ import annotations

from ....model.moves import Move
from ...bits import ACES, KINGS, Layout
from ...work import Pace, Work
from ..interface import Worth
from .plain import STEP_MOVES

Trail = tuple[int, ...]  # the builds, other than safe ones, that lead to a position


class Endings:
    """Every position that can be reached when safe moves are played at once.

    `stuck` gives a trail for each set of cards that can be home when no move remains.
    `rests` gives `clear` and a trail for each `left` at which no safe move remains.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.stuck: dict[int, Trail] = {}
        self.rests: dict[int, tuple[int, Trail]] = {}
        self._safe_targets = KINGS | layout.bottoms | layout.on_next

    def explore(self, pace: Pace) -> Work[None]:
        """Fill in the endings. Even out of time, it goes on until it has one."""
        layout, rests, under = self.layout, self.rests, self.layout.under
        # Most builds lead to a position already met, so a trail is copied only for a new one.
        stack: list[tuple[int, int, Trail, int]] = [(layout.home, layout.tops | layout.home, (), 0)]
        while stack and not (pace.stopped and self.stuck):
            left, clear, trail, last = stack.pop()
            if left not in rests:
                left, clear, builds = self._rest(left, clear)
            if left not in rests:
                trail = (*trail, last) if last else trail
                rests[left] = clear, trail
                if not builds:
                    self.stuck.setdefault(clear & ~(clear + ACES), trail)
                while builds:
                    card = builds & -builds
                    builds ^= card
                    stack.append((left | card, clear | under[card], trail, card))
            if pace.step():
                yield

    def best(self, worth: Worth) -> int:
        return max(self.stuck, key=lambda home: (worth[home], home.bit_count()))

    def _rest(self, left: int, clear: int) -> tuple[int, int, int]:
        """The state after the safe moves, and the builds that remain.

        The innermost loop of every win chance: it writes `open_builds` out, and has `a ^ a & b` for
        `a & ~b`, since Python is slower with negative numbers.
        """
        under, safe_targets = self.layout.under, self._safe_targets
        while True:
            home = clear ^ clear & (clear + ACES)
            going = home ^ home & left
            if not going:
                tops = clear ^ clear & (home | (left ^ home) << 1)
                builds = tops & tops >> 1
                going = builds & (safe_targets | left) >> 1
                if not going:
                    return left, clear, builds
            card = going & -going
            left |= card
            clear |= under[card]

    def moves(self, trail: Trail) -> tuple[Move, ...]:
        """Cards go home first, then come safe builds, and then the trail's next."""
        under, home, chosen, moves = self.layout.under, self.layout.home, iter(trail), []
        left, clear = home, self.layout.tops | home
        while True:
            if going := (home + ACES) & clear:
                moves.append(STEP_MOVES[card := going & -going])
                home |= card
            else:
                safe = open_builds(left, clear, home) & (self._safe_targets | left) >> 1
                if not (card := safe & -safe or next(chosen, 0)):
                    return tuple(moves)
                moves.append(STEP_MOVES[-card])
            left |= card
            clear |= under[card]


def open_builds(left: int, clear: int, home: int) -> int:
    tops = clear & ~home & ~((left & ~home) << 1)
    return tops & tops >> 1
