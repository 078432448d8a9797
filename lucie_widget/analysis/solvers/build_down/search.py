"""Branch and bound over the one real choice: build on a card now, or wait for it to move."""

from __future__ import annotations

from typing import NamedTuple

from ...bits import ALL, KINGS, Layout, each, highest
from ...work import Pace, Work
from ..aim import Aim
from .playout import STARTS, Play

# left, clear, frozen, waiting (nothing is built on them until they move), kings, and the Kings
# that are not the next to take a space
_Node = tuple[int, int, int, int, tuple[int, ...], int]


class Choices(NamedTuple):
    """The choices that fix a line."""

    play: Play
    frozen: int
    kings: tuple[int, ...]


class BuildDownSearch:
    """Looks for the choices with the most points above `floor`, and stops at `aim.enough`."""

    def __init__(self, aim: Aim, floor: int, pace: Pace) -> None:
        self.aim = aim
        self.points = floor
        self.best: Choices | None = None
        self.pace = pace
        self._open: list[tuple[Play, list[_Node]]] = []
        self._undrawn = 0  # the cards for which the merci is still to be tried

    @classmethod
    def to_meet(cls, aim: Aim, pace: Pace) -> BuildDownSearch:
        """A search that has no use for less than the whole aim."""
        return cls(aim, aim.enough - 1, pace)

    @property
    def met(self) -> bool:
        return self.points >= self.aim.enough

    def most(self, layout: Layout) -> int:
        """The points that what is left of the search might reach."""
        drawn = [Play(layout, card) for card in each(self._undrawn)]
        most = self.points
        for play, nodes in (*self._open, *((play, _roots(play)) for play in drawn)):
            for left, clear, frozen, waiting, kings, _ in nodes:
                hoped, _ = play.hope(left, clear, frozen, waiting, kings)
                most = max(most, self.aim.points(play.home(hoped), hoped))
        return most

    def through(self, layout: Layout, merci_ready: bool) -> Work[None]:
        """Search without the merci, then with it kept for each card in turn."""
        self._undrawn = ALL ^ layout.home if merci_ready else 0
        yield from self.run(Play(layout))
        for card in each(self._undrawn):
            if self.met or self.pace.stopped:
                return
            self._undrawn ^= card
            yield from self.run(Play(layout, card))

    def run(self, play: Play) -> Work[None]:
        stack, pace, enough = _roots(play), self.pace, self.aim.enough
        self._open = [(play, stack)]
        while stack and self.points < enough and not pace.stopped:
            stack += self._branches(play, stack.pop())
            if pace.step():
                yield

    def _branches(self, play: Play, node: _Node) -> tuple[_Node, ...]:
        """Play a node out to its next choice, and give the options, the likelier last."""
        left, clear, frozen, waiting, kings, passed = node
        left, clear, home = self._settled(play, left, clear, frozen, kings)
        hoped, mobile = play.hope(left, clear, frozen, waiting, kings)
        # Waiting for a card that can never move is no better than the build that was passed up.
        if waiting & ~left & ~mobile or self.aim.points(play.home(hoped), hoped) <= self.points:
            return ()
        immobile = ALL & ~(left | mobile | frozen)
        frozen |= immobile
        if immobile & clear:
            left, clear, home = self._settled(play, left, clear, frozen, kings)
        loose = clear & ~left & ~frozen
        if (able := loose & KINGS & ~passed) and play.spaces(left, home, kings):
            king = highest(able)
            return (
                (left, clear, frozen, waiting, kings, passed | king),
                (left, clear, frozen, waiting, (*kings, king), 0),
            )
        movers = (clear | play.merci) & ~left & (~frozen | home + STARTS) & ALL
        if wanted := movers << 1 & loose & ~waiting & ~play.merci:
            target = highest(wanted)
            return (
                (left, clear, frozen, waiting | target, kings, passed),
                (left, clear, frozen | target, waiting, kings, passed),
            )
        return ()

    def _settled(
        self, play: Play, left: int, clear: int, frozen: int, kings: tuple[int, ...]
    ) -> tuple[int, int, int]:
        left, clear = play.settle(left, clear, frozen, kings)
        home = play.home(clear)
        if (points := self.aim.points(home, clear)) > self.points:
            self.points, self.best = points, Choices(play, frozen, kings)
        return left, clear, home


def _roots(play: Play) -> list[_Node]:
    left, frozen = play.layout.home, play.never_build()
    # A card built on the merci's card takes no build until that is drawn, so it is not free to
    # go there unasked: decide first whether it builds at all.
    if rider := play.merci >> 1 & ALL & ~left & ~frozen:
        return [
            (left, play.clear, frozen | rider, 0, (), 0),
            (left, play.clear, frozen, rider, (), 0),
        ]
    return [(left, play.clear, frozen, 0, (), 0)]
