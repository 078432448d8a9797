"""Write the odds tables, on all cores. An interrupted run goes on from where it stopped.

python -m lucie_widget.analysis.odds.generate --fresh
"""

from __future__ import annotations

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement, islice, permutations
from pathlib import Path
from statistics import fmean, variance
from typing import NamedTuple

from tqdm import tqdm

from ...model.cards import KING, SUITS
from ...model.deals import in_threes
from ..bits import ALL, Layout, each, heights_of, home_of
from ..solvers.build_down.solver import ending, is_winnable
from ..work import Pace, finish
from .tables import (
    FOLDER,
    HEADER,
    LAST,
    LAST_MERCI,
    ONE_MORE,
    ONE_MORE_FREE,
    ONE_MORE_MERCI,
    Entry,
    Heights,
    read_rows,
    table,
)

ROWS = list(combinations_with_replacement(range(KING + 1), len(SUITS)))
_MOST_CARDS_COUNTED = 7  # up to here every shuffle is played
_LARGEST_ERROR = 0.009  # a row above this is sampled further, unless it is for the merci
_WIDEST = 0.25  # no chance has a larger variance


class Recipe(NamedTuple):
    """How a table is sampled: a row with n cards left starts with `effort` / n shuffles."""

    effort: int
    builds_on: str = ""  # the last-deal table, for one with a redeal still to come
    merci: bool = False
    free: bool = False


RECIPES = {
    LAST: Recipe(200_000),
    ONE_MORE: Recipe(12_000, LAST),
    ONE_MORE_FREE: Recipe(6_000, LAST, free=True),
    LAST_MERCI: Recipe(16_000, merci=True),
    ONE_MORE_MERCI: Recipe(1_600, LAST_MERCI, merci=True),
}


def row(name: str, folder: Path, seed: int, heights: Heights) -> Entry:
    """One entry of a table. It depends on the seed, not on the order of the work."""
    recipe = RECIPES[name]
    cards = list(each(ALL ^ home_of(heights)))
    if len(cards) <= _MOST_CARDS_COUNTED:
        return _played(recipe, folder, heights, permutations(cards))._replace(error=0.0)
    count = recipe.effort // len(cards)
    while True:
        shuffles = islice(_shuffles(cards, f"{seed} {name} {heights}"), count)
        entry = _played(recipe, folder, heights, shuffles)
        if recipe.merci or entry.error <= _LARGEST_ERROR:
            return entry
        count *= 2


def _played(
    recipe: Recipe, folder: Path, heights: Heights, orders: Iterator[Sequence[int]]
) -> Entry:
    layouts = (Layout(in_threes(order)) for order in orders)
    if recipe.builds_on:
        return _with_a_redeal_to_come(recipe, folder, heights, layouts)
    wins = [is_winnable(layout, recipe.merci) for layout in layouts]
    # Two wins and two losses are added so that a rare event never gets an error of 0.
    padded = (sum(wins) + 2) / (len(wins) + 4)
    return Entry(fmean(wins), math.sqrt(padded * (1 - padded) / len(wins)))


def _with_a_redeal_to_come(
    recipe: Recipe, folder: Path, heights: Heights, layouts: Iterator[Layout]
) -> Entry:
    """The last-deal entry, plus what a deal that is not won leaves: a term of small variance."""
    last = table(recipe.builds_on, folder)
    win = last.entry(heights)
    left = [
        last.entry(heights_of(finish(ending(layout, last, recipe.free, Pace())).home))
        for layout in layouts
        if not is_winnable(layout, recipe.merci)
    ]
    # If no shuffle was lost, a lost one is taken to leave the same cards.
    left = left or [win]
    rest = fmean(entry.chance for entry in left)
    sampling = variance(entry.chance for entry in left) / len(left) if left[1:] else _WIDEST
    # The entries looked up may all err the same way, so their errors do not average out.
    inherited = fmean(entry.error for entry in left)
    error = math.hypot(
        (1 - rest) * win.error, (1 - win.chance) * math.sqrt(sampling + inherited**2)
    )
    return Entry(win.chance + (1 - win.chance) * rest, error)


def _shuffles(cards: list[int], seed: str) -> Iterator[list[int]]:
    fraction = random.Random(seed).random
    while True:
        yield sorted(cards, key=lambda _: fraction())


def write_table(
    name: str, folder: Path, seed: int, jobs: int | None, rows: Sequence[Heights] = ROWS
) -> None:
    """Add the rows that a table's file does not have yet."""
    path = folder / f"{name}.tsv"
    done = read_rows(path) if path.exists() else {}
    path.write_text(HEADER + "".join(map(_line, done.items())), encoding="utf-8", newline="\n")
    wanted = [heights for heights in rows if heights not in done]
    with ProcessPoolExecutor(jobs) as pool, path.open("a", encoding="utf-8", newline="\n") as file:
        entries = zip(wanted, pool.map(partial(row, name, folder, seed), wanted), strict=True)
        try:
            for entry in tqdm(entries, name, initial=len(done), total=len(done) + len(wanted)):
                file.write(_line(entry))
                file.flush()
        finally:
            pool.shutdown(cancel_futures=True)


def _line(item: tuple[Heights, Entry]) -> str:
    heights, (chance, error) = item
    return f"{' '.join(map(str, heights))}\t{chance:.4f}\t{error:.4f}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fresh", action="store_true", help="discard the rows written so far")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in RECIPES if options.fresh else ():
        (options.folder / f"{name}.tsv").unlink(missing_ok=True)
    for name in RECIPES:
        write_table(name, options.folder, options.seed, options.jobs)


if __name__ == "__main__":
    main()
