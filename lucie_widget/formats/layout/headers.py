"""What the header of a table says that its columns hold."""

from __future__ import annotations

import re
from enum import Enum, auto
from itertools import pairwise


class Column(Enum):
    FAN = auto()  # the fan's number
    BOTTOM = auto()
    CARD = auto()
    TOP = auto()
    TOP_FIRST = auto()  # all of a fan's cards
    LEVEL = auto()  # where in its fan a row's one card lies
    REMARK = auto()
    OTHER = auto()


ENDS = (Column.BOTTOM, Column.TOP)
CARD_KINDS = (Column.BOTTOM, Column.CARD, Column.TOP, Column.TOP_FIRST)

_NTH = r"(?:\d+(?:st|nd|rd|th)?|first|second|third|fourth|fifth)"
_A_CARD = rf"(?:(?:cards?|{_NTH}) ?){{0,2}}"
_NAMES = {
    Column.FAN: r"(?:fan|pile)s?(?: ?(?:no|nr|number|id))?|no|nr|number",
    Column.TOP_FIRST: r"(?:cards )?top (?:card )?first",
    Column.BOTTOM: rf"{_A_CARD}(?:bottom(?:most)?|base) ?{_A_CARD}",
    Column.TOP: rf"{_A_CARD}(?:top(?:most)?|exposed) ?{_A_CARD}",
    Column.CARD: rf"{_A_CARD}(?:middle|mid|cent(?:re|er)|card|cards|{_NTH})(?: card| \d+)?"
    r"|(?:cards )?bottom (?:card )?first",
    Column.LEVEL: "position|level|place",
    Column.REMARK: "notes?|remarks?|comments?",
}
_LONGEST_NAME = 24


def kind_of(name: str) -> Column:
    words = " ".join(re.findall(r"[^\W_]+", name.lower()))
    if name.strip() == "#":
        return Column.FAN
    if len(words) > _LONGEST_NAME:
        return Column.OTHER
    return next(
        (kind for kind, names in _NAMES.items() if re.fullmatch(names, words)), Column.OTHER
    )


def is_header(kinds: list[Column]) -> bool:
    """Whether these are enough to tell a header from a title with commas in it."""
    cards = [kind for kind in kinds if kind in CARD_KINDS]
    return len(cards) > 1 or (bool(cards) and (Column.FAN in kinds or Column.REMARK in kinds))


def bottom_first(kinds: list[Column]) -> list[int]:
    """The columns of cards, from the bottom card's to the top card's."""
    columns = [column for column, kind in enumerate(kinds) if kind in CARD_KINDS]
    if len(columns) > 1 and (
        kinds[columns[0]] is Column.TOP or kinds[columns[-1]] is Column.BOTTOM
    ):
        columns.reverse()
    height = {Column.BOTTOM: 0, Column.TOP: 2}
    return sorted(columns, key=lambda column: height.get(kinds[column], 1))


def runs_upward(kinds: list[Column]) -> bool:
    """Whether a row lists its cards as a plain layout does."""
    in_order = all(left < right for left, right in pairwise(bottom_first(kinds)))
    return in_order and Column.TOP_FIRST not in kinds
