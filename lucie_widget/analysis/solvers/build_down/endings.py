"""Where a deal can end: stuck, as the printed rule asks, or with cards held back."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product

from ...bits import ALL, WHOLE_SUITS, Layout, each
from ...work import Pace, Work, at_once
from ..aim import exactly
from ..interface import Ending, Stakes, Worth
from .merci import spending
from .playout import Play
from .search import BuildDownSearch, Choices
from .stuck import Endings
from .to_moves import shortest


def ending(layout: Layout, stakes: Stakes, pace: Pace) -> Work[Ending]:
    """The place to redeal from that is worth most, or the win if there is one."""
    worth, endings = stakes.worth, Endings(layout)
    yield from endings.explore(pace)
    home = endings.best(worth)
    line = partial(at_once, endings.moves, endings.stuck[home])
    if home == ALL:
        return Ending(home, line)
    if stakes.may_hold_back:
        choices = yield from _holding_back(Play(layout), [*endings.stuck], worth, worth[home], pace)
        if choices:
            home = choices.play.allowed & ALL
            line = partial(at_once, shortest, choices, exactly(home))
    if stakes.spent is not None and stakes.spent.fewest_above(worth[home]) <= stakes.most:
        return (yield from spending(endings, stakes.spent, worth[home], pace)) or Ending(home, line)
    return Ending(home, line)


def _holding_back(
    play: Play, limits: list[int], worth: Worth, floor: float, pace: Pace
) -> Work[Choices | None]:
    """The way to the set of cards home that is worth most, if one is worth more than `floor`.

    Only sets within one of `limits` are tried. The choices's `allowed` cards are that set.
    """
    better = []
    for row in _between(play.layout.home, limits):
        better += [home for home in row if worth[home] > floor]
        if pace.step():
            yield
    better.sort(key=worth.__getitem__, reverse=True)
    for home in better:
        if pace.stopped:
            break
        search = BuildDownSearch.to_meet(exactly(home), pace)
        yield from search.run(Play(play.layout, play.merci, home))
        if search.met:
            return search.best
    return None


def _between(least: int, limits: list[int]) -> Iterator[list[int]]:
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
