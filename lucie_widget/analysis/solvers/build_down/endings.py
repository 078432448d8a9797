"""Where a deal can end: stuck, as the printed rule asks, or with cards held back."""

from __future__ import annotations

from functools import partial

from ...bits import ALL, Layout
from ...work import Pace, Work, at_once
from ..aim import exactly
from ..interface import Ending, Stakes, Worth
from .merci import spending
from .places import best_stuck, better_places, safe_ending
from .playout import Play
from .search import BuildDownSearch
from .stuck import Endings
from .to_moves import shortest


def ending(layout: Layout, stakes: Stakes, pace: Pace) -> Work[Ending]:
    """The place to redeal from that is worth most, or the win if there is one."""
    worth, endings = stakes.worth, Endings(layout)
    yield from endings.explore(pace)
    best = safe_ending(endings, worth)
    if best.home == ALL:
        return best
    search = _holding_back if stakes.may_hold_back else best_stuck
    best = (yield from search(endings, worth, worth[best.home], pace)) or best
    return (yield from spending(endings, stakes, best, pace))


def _holding_back(endings: Endings, worth: Worth, floor: float, pace: Pace) -> Work[Ending | None]:
    """The set of cards home that is worth most, stuck or not, if that is over `floor`."""
    layout = endings.layout
    for home in (yield from better_places(layout, [*endings.stuck], worth, floor, pace)):
        if pace.stopped:
            break
        search = BuildDownSearch.to_meet(exactly(home), pace)
        yield from search.run(Play(layout, 0, home))
        if search.met and search.best:
            return Ending(home, partial(at_once, shortest, search.best, exactly(home)))
    return None
