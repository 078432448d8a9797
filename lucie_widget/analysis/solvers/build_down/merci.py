"""Spend the merci on a better place to redeal from, where it cannot win."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ....model.moves import HOME, Move
from ...bits import ACES, ALL, CARD, Layout, each
from ...work import Pace, Work, at_once
from ..aim import Aim
from ..interface import Ending, Worth
from .playout import Play
from .search import BuildDownSearch
from .stuck import Endings, Trail


def spending(endings: Endings, worth: Worth, floor: float, pace: Pace) -> Work[Ending | None]:
    """The best ending above `floor` after a merci, drawn at a moment when no safe move remains."""
    layout = endings.layout
    aim, useful = Aim(worth.fewest_above(floor)), 0
    for card in each(ALL ^ layout.home if aim.enough < ALL.bit_count() else 0):
        search = BuildDownSearch.to_meet(aim, pace)
        yield from search.run(Play(layout, card))
        useful |= card * search.met
    best = None
    for left, (clear, trail) in endings.rests.items() if useful else ():
        for move, fans in _draws(_fans(layout, left, clear), useful, clear & ~(clear + ACES)):
            if pace.stopped:
                return best
            later = Endings(Layout(fans))
            yield from later.explore(pace)
            if worth[home := later.best(worth)] > floor:
                floor = worth[home]
                best = Ending(
                    home, partial(at_once, _line, endings, trail, move, later, home), True
                )
    return best


def _line(first: Endings, trail: Trail, draw: Move, then: Endings, home: int) -> tuple[Move, ...]:
    return (*first.moves(trail), draw, *then.moves(then.stuck[home]))


def _fans(layout: Layout, left: int, clear: int) -> list[list[int]]:
    """The real fans of a state, bottom card first."""
    built, fans = left & ~(clear & ~(clear + ACES)), []
    for card in each(clear & ~left):
        fan = [card]
        while below := layout.under[fan[0]]:
            fan.insert(0, below)
        while fan[-1] >> 1 & built:
            fan.append(fan[-1] >> 1)
        fans.append(fan)
    return fans


def _draws(fans: list[list[int]], cards: int, home: int) -> Iterator[tuple[Move, list[list[int]]]]:
    """Each merci of one of `cards`, and the fans after it."""
    tops = sum(fan[-1] for fan in fans)
    for card in each(cards & (home + ACES | tops >> 1) & ~(home | tops)):
        rest = [[other for other in fan if other != card] for fan in fans]
        if card & home + ACES:
            yield Move(CARD[card], HOME, True), rest
        if card << 1 & tops:
            built = [[*fan, card] if fan[-1] == card << 1 else fan for fan in rest]
            yield Move(CARD[card], CARD[card << 1], True), built
