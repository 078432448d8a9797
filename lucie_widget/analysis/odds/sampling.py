"""Play shuffles for one row of a table. The result depends on the seed alone."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice, permutations
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

from ...model.cards import KING, SUITS
from ...model.position import in_fans
from ..bits import ALL, Layout, each, heights_of, home_of
from ..solvers.build_down.solver import BUILD_DOWN
from ..solvers.interface import Solver, Stakes
from ..solvers.up_or_down.solver import UP_OR_DOWN
from ..work import Pace, finish
from . import tables
from .fitting import Sample, cards_left
from .tables import FAN_SIZE, Heights, TabledChance, table

ROWS = list(combinations_with_replacement(range(KING + 1), len(SUITS)))
_ROWS_WITH = Counter(map(cards_left, ROWS))
_MOST_CARDS_COUNTED = 7  # up to here every shuffle is played
_LARGEST_ERROR = 0.009  # a row above this is sampled further, unless it is to be fitted
_WIDEST = 0.25  # no chance has a larger variance


class Recipe(NamedTuple):
    """How a table is sampled. A row with n cards left starts with `effort` / n shuffles.

    In a fitted table all the rows with n cards share `effort` / n² shuffles. With a redeal to
    come, `wins` is the table of this deal's wins, `then` that of the last deal, and `spent` that
    of the last deal once the merci is gone.
    """

    effort: int
    wins: str = ""
    then: str = ""
    spent: str = ""
    solver: Solver = BUILD_DOWN
    merci: bool = False
    free: bool = False
    is_fitted: bool = True


RECIPES = {
    tables.LAST: Recipe(200_000, is_fitted=False),
    tables.ONE_MORE: Recipe(8_000, tables.LAST, tables.LAST, is_fitted=False),
    tables.ONE_MORE_FREE: Recipe(6_000, tables.LAST, tables.LAST, free=True, is_fitted=False),
    tables.LAST_MERCI: Recipe(12_000_000, merci=True),
    tables.ONE_MORE_MERCI: Recipe(
        1_500_000, tables.LAST_MERCI, tables.LAST_MERCI, tables.LAST, merci=True
    ),
    tables.ONE_MORE_LATE_MERCI: Recipe(2_000_000, tables.LAST, tables.LAST_MERCI),
    tables.LAST_GARDEN: Recipe(20_000_000, solver=UP_OR_DOWN),
    tables.ONE_MORE_GARDEN: Recipe(
        600_000, tables.LAST_GARDEN, tables.LAST_GARDEN, solver=UP_OR_DOWN
    ),
}


def row(name: str, folder: Path, seed: int, heights: Heights) -> TabledChance:
    """One entry of a table that is not fitted."""
    factor = 1
    while True:
        own = sample(name, folder, seed, heights, factor)
        entry = entry_of(name, folder, heights, TabledChance(own.mean, own.error), own.inherited)
        if entry.error <= _LARGEST_ERROR:
            return entry
        factor *= 2


def sample(name: str, folder: Path, seed: int, heights: Heights, factor: int = 1) -> Sample:
    """The share of shuffles won; or, with a redeal to come, the chance that a lost one leaves."""
    recipe, cards = RECIPES[name], list(each(ALL ^ home_of(heights)))
    if len(cards) <= _MOST_CARDS_COUNTED:
        return _played(recipe, folder, heights, permutations(cards))._replace(variance=0.0)
    count = recipe.effort // len(cards) * factor
    if recipe.is_fitted:
        count //= len(cards) * _ROWS_WITH[len(cards)]
    shuffles = islice(_shuffles(cards, f"{seed} {name} {heights}"), count)
    return _played(recipe, folder, heights, shuffles)


def entry_of(
    name: str, folder: Path, heights: Heights, own: TabledChance, inherited: float
) -> TabledChance:
    """With a redeal to come: this deal's wins, plus what a lost deal leaves, which varies less."""
    if not RECIPES[name].wins:
        return own
    win = table(RECIPES[name].wins, folder).entry(heights)
    # The entries looked up may all err the same way, so their errors do not average out.
    error = math.hypot(
        (1 - own.chance) * win.error, (1 - win.chance) * math.hypot(own.error, inherited)
    )
    return TabledChance(win.chance + (1 - win.chance) * own.chance, error)


def _played(
    recipe: Recipe, folder: Path, heights: Heights, orders: Iterator[Sequence[int]]
) -> Sample:
    is_winnable, ending = recipe.solver.is_winnable, recipe.solver.ending
    assert is_winnable and ending
    layouts = (Layout(in_fans(order, FAN_SIZE)) for order in orders)
    if not recipe.then:
        wins = [is_winnable(layout, recipe.merci) for layout in layouts]
        # Two wins and two losses are added so that a rare event never gets an error of 0.
        padded = (sum(wins) + 2) / (len(wins) + 4)
        return Sample(fmean(wins), padded * (1 - padded), len(wins))
    kept, spent = (table(name or recipe.then, folder) for name in (recipe.then, recipe.spent))
    stakes = Stakes(kept, recipe.free, spent if recipe.merci else None)
    lost = (layout for layout in layouts if not is_winnable(layout, recipe.merci))
    ends = (finish(ending(layout, stakes, Pace())) for layout in lost)
    left = [(spent if end.spends_merci else kept).entry(heights_of(end.home)) for end in ends]
    # If no shuffle was lost, a lost one is taken to leave the same cards.
    chances, errors = zip(*left or [kept.entry(heights)], strict=True)
    spread = variance(chances) if chances[1:] else _WIDEST
    return Sample(fmean(chances), spread, len(chances), fmean(errors))


def _shuffles(cards: list[int], seed: str) -> Iterator[list[int]]:
    fraction = random.Random(seed).random
    while True:
        yield sorted(cards, key=lambda _: fraction())
