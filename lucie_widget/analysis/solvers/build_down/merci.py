"""Spend the merci on a better place to redeal from, where it cannot win."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice

from ....model.moves import HOME, Move
from ...bits import ACES, ALL, BIT, CARD, Layout, each
from ...work import Pace, Work
from ..aim import Aim
from ..interface import Ending, Stakes
from .places import best_stuck, safe_ending
from .plain import STEP_MOVES, settled
from .playout import Play
from .search import BuildDownSearch
from .stuck import Endings, Trail, open_builds

_MOST_MOMENTS = 200  # past this, only lines that make every safe move are tried


def spending(endings: Endings, stakes: Stakes, best: Ending, pace: Pace) -> Work[Ending]:
    """`best`, or a better ending after a merci. It `is_bound` if not every moment was tried."""
    layout, worth, floor = endings.layout, stakes.spent, stakes.worth[best.home]
    if worth is None or worth.fewest_above(floor) > min(stakes.most, ALL.bit_count() - 1):
        return best
    aim, useful = Aim(worth.fewest_above(floor)), 0
    for card in each(ALL ^ layout.home):
        search = BuildDownSearch.to_meet(aim, pace)
        yield from search.run(Play(layout, card))
        useful |= card * search.met
    moments = [*islice(_moments(layout), _MOST_MOMENTS + 1)] if useful else []
    if is_cut := len(moments) > _MOST_MOMENTS:
        moments = [
            (left, clear, tuple(BIT[it.card] for it in endings.moves(trail) if it.target != HOME))
            for left, (clear, trail) in endings.rests.items()
        ]
    for left, clear, trail in moments:
        for draw, fans in _draws(_fans(layout, left, clear), useful, clear & ~(clear + ACES)):
            if pace.stopped:
                return best
            later = Endings(Layout(fans))
            yield from later.explore(pace)
            end = safe_ending(later, worth)
            if not is_cut:
                end = (
                    yield from best_stuck(later, worth, max(floor, worth[end.home]), pace)
                ) or end
            if worth[end.home] > floor:
                floor = worth[end.home]
                best = Ending(end.home, partial(_line, layout, trail, draw, end), True)
    return best._replace(is_bound=is_cut)


def _moments(layout: Layout) -> Iterator[tuple[int, int, Trail]]:
    """Each state at which no card can go home, with all the builds that lead to it."""
    seen = set()
    waiting = deque([(layout.home, layout.tops | layout.home, Trail())])
    while waiting:
        left, clear, trail = waiting.popleft()
        left, clear = settled(layout.under, left, clear, ALL, 0)
        if left not in seen:
            seen.add(left)
            yield left, clear, trail
            for card in each(open_builds(left, clear, clear & ~(clear + ACES))):
                waiting.append((left | card, clear | layout.under[card], (*trail, card)))


def _line(layout: Layout, trail: Trail, draw: Move, then: Ending) -> Work[tuple[Move, ...]]:
    left = home = layout.home
    clear, builds, moves = layout.tops | home, iter(trail), []
    while card := (going := (home + ACES) & clear) & -going or next(builds, 0):
        moves.append(STEP_MOVES[card if going else -card])
        home, left, clear = home | card & going, left | card, clear | layout.under[card]
    return (*moves, draw, *(yield from then.line()))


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
