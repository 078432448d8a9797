"""Read Solvitaire's JSON, or a plain list of fans."""

from __future__ import annotations

import json
import re

from ...model.errors import ParseError, quoted
from ..text.source import Source
from .found import FoundCards

_FENCE = r"```\w*"  # as round JSON pasted from a chat or a forum
_REMARK = r"(?:#|//).*\n"
_NOT_JSON = re.compile(rf"{_FENCE}|^[ \t]*{_REMARK}|,(?=\s*[\]}}])", re.MULTILINE)
_START = re.compile(rf'\s*(?:(?:{_FENCE}|{_REMARK})\s*){{0,20}}(?:\{{\s*["}}]|\[\s*\[)')
_FANS, _HOME = "tableau piles", "foundations"


def is_json(source: Source) -> bool:
    return bool(_START.match(source.plain))


def read_json(source: Source) -> FoundCards:
    parsed = _parse(source)
    finder = _Finder(source)
    table = FoundCards(source)
    for key, value in parsed if isinstance(parsed, tuple) else [(_FANS, parsed)]:
        offset = finder.find(key)
        if key.lower() == _FANS:
            for fan in finder.as_list(value):
                table.add_fan(finder.words(fan), offset)
        elif key.lower() == _HOME:
            for word, place in finder.words(value):
                card = table.card(word, place)
                table.say_home(card.suit, card.rank, place)
        elif isinstance(value, list | tuple) and value:
            reason = f'these games have no {quoted(key)}: every card goes in "{_FANS}"'
            raise source.error(offset, reason)
    return table


def _parse(source: Source) -> object:
    """The JSON, each object as a tuple of its pairs so that a repeated key hides nothing."""
    text = source.text if '"' in source.text else source.plain
    text = _NOT_JSON.sub(lambda extra: " " * len(extra[0]), text)
    try:
        return json.loads(text, object_pairs_hook=tuple, parse_int=float)
    except json.JSONDecodeError as error:
        raise source.error(error.pos, f"this is not valid JSON: {error.msg}") from None
    except RecursionError:
        raise ParseError("the JSON is nested too deep to be a layout", 1, 1) from None


class _Finder:
    """Finds each string's place in turn, since `json` does not keep them."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._offset = 0

    def find(self, string: str) -> int:
        # Looking only nearby keeps the time linear when escapes hide the strings.
        reach = self._offset + 1000
        found = self._source.plain.find(f'"{string}"', self._offset, reach)
        self._offset = max(self._offset, found + 1)
        return self._offset

    def as_list(self, value: object) -> list[object]:
        if not isinstance(value, list):
            raise self._source.error(self._offset, "expected a list in [ ] after this")
        return value

    def words(self, value: object) -> list[tuple[str, int]]:
        items = self.as_list(value)
        if not all(isinstance(item, str) for item in items):
            raise self._source.error(self._offset, 'expected a list of cards, like ["10C", "QC"]')
        return [(str(item), self.find(str(item))) for item in items]
