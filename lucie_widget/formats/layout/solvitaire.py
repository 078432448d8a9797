"""Read a position as Solvitaire prints it: ruled sections, with the fans in columns."""

from __future__ import annotations

import re
from itertools import islice

from ...model.cards import SUITS
from ...model.errors import quoted
from ..text.limits import MAX_ROWS
from ..text.source import Source
from .cells import SPACES, line_at, lined_up, rows_in
from .finder import in_columns
from .found import FoundCards
from .titles import cards_among
from .typed_fans import read_lines, words_in

_SECTION = re.compile(
    r"^[ \t]*(?:-{3} (?P<name>[a-z][a-z |]{0,40}) -{3,}|={3,})[ \t]*$", re.I | re.M
)
_FANS, _HOME = "tableau piles", "foundations"
_IS_PRINTED = re.compile(rf"--- {_FANS} -{{3,}} *\n *\S+(?:\t|  )", re.IGNORECASE)


def is_printed(source: Source) -> bool:
    return bool(_IS_PRINTED.search(source.plain))


def read_printed(source: Source) -> FoundCards:
    rules = list(islice(_SECTION.finditer(source.plain), MAX_ROWS))
    if not rules:
        return read_lines(source)
    found = read_lines(source, rules[0].start())
    ends = [*(rule.start() for rule in rules[1:]), len(source.plain)]
    for rule, end in zip(rules, ends, strict=True):
        name = (rule["name"] or "").lower()
        if name == _FANS and not found.fans:
            _read_fans(found, rule.end(), end)
        elif name == _HOME and not found.fans:
            _read_home(found, rule.end(), end)
        elif cards := cards_among(source, rule.end(), end):
            reason = "is outside the one position's foundations and fans"
            raise source.error(cards[0][1], f"{quoted(cards[0][0])} {reason}")
    return found


def _read_home(found: FoundCards, start: int, end: int) -> None:
    for suit in SUITS:
        found.say_home(suit, 0, start + 1)
    for word, offset in words_in(found.source, start, end):
        card = found.card(word, offset)
        found.say_home(card.suit, card.rank, offset)


def _read_fans(found: FoundCards, start: int, end: int) -> None:
    source = found.source
    has_tabs = "\t" in source.plain[slice(*line_at(source, start + 1))].strip()
    rows = rows_in(source, start, end, "\t" if has_tabs else SPACES)
    if rows:
        top = rows[0]
        rows = rows if has_tabs else lined_up(source, top, rows)
        in_columns(source, start, top, list(range(len(top))), rows).read_into(found)
