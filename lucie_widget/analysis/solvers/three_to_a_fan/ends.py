"""Every state with a given score, reachable or not: where a search backward starts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from ....model.cards import KING
from ...bits import WHOLE_SUITS
from .states import (
    ALONE,
    GONE,
    HALF,
    HEIGHTS,
    RANK,
    THREE,
    TWO,
    CodedFan,
    StateSpace,
    score_of,
    unpacked,
)

# A fan's codes, each with the room that it gives up against the best of them, and that best
_Options = tuple[list[tuple[int, int]], int]
_SUITS = [(1 << 4 * index, suit) for index, suit in enumerate(WHOLE_SUITS)]  # each with its unit
_A_BATCH = 256


@cache
def _tallies() -> tuple[list[int], int]:
    """Room is counted for many sets of ranks at once, a byte for each set.

    A set is a stretch of odd ranks with a stretch of even ones. This gives for each rank a 1 in
    the sets that hold it, and the top bit of every byte.
    """
    stretches = [
        [ranks[:0], *(ranks[low:high] for high in range(len(ranks) + 1) for low in range(high))]
        for ranks in (range(1, KING + 1, 2), range(2, KING + 1, 2))
    ]
    sets = list(product(*stretches))
    holds = (bytes(rank in odd or rank in even for odd, even in sets) for rank in range(KING + 2))
    top_bits = int.from_bytes(b"\x80" * len(sets), "little")
    return [int.from_bytes(row, "little") for row in holds], top_bits


class Ends:
    def __init__(self, board: StateSpace) -> None:
        self._board = board
        self._options: dict[tuple[int, int], _Options] = {}
        self._owners = {card: fan for fan in board.fans for card in fan.cards}
        holds, _ = _tallies()
        self._needs = [sum(holds[height + 1 : KING + 1]) for height in range(KING + 1)]

    def rising(self) -> Iterator[tuple[int, list[int]]]:
        """By score, the heights that can be reached if there has only to be room for the rest."""
        start = self._board.start & HEIGHTS
        level = {start: (self._board.left(start)[0], self._room(start)[1])}
        top_bits, owners = _tallies()[1], self._owners
        gains = cache(self._gain)
        while level:
            higher: dict[int, tuple[int, int]] = {}
            rest = list(level)
            while batch := rest[-_A_BATCH:]:
                del rest[-_A_BATCH:]
                yield score_of(batch[0]), batch
                for heights in batch:
                    cards, room = level[heights]
                    for unit, suit in _SUITS:
                        if (left := cards & suit) and heights + unit not in higher:
                            card = left & -left
                            after = room + gains(card, cards & owners[card].dealt)
                            if after & top_bits == top_bits:
                                higher[heights + unit] = cards ^ card, after
            level = higher

    def at(self, heights: Iterable[int]) -> Iterator[int | None]:
        """The states, with a None now and then for a caller that must pause."""
        for state in heights:
            fans, room = self._room(state)
            yield from self._arranged(fans, state, *self._board.left(state), room)
            yield None

    def _gain(self, card: int, cards: int) -> int:
        """The change in spare room when a card goes home, given the cards left of its dealt fan."""
        fan, (holds, _) = self._owners[card], _tallies()
        before, after = (
            self._of(fan, left)[1] if left & fan.cards[0] else 0 for left in (cards, cards ^ card)
        )
        return holds[RANK[card]] + after - before

    def _room(self, state: int) -> tuple[list[tuple[CodedFan, _Options]], int]:
        """The fans left at these heights, and their spare room, counted up from the top bits."""
        (cards, _), (_, top_bits) = self._board.left(state), _tallies()
        fans = [(fan, self._of(fan, cards)) for fan in self._board.fans if fan.cards[0] & cards]
        room = top_bits + sum(most for _, (_, most) in fans)
        return fans, room - sum(self._needs[height] for height in unpacked(state))

    def _arranged(
        self, fans: list[tuple[CodedFan, _Options]], state: int, loose: int, load: int, room: int
    ) -> Iterator[int | None]:
        top_bits, fits = _tallies()[1], self._board.fits
        stack, count = [(0, state, loose, load, room)], 0
        while stack:
            done, state, loose, load, room = stack.pop()
            if done == len(fans):
                if fits[load & HALF[0]] and fits[load & HALF[1]]:
                    yield state
                continue
            fan, (options, _) = fans[done]
            for code, waste in options:
                shape = fan.shapes[code]
                if shape.known & ~loose or room - waste & top_bits != top_bits:
                    continue
                if all(load >> 4 * rank & 15 >= shape.ranks.count(rank) for rank in shape.ranks):
                    placed = state + code * fan.unit, loose ^ shape.known, load + shape.load
                    stack.append((done + 1, *placed, room - waste))
            count += 1
            if not count % 8:
                yield None

    def _of(self, fan: CodedFan, cards: int) -> _Options:
        """The likeliest code comes last."""
        key = fan.index, cards & fan.dealt
        if key not in self._options:
            holds, _ = _tallies()
            built = {code for card, code in fan.builds.items() if card.bit_count() == 1}
            dealt = [TWO] * (fan.two == TWO) + [THREE] * fan.has_three
            dealt = [code for code in dealt if not fan.shapes[code].known & ~cards]
            rooms, once, twice = {GONE: 0, ALONE: holds[fan.rank]}, 0, 0
            for code in (*sorted(built), *dealt):
                _, second, *third = fan.shapes[code].ranks
                top = holds[third[0]] if third else holds[second - 1] | holds[second + 1]
                rooms[code] = holds[fan.rank] + holds[second] + top
                once, twice = once | holds[second] | top, twice | holds[second] & top
            most = holds[fan.rank] + once + twice
            self._options[key] = [(code, most - room) for code, room in rooms.items()], most
        return self._options[key]
