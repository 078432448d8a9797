"""Every state with a given score, reachable or not: where a search backward starts."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import product

from ....model.cards import KING, SUITS
from .states import ALONE, GONE, HALF, THREE, TWO, Fan, StateSpace, packed, score_of, unpacked

# A fan's codes, each with the room that it gives up against the best of them, and that best
_Options = tuple[list[tuple[int, int]], int]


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
        holds, _ = _tallies()
        self._needs = [sum(holds[height + 1 : KING + 1]) for height in range(KING + 1)]

    def highest(self) -> Iterator[int]:
        """The most cards home so far, in a game where there has only to be room for the rest."""
        start = packed(self._board.lowest)
        stack, seen, most = [start], {start}, 0
        while stack:
            state = stack.pop()
            if self._room(state)[1]:
                most, heights = max(most, score_of(state)), unpacked(state)
                for suit in sorted(range(len(SUITS)), key=heights.__getitem__, reverse=True):
                    if heights[suit] < KING and (higher := state + (1 << 4 * suit)) not in seen:
                        seen.add(higher)
                        stack.append(higher)
            yield most

    def with_score(self, score: int) -> Iterator[int | None]:
        """The states, with a None now and then for a caller that must pause."""
        board = self._board
        for some in product(*(range(KING, low - 1, -1) for low in board.lowest[1:])):
            if board.lowest[0] <= score - sum(some) <= KING:
                state = packed((score - sum(some), *some))
                fans, room = self._room(state)
                if room:
                    yield from self._arranged(fans, state, *board.left(state), room)
                yield None

    def _room(self, state: int) -> tuple[list[tuple[Fan, _Options]], int]:
        """The fans left at these heights, and their spare room; 0 if some set has too little."""
        (cards, _), (_, top_bits) = self._board.left(state), _tallies()
        fans = [(fan, self._of(fan, cards)) for fan in self._board.fans if fan.cards[0] & cards]
        room = top_bits + sum(most for _, (_, most) in fans)
        room -= sum(self._needs[height] for height in unpacked(state))
        return fans, room if room & top_bits == top_bits else 0

    def _arranged(
        self, fans: list[tuple[Fan, _Options]], state: int, loose: int, load: int, room: int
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

    def _of(self, fan: Fan, cards: int) -> _Options:
        """The likeliest code comes last."""
        key = fan.index, cards & sum(fan.cards)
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
