"""Read layouts: fans bottom card first, as people and other programs write them."""

from __future__ import annotations

from ...model.cards import Fan
from ...model.position import Position
from ...model.rules import Rules
from ..text.source import Source
from .found import FoundCards
from .json_fans import is_json, read_json
from .lines import read_lines


def read_fans(text: str | bytes) -> list[Fan]:
    """The fans of a layout, not yet checked as a position."""
    return read_table(Source(text)).fans


def read_position(
    text: str | bytes, rules: Rules, redeals_left: int | None = None, merci_left: bool | None = None
) -> Position:
    """The position that a layout shows, every absent card being home."""
    return read_table(Source(text)).position(rules, redeals_left, merci_left)


def read_table(source: Source) -> FoundCards:
    table = read_json(source) if is_json(source) else read_lines(source)
    if not any(table.fans):
        raise source.error(0, "there are no cards; write fans like 10C QC 9C / JC KC")
    table.check_foundations()
    return table
