"""Branch and bound over lifts, cut wherever even the hope falls short."""

from __future__ import annotations

from ...bits import ALL, each, highest
from ...work import Pace, Work
from ..aim import Aim
from .runs import Garden, run_of, stiff, still_asleep

Lifts = tuple[int, ...]
# left, clear, home, asleep, the cards that may be lifted, those that may go home, the lifts so far
_Node = tuple[int, int, int, int, int, int, Lifts]

_MOST_REMEMBERED = 600_000  # about 200 MB


class Search:
    """Looks for the lifts with the most points above `floor`, and stops at `aim.enough`."""

    def __init__(self, garden: Garden, aim: Aim, floor: int, pace: Pace) -> None:
        self.garden = garden
        self.aim = aim
        self.points = floor
        self.best: Lifts | None = None
        self.pace = pace
        layout = garden.layout
        self._stack = [self._settled(*garden.start, layout.home, 0, ALL ^ layout.bottoms, ALL, ())]

    @property
    def met(self) -> bool:
        return self.points >= self.aim.enough

    @property
    def most(self) -> int:
        """The points that what is left of the search might reach."""
        hopes = (self.garden.hope(*node[:6]) for node in self._stack)
        return max([self.points, *(self.aim.points(home, clear) for home, clear, _ in hopes)])

    def run(self) -> Work[None]:
        seen: set[tuple[int, ...]] = set()
        stack = self._stack
        while stack and not self.met and not self.pace.stopped:
            node = stack.pop()
            if (key := (node[0], *node[3:6])) not in seen:
                if len(seen) > _MOST_REMEMBERED:
                    seen.clear()
                seen.add(key)
                stack += self._branches(node)
            if self.pace.step():
                yield

    def _branches(self, node: _Node) -> list[_Node]:
        """The options at a node, the likelier last."""
        left, clear, home, asleep, movers, homeward, lifts = node
        garden = self.garden
        hoped_home, hoped_clear, unwoken = garden.hope(left, clear, home, asleep, movers, homeward)
        # A run that waits for nothing might as well have taken its lift.
        if unwoken or self.aim.points(hoped_home, hoped_clear) <= self.points:
            return []
        # With no card ever above it, a card that is lifted stays, and so does the one beneath.
        if ends := hoped_home & ~(hoped_clear >> 1) & movers & ~left:
            end = highest(ends)
            return [
                (left, clear, home, asleep, movers, homeward & ~(end | end >> 1), lifts),
                (left, clear, home, asleep, movers ^ end, homeward, lifts),
            ]
        options = {
            card: self._settled(
                *garden.leave(left, clear, card), home, asleep, movers, homeward, (*lifts, card)
            )
            for card in each(garden.liftable(left, clear, home) & movers & ~asleep)
        }
        ranked = sorted(options, key=lambda card: _promise(options[card]))
        if not ranked:
            return []
        run = run_of(ranked[-1], clear)
        sleeping = left, clear, home, asleep | run, movers, homeward, lifts
        return [sleeping, *(options[card] for card in ranked if card & run)]

    def _settled(
        self,
        left: int,
        clear: int,
        home: int,
        asleep: int,
        movers: int,
        homeward: int,
        lifts: Lifts,
    ) -> _Node:
        """Play what is safe: cards home, and anchors that have lifted cards on both sides."""
        garden = self.garden
        while True:
            left, clear, home = garden.send_home(left, clear, home)
            inner = left << 1 & left >> 1 & clear & ~left
            if not inner or not (safe := inner & garden.liftable(left, clear, home)):
                break
            left, clear = garden.leave(left, clear, safe)
            lifts += tuple(each(safe))
        points = self.aim.points(home, self.aim.clear and garden.tops(left, clear, home))
        if points > self.points:
            self.points, self.best = points, lifts
        return left, clear, home, still_asleep(asleep, clear), movers, homeward, lifts


def _promise(node: _Node) -> int:
    left, clear, home, *_ = node
    below, above = stiff(left, clear, home)
    return 2 * (home.bit_count() + clear.bit_count()) - below.bit_count() - 2 * above.bit_count()
