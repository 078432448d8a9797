"""Play a line of states with real cards, shuffling the pool to make room."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from ...bits import SHIFTS, Layout, highest
from ..tidy import MutableFans, Step
from .states import CODE, KIND, OF_RANK, RANK, CodedFan, StateSpace, unpacked


class _Change(NamedTuple):
    """A card leaves a fan or the pool, for a fan, the pool or, as the card `home`, home."""

    source: CodedFan | None
    target: CodedFan | None
    home: int
    cards: int  # those that it may be


def table_of(layout: Layout) -> MutableFans:
    return MutableFans(layout, _neighbours, limit=3)


def _neighbours(card: int) -> int:
    return OF_RANK[RANK[card] - 1] | OF_RANK[RANK[card] + 1]


class Follower:
    """`steps` follows the states as far as real cards can. `failed` is the rank that could not."""

    def __init__(self, board: StateSpace, layout: Layout, states: list[int]) -> None:
        self.steps: list[Step] = []
        self.table = table_of(layout).copy()
        self.failed = 0
        self._fans = [list(fan.cards) for fan in board.fans]
        self._place = {card: fan.index for fan in board.fans for card in fan.cards}
        self._fixed = sum(fan.cards[2] for fan in board.fans if fan.has_three)
        changes = [_change(board, old, new) for old, new in pairwise(states)]
        for index, change in enumerate(changes):
            if not self._make(change, changes[index + 1 :]):
                self.failed = RANK[change.home]
                return

    def _make(self, change: _Change, later: list[_Change]) -> bool:
        source, target, home, cards = change
        if source is None:
            alike = [card for card in self._pool() if card & OF_RANK[RANK[highest(cards)]]]
            pool = [card for card in alike if card & cards] or alike
            card = home if home in pool else max(pool, key=lambda c: _use(c, target, later))
        else:
            fan = self._fans[source.index]
            card = fan[-1] if fan[-1] & self._fixed else fan[:2][-1]
            self._bare(card)
        if not home:
            self._put(card, self._fans[target.index] if target else None)
        elif card == home:
            self._play(card, 0)
        else:  # the card that goes home is another of that rank, whose place this one takes
            fan = self._fans[self._place[home]]
            is_second = fan[1] == home
            if is_second and not self._bare(home):
                return False
            self._play(home, 0)
            if source and not self._bare(card):
                return False
            self._put(card, fan if is_second else None)
        return True

    def _pool(self) -> list[int]:
        return [fan[2] for fan in self._fans if fan[2:] and not fan[2] & self._fixed]

    def _put(self, card: int, fan: list[int] | None) -> None:
        if fan:
            self._play(card, fan[0])
        else:
            is_placed = self._to_the_pool(card)
            assert is_placed

    def _bare(self, card: int) -> bool:
        top = self._fans[self._place[card]][-1]
        return top == card or self._to_the_pool(top)

    def _to_the_pool(self, card: int) -> bool:
        """Move a card on to another fan's second card, by the shortest chain of pool moves."""
        others = [fan for fan in self._fans if fan[1:] and card not in fan]
        others = [fan for fan in others if not fan[-1] & self._fixed]
        chains: list[list[Step]] = [[(card, 0)]]
        for (mover, _), *rest in chains:
            for fan in [fan for fan in others if fan[1] & _neighbours(mover)]:
                others.remove(fan)
                if not fan[2:]:
                    for step in ((mover, fan[1]), *rest):
                        self._play(*step)
                    return True
                chains.append([(fan[2], 0), (mover, fan[1]), *rest])
        return False

    def _play(self, card: int, target: int) -> None:
        assert self.table.allows(card, target)
        self.table.play(card, target)
        self.steps.append((card, target))
        self._fixed &= ~card
        self._fans[self._place[card]].pop()
        if target:
            self._place[card] = self._place[target]
            self._fans[self._place[card]].append(card)


def _use(card: int, target: CodedFan | None, later: list[_Change]) -> int:
    """How well a pool card suits a second place: best if it is not wanted before it leaves."""
    for index, change in enumerate(later):
        if target and change.source is target:
            return len(later) + (change.home == card)
        if change.home == card:
            return index
    return len(later)


def _change(board: StateSpace, old: int, new: int) -> _Change:
    source = target = None
    home = cards = 0
    for shift, before, after in zip(SHIFTS, unpacked(old), unpacked(new), strict=True):
        if after > before:
            home = 1 << shift + before
            cards = OF_RANK[after]
    for fan in board.fans:
        if (old ^ new) >> fan.shift & KIND:
            was, now = fan.shapes[old >> fan.shift & CODE], fan.shapes[new >> fan.shift & CODE]
            if len(now.ranks) < len(was.ranks):
                source = fan
            else:
                target, cards = fan, now.top
    return _Change(source, target, home, cards)
