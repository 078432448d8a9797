"""Split a table into cells that know their places, which `csv` would not keep."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...model.errors import quoted
from ..text.limits import MAX_FANS, MAX_ROWS, TOO_MANY_FANS
from ..text.source import CARD_WORD, Source

SPACES = " "  # the delimiter of columns that are only lined up

_MOST_CELLS = 4 * MAX_FANS
_QUOTED = re.compile(r' *"([^"]*(?:""[^"]*){0,999})" *')
_CONTENT = re.compile(r'[^\s,;|"]')
_RULE = re.compile(r"[ \t|+:]*[-=]{3}[-= \t|+:]*$|[ \t]*(?:```|#[ #])", re.MULTILINE)
_WORD = re.compile(rf"(?:fan|pile|card) ?#?\d+\S*|\w+ card\b|{CARD_WORD}(?!\S)|\S+", re.IGNORECASE)


class Cell(NamedTuple):
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


Row = list[Cell]


def line_at(source: Source, offset: int) -> tuple[int, int]:
    end = source.plain.find("\n", offset)
    return source.plain.rfind("\n", 0, offset) + 1, len(source.plain) if end < 0 else end


def is_rule(source: Source, start: int) -> bool:
    """Whether the line that starts here is a ruled one, a fence or a remark."""
    return bool(_RULE.match(source.plain, start))


def rows_in(source: Source, start: int, end: int, delimiter: str) -> list[Row]:
    """The rows that have anything in them."""
    rows: list[Row] = []
    while content := _CONTENT.search(source.plain, start, end):
        first, start = line_at(source, content.start())
        if not is_rule(source, first):
            if len(rows) >= MAX_ROWS:
                raise source.error(content.start(), TOO_MANY_FANS)
            row, start = row_at(source, first, delimiter)
            rows.append(row)
    return rows


def row_at(source: Source, start: int, delimiter: str) -> tuple[Row, int]:
    """The row that starts here, without its last blank cells, and where it ends."""
    plain, end = source.plain, line_at(source, start)[1]
    row: Row = []
    content = _CONTENT.search(plain, start, end)
    while content:
        if len(row) >= _MOST_CELLS:
            raise source.error(start, f"a table has at most {_MOST_CELLS} columns")
        if delimiter == SPACES:
            word = _WORD.search(plain, start, end)
            assert word
            span, start = word.span(), word.end()
        elif (inner := _QUOTED.match(source.text, start)) and (
            plain[inner.end() : inner.end() + 1] in (delimiter, "\n", "")
        ):
            span, start, end = inner.span(1), inner.end() + 1, line_at(source, inner.end())[1]
        else:
            stop = plain.find(delimiter, start, end)
            span = start, end if stop < 0 else stop
            start = span[1] + 1
        text = plain[slice(*span)]
        row.append(Cell(text.strip(), span[1] - len(text.lstrip())))
        if content.start() < start:
            content = _CONTENT.search(plain, start, end)
    return row, end


def lined_up(source: Source, header: Row, rows: list[Row]) -> list[Row]:
    """Rows parted by spaces, with a blank wherever a column has no word under its header."""

    def under(cell: Cell) -> list[int]:
        left, right = reach(cell)
        return [index for index, (low, high) in enumerate(columns) if low < right and left < high]

    def reach(cell: Cell) -> tuple[int, int]:
        margin = line_at(source, cell.start)[0]
        return cell.start - margin, cell.end - margin

    columns = [reach(cell) for cell in header]
    full = [row for row in rows if len(row) == len(header)]
    is_aligned = all(under(cell) == [index] for row in full for index, cell in enumerate(row))
    filled = []
    for row in rows:
        cells = row
        if len(row) != len(header):
            cells = [Cell("", row[0].start)] * len(header)
            for cell in row:
                places = under(cell)
                if not is_aligned or len(places) != 1 or cells[places[0]].text:
                    reason = f"{quoted(cell.text)} is under no one fan; put tabs between columns"
                    raise source.error(cell.start, reason)
                cells[places[0]] = cell
        filled.append(cells)
    return filled
