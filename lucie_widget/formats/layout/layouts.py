"""Read layouts: fans bottom card first, as people and other programs write them."""

from __future__ import annotations

from contextlib import suppress

from ...model.cards import Fan
from ...model.errors import ParseError
from ...model.position import Position
from ...model.rules import Rules
from ..text.source import Source
from .finder import table_in
from .found import FoundCards
from .json_fans import is_json, read_json
from .solvitaire import is_printed, read_printed
from .titles import cards_spelt_alike
from .typed_fans import read_lines


def read_fans(text: str | bytes, rules: Rules) -> list[Fan]:
    """The fans of a layout, not yet checked as a position."""
    return read_table(Source(text), rules).fans


def read_position(
    text: str | bytes, rules: Rules, redeals_left: int | None = None, merci_left: bool | None = None
) -> Position:
    """The position that a layout shows, every absent card being home."""
    return read_table(Source(text), rules).position(rules, redeals_left, merci_left)


def read_table(source: Source, rules: Rules) -> FoundCards:
    table = read_json(source) if is_json(source) else _read_text(source)
    if not any(table.fans):
        raise source.error(0, "there are no cards; write fans like 10C QC 9C / JC KC")
    table.check_foundations(rules)
    return table


def _read_text(source: Source) -> FoundCards:
    found = read_printed(source) if is_printed(source) else _read_rows(source)
    in_titles = cards_spelt_alike(found.titles, found.words)
    found.check_dealt(in_titles, "is in a title and in no fan; start a remark with #")
    return found


def _read_rows(source: Source) -> FoundCards:
    table = table_in(source)
    if table is None:
        return read_lines(source)
    if table.may_be_plain:  # then its rows need not keep to the header's columns
        with suppress(ParseError):
            return read_lines(source)
    return table.read()
