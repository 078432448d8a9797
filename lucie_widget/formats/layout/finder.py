"""Find the header of a table among the lines above the fans."""

from __future__ import annotations

import re
from itertools import islice

from ...model.errors import ParseError, quoted
from ...model.spelling.cards import short_form
from ..text.source import Source
from .cells import SPACES, Cell, Row, is_rule, line_at, lined_up, row_at, rows_in
from .columns import Columns
from .headers import CARD_KINDS, ENDS, Column, is_header, kind_of, runs_upward
from .titles import is_title
from .typed_fans import is_aside, words_in

_LINE = re.compile(r"\S.*")
_BLANK = ' \t,;|"'
_MOST_TITLES, _LONGEST_HEADER = 100, 2000
_FAN_NAME = re.compile(r"(?:fan|pile)(?:[ _#]*\d{1,3}|[ _][a-z]):?", re.IGNORECASE)


def table_in(source: Source) -> Columns | None:
    """The table under a header, if one comes before any fan."""
    for line in islice(_LINE.finditer(source.plain), _MOST_TITLES):
        start, text = line_at(source, line.start())[0], line[0].rstrip(_BLANK)
        if len(text) > _LONGEST_HEADER:
            return None
        if not (is_aside(text) and not re.match(r'"?#"?[,;|\t]', text)):
            delimiter = max("\t;,|", key=text.count) if re.search("[\t;,|]", text) else SPACES
            if table := _under_header(source, start, delimiter):
                return table
            if not is_title(text) and not is_aside(text):
                return None
    return None


def _under_header(source: Source, start: int, delimiter: str) -> Columns | None:
    try:
        header, end = row_at(source, start, delimiter)
    except ParseError:  # too long for a header
        return None
    kinds = [kind_of(cell.text) for cell in header]
    fans = [column for column, cell in enumerate(header) if _FAN_NAME.fullmatch(cell.text)]
    names = [cell.text for cell in header]
    is_spaced = delimiter == SPACES
    if len(fans) > 1:
        if any(short_form(name) for name in names) or (is_spaced and len(fans) < len(header)):
            return None
        rows = rows_in(source, end, len(source.plain), delimiter)
        rows = lined_up(source, header, rows) if is_spaced else rows
        fans.sort(key=lambda column: int(re.sub(r"\D", "", names[column]) or 0))
        return in_columns(source, start, header, fans, rows)
    numbered = [column for column, name in enumerate(names) if name.isdecimal()]
    if not is_header(kinds) or any(map(short_form, names)) or (is_spaced and Column.OTHER in kinds):
        return None
    rows = rows_in(source, end, len(source.plain), delimiter)
    if numbered and any(kind_of(row[0].text) in ENDS for row in rows):
        return in_columns(source, start, header, numbered, rows)
    cards = [column for column, kind in enumerate(kinds) if kind in CARD_KINDS]
    if Column.FAN not in kinds and not any(re.search("[a-z]", names[c].lower()) for c in cards):
        return None  # bare numbers may count fans, or places in a fan
    if is_spaced and kinds[0] is Column.FAN:
        rows = [[Cell("", row[0].start)] * bool(short_form(row[0].text)) + row for row in rows]
    for column in range(cards[0], cards[-1]):  # whatever its name, this is a middle card
        if kinds[column] is Column.OTHER and any(
            short_form(row[column].text) for row in rows if column < len(row)
        ):
            kinds[column] = Column.CARD
    table = Columns(source, start, kinds, rows)
    is_ruled = delimiter == "|" and is_rule(source, end + 1)
    has_remarks = any(table.cell(row, Column.REMARK).text for row in rows)
    table.may_be_plain = runs_upward(kinds) and not has_remarks and not is_ruled
    return table


def in_columns(
    source: Source, start: int, header: Row, fans: list[int], rows: list[Row]
) -> Columns:
    """Turn a table whose `fans` columns are fans. A column before them may name the rows."""
    for row in rows:
        for column, cell in enumerate(row):
            nearest = min(column, len(header) - 1)
            if column in fans or kind_of(header[nearest].text) is Column.REMARK:
                continue
            if _has_card(source, cell) or (cell.text and nearest in fans):
                raise source.error(cell.start, f"{quoted(cell.text)} is under no fan's header")
    labels = [" ".join(cell.text for cell in row[: min(fans)]) for row in rows]
    named = [kind_of(label) for label in labels]
    kinds = [kind if kind in (*ENDS, Column.REMARK) else Column.CARD for kind in named]
    turned = [
        [row[column] if column < len(row) else Cell("", header[column].start) for row in rows]
        for column in fans
    ]
    return Columns(source, start, kinds, turned if rows else [], is_turned=True)


def _has_card(source: Source, cell: Cell) -> bool:
    return any(short_form(word) for word, _ in words_in(source, cell.start, cell.end))
