"""Read fans as people type them, and as solvers and spreadsheets print them."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from itertools import islice

from ...model.cards import DECK
from ...model.errors import quoted
from ..text.limits import MAX_ROWS, TOO_MANY_FANS
from ..text.source import CARD_WORD, Source
from .found import FoundCards
from .titles import check_heading, is_title

_LINE = re.compile(r"\S.*")
_NUMBER = r"(?:fan|pile) ?#?\d{1,3}\b[.):]?|\[ {0,3}\d{1,3} ?\]|\(?\d{1,3} ?[.):]|#\d{1,3}\b[.):]?"
# Symbols part cards as well as spaces do: Q♣J♣.
_JOINED = r"(?:(?:10|[2-9ATJQK])[♠-♧]|[\U0001f0a0-\U0001f0df])[\ufe0e\ufe0f]?"
_JOINED += r"(?=[\w\U0001f0a0-\U0001f0df])"
# So does nothing at all, rank first and to the end of the word: QCJC10C has one reading.
_SHORT = r"(?:10|[2-9ATJQK])[CDHS]"
_UNSPACED = rf'{_SHORT}(?=(?:{_SHORT}){{1,51}}(?![^\s,;|/".、]))'
_PIECE = re.compile(
    rf"(?P<label>{_NUMBER}|[:：])|(?P<slash>/)|(?P<cell>[,;|\t、])|(?P<empty>-(?!\w))"
    rf'|(?P<word>{_UNSPACED}|{CARD_WORD}(?![^\s,;|/".、])|{_JOINED}|[^\s,;|/".•、]+)',
    re.IGNORECASE,
)
_ROW_NUMBER = re.compile(r'"?(\d{1,3})(?:\.0+)?"?(?=[\s,;|]|$)(?! ?[♠-♧](?![\ufe0e\ufe0f]?\w))')
_REMARK = re.compile(r'"?#(?!\d)|```|[\s,;|"]*$')
_HEADING = re.compile(r'"?(?:(?P<home>found(?:ation)?s?)|free ?cells|fc) ?:', re.IGNORECASE)
_HEIGHT = re.compile(r"([CDHS♠-♧])[\ufe0e\ufe0f]?-(\w+)", re.IGNORECASE)
_ENTRY = re.compile(r'[^\s,;|"]*[^\s,;|"-]')

Words = list[tuple[str, int]]


def read_lines(source: Source, end: int = sys.maxsize) -> FoundCards:
    """A layout that is the whole text: a title, foundations and one or more fans a line."""
    table = FoundCards(source)
    rows: list[re.Match[str]] = []
    for line in _LINE.finditer(source.plain, 0, end):
        if _REMARK.match(line[0]):
            continue
        if heading := _HEADING.match(source.plain, line.start()):
            _read_off_table(table, heading, line.end())
        elif not rows and is_title(line[0]):
            check_heading(source, line)
            table.titles.append(line)
        elif len(rows) < MAX_ROWS:
            rows.append(line)
        else:
            raise source.error(line.start(), TOO_MANY_FANS)
    for row, start in zip(rows, _starts_after_numbers(source, rows), strict=True):
        _read_row(table, start, row.end())
    return table


def is_aside(line: str) -> bool:
    """Whether a line is a remark, or a solver's foundations or free cells."""
    return bool(_REMARK.match(line) or _HEADING.match(line))


def words_in(source: Source, start: int, end: int) -> Words:
    """What should be cards, in a cell of a table."""
    pieces = _PIECE.finditer(source.plain, start, end)
    filled = (piece for piece in pieces if piece.lastgroup not in ("cell", "empty"))
    words = ((piece[0], piece.start()) for piece in filled if piece[0] != "[]")  # Solvitaire's gap
    return list(islice(words, len(DECK) + 1))  # of so many, one is sure to be refused


def read_span(source: Source, start: int, end: int) -> FoundCards:
    """A layout within a record, which is fans and nothing else."""
    table = FoundCards(source)
    for line in _LINE.finditer(source.plain, start, end):
        _read_row(table, *line.span())
    return table


def _read_off_table(table: FoundCards, heading: re.Match[str], end: int) -> None:
    """Read a solver's line of foundations (`H-K C-8`, or their top cards) or of free cells."""
    for entry in _ENTRY.finditer(table.source.plain, heading.end(), end):
        offset = entry.start()
        if not heading["home"]:
            reason = f"{quoted(entry[0])} is in a free cell, and these games have none"
            raise table.source.error(offset, reason)
        height = _HEIGHT.fullmatch(entry[0])
        if height and height[2] == "0":
            table.say_home(table.card(f"A{height[1]}", offset).suit, 0, offset)
        else:
            card = table.card(height[2] + height[1] if height else entry[0], offset)
            table.say_home(card.suit, card.rank, offset)


def _starts_after_numbers(source: Source, rows: list[re.Match[str]]) -> list[int]:
    """A bare number may be a card short of its suit, so it is skipped only if all rows count up."""
    numbers = [_ROW_NUMBER.match(source.plain, *row.span()) for row in rows]
    found = [number for number in numbers if number]
    counted = [int(number[1]) for number in found]
    if len(rows) > 1 and counted in (list(range(len(rows))), list(range(1, len(rows) + 1))):
        return [number.end() for number in found]
    return [row.start() for row in rows]


def _read_row(table: FoundCards, start: int, end: int) -> None:
    has_slash = table.source.plain.find("/", start, end) >= 0
    for cells in _parts(table.source, start, end):
        crowded = [cell for cell in cells if len(cell) > 1]
        if has_slash or len(cells) == 1 or not crowded:
            table.add_fan([word for cell in cells for word in cell], start)
        elif len(crowded) > 1:  # TC QC 9C, JC KC
            for cell in cells:
                table.add_fan(cell, start)
        else:
            for cell in cells:
                for word in cell:
                    table.card(*word)
            reason = "this could be one fan or several: put / between fans, spaces between cards"
            raise table.source.error(cells[1][0][1], reason)


def _parts(source: Source, start: int, end: int) -> Iterator[list[Words]]:
    """What lies between a row's slashes and fan numbers, as its cells that are not empty."""
    cells: list[Words] = [[]]
    is_fan, words = False, 0
    for piece in _PIECE.finditer(source.plain, start, end):
        kind = piece.lastgroup
        if kind in ("label", "slash"):
            if is_fan:
                yield [cell for cell in cells if cell]
            cells, is_fan = [[]], kind == "label"
        elif kind == "cell":
            if cells[-1]:
                cells.append([])
        else:
            is_fan = True
            if kind == "word":
                cells[-1].append((piece[0], piece.start()))
                if (words := words + 1) > len(DECK):  # one of them is sure to be refused
                    break
    if is_fan:
        yield [cell for cell in cells if cell]
