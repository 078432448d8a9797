"""Play a deal out in every way, with safe moves made at once."""

from __future__ import annotations

from ....model.moves import Move
from ...bits import ACES, ALL, KINGS, Layout, each
from ...work import Pace, Work
from ..aim import Aim
from ..interface import Worth
from .lines import write
from .play import Play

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
        layout = self.layout
        stack: list[tuple[int, int, Trail]] = [(layout.home, layout.tops | layout.home, ())]
        while stack and not (pace.stopped and self.stuck):
            left, clear, trail = stack.pop()
            left, clear, builds = self._rest(left, clear)
            if left not in self.rests:
                self.rests[left] = clear, trail
                if not builds:
                    self.stuck.setdefault(clear & ~(clear + ACES), trail)
                for card in each(builds):
                    stack.append((left | card, clear | layout.under[card], (*trail, card)))
            if pace.step():
                yield

    def best(self, worth: Worth) -> int:
        return max(self.stuck, key=lambda home: (worth[home], home.bit_count()))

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
