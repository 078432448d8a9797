"""What the strands of one search share."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ....model.cards import DECK
from ....model.position import Position
from ...bits import Layout
from ..tidy import Step
from .ends import Ends
from .states import OF_RANK, StateSpace
from .to_moves import Follower


class BestSoFar:
    """The best line and the bound. `real` names every rank, and `easier` as few as will do."""

    def __init__(self, position: Position, enough: int) -> None:
        self.score, self.bound = position.score, len(DECK)
        self.steps: list[Step] = []
        self.layout = Layout.of(position)
        self.real, self.easier = StateSpace(position, is_real=True), StateSpace(position)
        self.ends = Ends(self.easier)
        self.unreachable: set[int] = set()
        # By score, the heights that the foundations may pass through
        self.heights: list[set[int]] = [set() for _ in range(len(DECK) + 1)]
        self.nearby: Sequence[Position] = ()  # a line from a nearby position, not yet tried
        self.chance = Random(1)
        self.position, self._enough = position, enough

    @property
    def goal(self) -> int:
        return min(self.bound, self._enough)

    def cap(self, bound: int) -> None:
        # A last card always goes home.
        self.bound = min(self.bound, bound - (bound == len(DECK) - 1))

    def follow(self, board: StateSpace, states: list[int]) -> bool:
        """Keep what real cards can do of a line. Where they cannot follow it, name that rank."""
        follower = Follower(board, self.layout, states)
        if (score := follower.table.home.bit_count()) > self.score:
            self.score, self.steps = score, follower.steps
        if follower.failed and board is self.easier:
            self.easier = StateSpace(self.position, board.named | OF_RANK[follower.failed])
        return not follower.failed
