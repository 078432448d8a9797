"""What the header of a table says that its columns hold."""

from __future__ import annotations

import re
from enum import Enum, auto
from itertools import pairwise


class Role(Enum):
    FAN = auto()  # the fan's number
    BOTTOM = auto()
    CARD = auto()
    TOP = auto()
    TOP_FIRST = auto()  # all of a fan's cards
    LEVEL = auto()  # where in its fan a row's one card lies
    REMARK = auto()
    OTHER = auto()


ENDS = (Role.BOTTOM, Role.TOP)
CARD_ROLES = (Role.BOTTOM, Role.CARD, Role.TOP, Role.TOP_FIRST)

_NTH = r"(?:\d+(?:st|nd|rd|th)?|first|second|third|fourth|fifth)"
_A_CARD = rf"(?:(?:cards?|{_NTH}) ?){{0,2}}"
_NAMES = {
    Role.FAN: r"(?:fan|pile)s?(?: ?(?:no|nr|number|id))?|no|nr|number",
    Role.TOP_FIRST: r"(?:cards )?top (?:card )?first",
    Role.BOTTOM: rf"{_A_CARD}(?:bottom(?:most)?|base) ?{_A_CARD}",
    Role.TOP: rf"{_A_CARD}(?:top(?:most)?|exposed) ?{_A_CARD}",
    Role.CARD: rf"{_A_CARD}(?:middle|mid|cent(?:re|er)|card|cards|{_NTH})(?: card| \d+)?"
    r"|(?:cards )?bottom (?:card )?first",
    Role.LEVEL: "position|level|place",
    Role.REMARK: "notes?|remarks?|comments?",
}
_LONGEST_NAME = 24


def role_of(name: str) -> Role:
    words = " ".join(re.findall(r"[^\W_]+", name.lower()))
    if name.strip() == "#":
        return Role.FAN
    if len(words) > _LONGEST_NAME:
        return Role.OTHER
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, words)), Role.OTHER)


def is_header(roles: list[Role]) -> bool:
    """Whether these are enough to tell a header from a title with commas in it."""
    cards = [role for role in roles if role in CARD_ROLES]
    return len(cards) > 1 or (bool(cards) and (Role.FAN in roles or Role.REMARK in roles))


def bottom_first(roles: list[Role]) -> list[int]:
    """The columns of cards, from the bottom card's to the top card's."""
    columns = [column for column, role in enumerate(roles) if role in CARD_ROLES]
    if len(columns) > 1 and (roles[columns[0]] is Role.TOP or roles[columns[-1]] is Role.BOTTOM):
        columns.reverse()
    height = {Role.BOTTOM: 0, Role.TOP: 2}
    return sorted(columns, key=lambda column: height.get(roles[column], 1))


def runs_upward(roles: list[Role]) -> bool:
    """Whether a row lists its cards as a plain layout does."""
    in_order = all(left < right for left, right in pairwise(bottom_first(roles)))
    return in_order and Role.TOP_FIRST not in roles
