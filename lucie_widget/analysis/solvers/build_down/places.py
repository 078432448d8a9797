"""The sets of cards home that might be a better place to redeal from."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product

from ...bits import WHOLE_SUITS, Layout, each
from ...work import Pace, Work, at_once
from ..interface import Ending, Worth
from .covering import first_ending, moves_to
from .stuck import Endings


def safe_ending(endings: Endings, worth: Worth) -> Ending:
    """The best of those that pass up no safe build."""
    home = endings.best(worth)
    return Ending(home, partial(at_once, endings.moves, endings.stuck[home]))


def best_stuck(endings: Endings, worth: Worth, floor: float, pace: Pace) -> Work[Ending | None]:
    """Of all endings the one worth most, if that is over `floor`."""
    layout = endings.layout
    wanted = yield from better_places(layout, [*endings.stuck], worth, floor, pace)
    found = yield from first_ending(layout, wanted, pace)
    return Ending(found.home, partial(at_once, moves_to, layout, found)) if found else None


def better_places(
    layout: Layout, limits: list[int], worth: Worth, floor: float, pace: Pace
) -> Work[list[int]]:
    """Those within one of `limits` that are worth more than `floor`, the best first."""
    better, fewest = [], worth.fewest_above(floor)
    for row in places_within(layout.home, [it for it in limits if it.bit_count() >= fewest]):
        better += [home for home in row if home.bit_count() >= fewest and worth[home] > floor]
        if pace.step():
            yield
    return sorted(better, key=worth.__getitem__, reverse=True)


def places_within(least: int, limits: list[int]) -> Iterator[list[int]]:
    """The sets of cards home from `least` up to any of `limits`, a few at a time."""
    most = 0
    for limit in limits:
        most |= limit
    clubs, *others = (
        [least & suit, *((card << 1) - 1 & suit for card in each(most & suit & ~least))]
        for suit in WHOLE_SUITS
    )
    for rest in map(sum, product(*others)):
        room = 0
        for limit in limits:
            if not rest & ~limit:
                room |= limit
        yield [rest | part for part in clubs if not part & ~room] if room else []
