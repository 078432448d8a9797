"""Depth-first search over the lifts of one case, for a given number of points."""

from __future__ import annotations

from heapq import heappop, heappush

from ...bits import ALL, each
from ..aim import Scale
from .hope import GardenNode, Lifts, held_back, hope, split
from .runs import Garden, run_of, tops


class UpOrDownSearch:
    """`points`, `home` and `lifts` are the best found. With `ghosts`, they are of the easier game.

    Nodes that hope for less than the level asked for are parked, until it falls that far.
    """

    def __init__(self, garden: Garden, scale: Scale, root: GardenNode, ghosts: int = 0) -> None:
        self.ghosts = ghosts
        self._ghosts = ghosts & ~root[0]  # so that the root's hope holds for the easier game too
        self.points = -1.0
        self.home = 0
        self.lifts: Lifts = ()
        self._garden = garden
        self._scale = scale
        self.root = self._settled(root, 0)
        self._stack = [self.root]
        self._parked: list[tuple[float, GardenNode]] = []
        self._seen: set[tuple[int, int, int, int]] = set()

    def bound(self, level: float) -> float:
        """`level`, or less if that is proved out of reach."""
        if self._stack:
            return level
        return min(level, max(self.points, -self._parked[0][0] if self._parked else -1))

    def advance(self, level: float, floor: float, steps: int) -> int:
        """Look for `level` points, with no use for `floor` or fewer. Returns the steps taken."""
        garden, scale, ghosts = self._garden, self._scale, self._ghosts
        stack, parked = self._stack, self._parked
        while parked and -parked[0][0] >= level:
            stack.append(heappop(parked)[1])
        for step in range(steps):
            if not stack or self.points >= level:
                return step
            node = stack.pop()
            hoped = hope(garden, node, ghosts, scale.clear)
            if hoped is None or (most := scale.points(hoped[2], hoped[1])) <= floor:
                continue
            if most < level:
                heappush(parked, (-most, node))
            elif (cases := split(garden, node, hoped, ghosts)) is not None:
                stack += cases
            else:
                self._branch(node)
        return steps

    def _branch(self, node: GardenNode) -> None:
        """Take one run: lift one of its cards now, or none until something else in it moves."""
        left, clear, home, supple, asleep, movers, homeward, crowns, lifts = node
        ready = self._garden.liftable(left, supple) & movers & ~asleep
        if ready & crowns:
            ready &= ~held_back(crowns, left, clear)
        if not ready:
            return
        ready &= run_of(self._likeliest(ready, clear, home), clear ^ home)
        options = [self._settled(node, card) for card in each(ready)]
        options.sort(key=_promise)
        sleeping = left, clear, home, supple, asleep | ready, movers, homeward, crowns, lifts
        for option in (sleeping, *options):
            if (key := (option[0], *option[4:7])) not in self._seen:
                self._seen.add(key)
                self._stack.append(option)

    def _likeliest(self, ready: int, clear: int, home: int) -> int:
        """A lift that sends a card home, else one that stiffens nothing, else any."""
        effects, wanted = self._garden.effects, home << 1 | ALL & ~(ALL << 1)
        for card in each(ready):
            if effects[card][1] & wanted:
                return card
        ready = ready & clear << 1 & clear >> 1 or ready
        return ready & -ready

    def _settled(self, node: GardenNode, going: int) -> GardenNode:
        """Make a lift, then what is safe: cards home, ghosts, and anchors between lifted cards."""
        left, clear, first_home, _, asleep, movers, homeward, crowns, lifts = node
        garden, ghosts, scale = self._garden, self._ghosts, self._scale
        home, moved = first_home, 0
        allowed = homeward if ghosts else ALL
        while True:
            moved |= going
            left, clear = garden.leave(left, clear, going)
            left, clear, home, supple = garden.send_home(left, clear, home, ghosts, allowed)
            if not ghosts:
                lifts = (*lifts, *each(going))
            lifted = left & ~(home | ghosts)
            going = garden.liftable(left, supple) & movers & (lifted << 1 & lifted >> 1 | ghosts)
            if going & ghosts & crowns:
                going &= ~held_back(crowns, left, clear)
            if not going:
                break
        points = scale.points(home, scale.clear and tops(lifted | home, clear, home))
        if points > self.points:
            self.points, self.home, self.lifts = points, home, lifts
        if asleep:
            asleep &= ~run_of(moved | home ^ first_home, clear ^ first_home)
        return left, clear, home, supple, asleep, movers, homeward, crowns, lifts


def _promise(node: GardenNode) -> int:
    return 4 * node[2].bit_count() + node[1].bit_count() + node[3].bit_count()
