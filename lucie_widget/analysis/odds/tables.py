"""The odds of a fresh redeal by foundation heights. `generate.py` writes them to `data/`."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...model.position import Position
from ..bits import heights_of

FOLDER = Path(__file__).parent / "data"
HEADER = "heights\tchance\terror\n"

LAST = "last-deal"
ONE_MORE = "one-redeal-after"
ONE_MORE_FREE = "one-redeal-after-free"
LAST_MERCI = "last-deal-merci"
ONE_MORE_MERCI = "one-redeal-after-merci"

Heights = tuple[int, ...]


class Entry(NamedTuple):
    """A chance and its standard error, which is 0 where every shuffle was played."""

    chance: float
    error: float


def read_rows(path: Path) -> dict[Heights, Entry]:
    """A table's whole lines: one cut short by an interrupted run is left out."""
    _, *lines, _ = path.read_text(encoding="utf-8").split("\n")
    rows = (line.split("\t") for line in lines)
    return {
        tuple(map(int, heights.split())): Entry(float(chance), float(error))
        for heights, chance, error in rows
    }


class OddsTable(dict[int, float]):
    """Maps a set of cards home, as bits, to its chance."""

    def __init__(self, path: Path) -> None:
        self._rows = read_rows(path)

    def __missing__(self, home: int) -> float:
        chance = self[home] = self.entry(heights_of(home)).chance
        return chance

    def entry(self, heights: Heights) -> Entry:
        return self._rows[tuple(sorted(heights))]


@cache
def table(name: str, folder: Path = FOLDER) -> OddsTable:
    return OddsTable(folder / f"{name}.tsv")


def table_for(position: Position) -> tuple[OddsTable, bool] | None:
    """The table for a position's next redeal, and whether it only bounds the chance from below."""
    rules, left = position.rules, position.redeals_left
    if not left or rules.reversible or rules.kings_fill or rules.fan_limit is not None:
        return None
    if position.merci_left and left == 1:
        return table(LAST_MERCI), True
    if position.merci_ready:
        return table(ONE_MORE_MERCI), True
    if left == 1:
        return table(LAST), False
    name = ONE_MORE_FREE if rules.early_redeal == "free" else ONE_MORE
    return table(name), left > 2 or position.merci_left
