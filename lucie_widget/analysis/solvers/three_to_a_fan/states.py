"""Shamrocks without the shuffling of third cards.

A third card that could move away and back is in the *pool*. It is always on top, and wherever the
pool fits it can be shuffled to, so a state does not say where it lies. A state is one integer:
the four foundation heights, then a code for each fan. A second card that was built is known by its
rank alone, unless that rank is *named*; that makes the game a little easier than the real one.
"""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from ....model.cards import KING, SUITS
from ....model.position import Position
from ...bits import ALL, BIT, CARD, SHIFTS, each

# A fan is gone, or has its bottom card, its dealt second card or all three dealt cards, or a second
# card one rank lower (BUILT) or higher. The bits above KIND give that card's suit, or 0 for any.
# The bits of THREE count the cards that are as they were dealt.
GONE, ALONE, TWO, THREE, BUILT, _BUILT_HIGHER = 0, 1, 2, 3, 5, 9
KIND, CODE, CODE_BITS = 15, 127, 7
HEIGHT_BITS = 4 * len(SUITS)
HEIGHTS = (1 << HEIGHT_BITS) - 1

RANK = {bit: card.rank for bit, card in CARD.items()}
OF_RANK = [sum(bit for bit in RANK if RANK[bit] == rank) for rank in range(KING + 2)]
# A *load* counts the pool's cards by rank, and by rank the second cards that can take one.
CARD_LOAD = [1 << 4 * rank for rank in range(KING + 2)]
SLOT_LOAD = [load << 60 for load in CARD_LOAD]
_CARDS = SLOT_LOAD[0] - 1
# Odd cards lie on even ones, so a load is two loads that do not meet.
HALF = [
    15 * (sum(CARD_LOAD[rank % 2 :: 2]) + sum(SLOT_LOAD[1 - rank % 2 :: 2]))
    for rank in range(KING + 2)
]


class Fits(dict[int, bool]):
    """Whether the cards of half a load all find a place: on the rank below, or else above."""

    def __missing__(self, load: int) -> bool:
        first = 8 if load & HALF[0] else 4  # the lowest rank of this half
        cards, slots = load >> first & _CARDS >> first, load >> 56 + first
        free = slots & 15 if first == 8 else 0
        while cards and free >= 0:
            slots >>= 8
            lacking = (cards & 15) - free
            free = (slots & 15) - lacking if lacking > 0 else slots & 15
            cards >>= 8
        self[load] = free >= 0
        return free >= 0


class FanShape(NamedTuple):
    """What a fan's code stands for. `known` holds its cards whose suit is known."""

    ranks: tuple[int, ...]
    known: int
    load: int
    top: int  # the top card if it is known, else all of its rank


class CodedFan:
    """One fan as the search found it. `unit` is what one step of its code adds to a state."""

    def __init__(self, index: int, cards: list[int], named: int) -> None:
        self.index = index
        self.shift = HEIGHT_BITS + CODE_BITS * index
        self.unit = 1 << self.shift
        self.cards, self.dealt = cards, sum(cards)
        self.rank = RANK[cards[0]]
        self.shapes = {GONE: _shape([])}
        self.builds: dict[int, int] = {}  # the code for each card that can be built here
        for code, rank in ((BUILT, self.rank - 1), (_BUILT_HIGHER, self.rank + 1)):
            if not 1 <= rank <= KING:
                continue
            self.shapes[code] = _shape(cards[:1], rank)
            self.builds[OF_RANK[rank]] = code
            for suit, shift in enumerate(SHIFTS, 1):
                card = 1 << shift + rank - 1
                self.builds[card] = code
                if card & named:
                    self.builds[card] += suit * (KIND + 1)
                    self.shapes[self.builds[card]] = _shape([cards[0], card])
        for code in range(ALONE, len(cards) + 1):
            self.shapes[code] = _shape(cards[:code])
        # The code with just the first two cards, and whether the third could not come back
        self.two = self.builds.get(cards[1], TWO) if cards[1:] else GONE
        self.has_three = len(cards) == 3 and abs(RANK[cards[2]] - RANK[cards[1]]) != 1
        self.first = THREE if self.has_three else self.two or ALONE

    def code_of(self, cards: list[int]) -> int | None:
        """The code for these cards on its bottom card, if there is one."""
        if cards[2:] and abs(RANK[cards[2]] - RANK[cards[1]]) == 1:
            cards = cards[:2]
        if len(cards) == 2 and cards[1] in self.builds:
            return self.builds[cards[1]]
        return len(cards) if cards == self.cards[: len(cards)] else None


