"""The odds of a fresh redeal by foundation heights. `generate.py` writes them to `data/`."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property
from operator import le
from pathlib import Path
from typing import NamedTuple

from ...model.cards import DECK
from ...model.position import Position
from ...model.small_decks import full_heights
from ...model.variants import REGISTRY
from ..bits import heights_of
from ..withheld import check_allowed

FOLDER = Path(__file__).parent / "data"
FAN_SIZE = 3  # of every redeal that the tables know
HEADER = "heights\tchance\terror\n"

LAST = "last-deal"
ONE_MORE = "one-redeal-after"
ONE_MORE_FREE = "one-redeal-after-free"
LAST_MERCI = "last-deal-merci"
ONE_MORE_MERCI = "one-redeal-after-merci"
ONE_MORE_LATE_MERCI = "one-redeal-after-late-merci"
LAST_GARDEN = "last-deal-garden"
ONE_MORE_GARDEN = "one-redeal-after-garden"

Heights = tuple[int, ...]


class TabledChance(NamedTuple):
    """A chance and its standard error, which is 0 where every shuffle was played."""

    chance: float
    error: float


def read_numbers(path: Path) -> dict[Heights, tuple[float, ...]]:
    """A file's whole lines: one cut short by an interrupted run is left out."""
    _, *lines, _ = path.read_text(encoding="utf-8").split("\n")
    rows = (line.split("\t") for line in lines)
    return {tuple(map(int, first.split())): tuple(map(float, rest)) for first, *rest in rows}


def read_rows(path: Path) -> dict[Heights, TabledChance]:
    return {heights: TabledChance(*numbers) for heights, numbers in read_numbers(path).items()}


class OddsTable(dict[int, float]):
    """Maps a set of cards home, as bits, to its chance."""

    def __init__(self, path: Path) -> None:
        self._rows = read_rows(path)

    def __missing__(self, home: int) -> float:
        chance = self[home] = self.entry(heights_of(home)).chance
        return chance

    def entry(self, heights: Heights) -> TabledChance:
        return self._rows[tuple(sorted(heights))]

    def at(self, position: Position) -> TabledChance:
        return self.entry(full_heights(position))

    @cached_property
    def _best_by_count(self) -> list[float]:
        best = [0.0] * (len(DECK) + 1)
        for heights, entry in self._rows.items():
            best[sum(heights)] = max(best[sum(heights)], entry.chance)
        return best

    def best_from(self, heights: Heights, most: int) -> float:
        """The best entry to which these heights could rise with at most `most` cards home."""
        least = sorted(heights)
        return next(
            entry.chance
            for row, entry in self._best_first
            if sum(row) <= most and all(map(le, least, row))
        )

    @cached_property
    def _best_first(self) -> list[tuple[Heights, TabledChance]]:
        return sorted(self._rows.items(), key=lambda item: -item[1].chance)

    def fewest_above(self, chance: float) -> int:
        """With fewer cards home than this, no entry is more than `chance`."""
        better = (count for count, best in enumerate(self._best_by_count) if best > chance)
        return next(better, len(DECK))


@cache
def table(name: str, folder: Path = FOLDER) -> OddsTable:
    return OddsTable(folder / f"{name}.tsv")


# The table for a position's next redeal, and whether it only bounds the chance from below.
Found = tuple[OddsTable, bool] | None
Odds = Callable[[Position], Found]


def table_for(position: Position) -> Found:
    check_allowed()
    rules = position.rules
    if (
        not position.redeals_left
        or rules.kings_fill
        or rules.fan_limit
        or rules.build_suit != "same"
        or rules.wrap
        or rules.fan_size != FAN_SIZE
    ):
        return None
    return next(filter(None, (it.odds(position) for it in REGISTRY.values() if it.odds)), None)


def build_down_odds(position: Position) -> Found:
    if position.rules.reversible:
        return None
    if position.merci_left:
        one_more = ONE_MORE_MERCI if position.merci_ready else ONE_MORE_LATE_MERCI
        return _by_redeals(position, LAST_MERCI, one_more)
    is_free = position.rules.early_redeal == "free"
    return _by_redeals(position, LAST, ONE_MORE_FREE if is_free else ONE_MORE)


def garden_odds(position: Position) -> Found:
    is_covered = position.rules.build_rank == "up-or-down" and not position.merci_left
    return _by_redeals(position, LAST_GARDEN, ONE_MORE_GARDEN) if is_covered else None


def _by_redeals(position: Position, last: str, one_more: str) -> Found:
    left, is_free = position.redeals_left, position.rules.early_redeal == "free"
    if left == 1:
        return table(last), False
    # In the garden that table's play brings the most cards home, and never stops short.
    leaves_out = one_more == ONE_MORE_GARDEN or (is_free and one_more != ONE_MORE_FREE)
    return table(one_more), left > 2 or leaves_out