def _shape(cards: list[int], unknown: int = 0) -> FanShape:
    ranks = (*(RANK[card] for card in cards), *([unknown] if unknown else []))
    load = (SLOT_LOAD[ranks[1]] if len(ranks) == 2 else 0) - sum(CARD_LOAD[rank] for rank in ranks)
    return FanShape(ranks, sum(cards), load, OF_RANK[unknown] or (cards[-1] if cards else 0))


class StateSpace:
    """The states of one position, with the cards of `named` told apart by suit."""

    def __init__(self, position: Position, named: int = 0, is_real: bool = False) -> None:
        self.named = named = ALL if is_real else named
        self.is_real = is_real
        dealt = [[BIT[card] for card in fan] for fan in position.fans if fan]
        self.fans = [CodedFan(index, cards, named) for index, cards in enumerate(dealt)]
        self.start = packed(position.foundations) + sum(fan.first * fan.unit for fan in self.fans)
        self.kinds = HEIGHTS + sum(KIND * fan.unit for fan in self.fans)  # masks the suits out
        self.dealt = HEIGHTS + sum(THREE * fan.unit for fan in self.fans)  # and the built cards
        self.fits = Fits()
        self._left: dict[int, tuple[int, int]] = {}

    def left(self, state: int) -> tuple[int, int]:
        """The cards that are not home, and their load if all were in the pool."""
        heights = state & HEIGHTS
        if (found := self._left.get(heights)) is None:
            cards, load = ALL, 0
            for shift, height in zip(SHIFTS, unpacked(heights), strict=True):
                cards ^= (1 << height) - 1 << shift
                load += sum(CARD_LOAD[height + 1 : KING + 1])
            found = self._left[heights] = cards, load
        return found

    def state_of(self, position: Position) -> int | None:
        """None if the position has a card where no line from this start could have put it."""
        cards = {BIT[fan[0]]: [BIT[card] for card in fan] for fan in position.fans if fan}
        state = packed(position.foundations)
        for fan in self.fans:
            if (code := fan.code_of(cards.pop(fan.cards[0], []))) is None:
                return None
            state += code * fan.unit
        return None if cards else state

    def with_suits(self, state: int, chance: Random) -> int:
        """A state with no rank named, its built cards drawn from those of their rank."""
        codes = [(fan, state >> fan.shift & CODE) for fan in self.fans]
        loose = self.left(state)[0] - sum(fan.shapes[code].known for fan, code in codes)
        for fan, code in codes:
            if code >= BUILT:
                cards = list(each(loose & fan.shapes[code].top))
                loose ^= (card := cards[int(chance.random() * len(cards))])
                state += (fan.builds[card] - code) * fan.unit
        return state

    def tokens(self, rank: int, loose: int, load: int) -> list[int]:
        """The pool's cards of one rank: each by itself if named, else all of the rank as one."""
        cards = OF_RANK[rank]
        if not cards & self.named:
            return [cards] if load >> 4 * rank & 15 else []
        return [card for shift in SHIFTS if (card := loose & 1 << shift + rank - 1)]


def packed(heights: tuple[int, ...]) -> int:
    return sum(height << 4 * suit for suit, height in enumerate(heights))


def unpacked(state: int) -> tuple[int, ...]:
    return state & 15, state >> 4 & 15, state >> 8 & 15, state >> 12 & 15


def score_of(state: int) -> int:
    return sum(unpacked(state))
