"""Read a table by its header: fans in rows or in columns, either way up, beside remarks."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...model.errors import ParseError, quoted
from ...model.spellings import short_form
from ..text.source import Source
from .cells import SPACES, Cell, Row, is_rule, line_at, lined_up, row_at, rows_in
from .found import FoundCards
from .headers import CARD_ROLES, Role, bottom_first, is_header, role_of, runs_upward
from .lines import Words, is_aside, read_lines, words_in
from .titles import is_title

_LINE = re.compile(r"\S.*")
_BLANK = ' \t,;|"'
_MOST_TITLES, _LONGEST_HEADER = 100, 2000
_FAN_NAME = re.compile(r"(?:fan|pile)(?:[ _#]*\d{1,3}|[ _][a-z]):?", re.IGNORECASE)
_FAN_NUMBER = re.compile(
    r'"?(?:(?:fan|pile)[ _]?)?#?(\d{1,3}|[a-z])(?:[.,]0+)?[.):]?|', re.IGNORECASE
)
_ENDS = (Role.BOTTOM, Role.TOP)


@dataclass
class Table:
    """A header and its rows, a fan to a row even if the text has them in columns."""

    source: Source
    start: int
    roles: list[Role]
    rows: list[Row]
    may_be_plain: bool = False  # the header says nothing that a plain layout does not assume

    def read(self) -> FoundCards:
        found = read_lines(self.source, self.start)
        self.read_into(found)
        return found

    def read_into(self, found: FoundCards) -> None:
        for row in self.rows:
            self._check_number(row)
        for rows in self._fans():
            found.add_fan([word for row in rows for word in self._cards(row)], rows[0][0].start)
        for row in self.rows:
            self._check_remarks(row, found)

    def cell(self, row: Row, role: Role) -> Cell:
        cells = (cell for cell, its in zip(row, self.roles, strict=False) if its is role)
        return next(cells, Cell("", row[0].start))

    def _check_number(self, row: Row) -> None:
        cell = self.cell(row, Role.FAN)
        if not _FAN_NUMBER.fullmatch(cell.text):
            raise self.source.error(cell.start, f"{quoted(cell.text)} is not a fan's number")

    def _fans(self) -> list[list[Row]]:
        """Each fan's rows. With one column of cards, a fan may take a row for each card."""
        if len(bottom_first(self.roles)) > 1 or Role.FAN not in self.roles:
            return [[row] for row in self.rows]
        fans: dict[str, list[Row]] = {}
        for row in self.rows:
            number = self.cell(row, Role.FAN)
            if not number.text:
                raise self.source.error(number.start, "say which fan this row belongs to")
            fans.setdefault(number.text, []).append(row)
        if Role.LEVEL in self.roles:
            return [sorted(rows, key=self._level) for rows in fans.values()]
        return [rows[:: -1 if Role.TOP_FIRST in self.roles else 1] for rows in fans.values()]

    def _level(self, row: Row) -> float:
        cell = self.cell(row, Role.LEVEL)
        if re.fullmatch(r"\d{1,2}(?:\.0+)?", cell.text):
            return float(cell.text)
        levels = {Role.BOTTOM: -1, Role.CARD: 2, Role.TOP: 100}
        if (role := role_of(cell.text)) not in levels:
            reason = f"{quoted(cell.text)} is no place in a fan; write bottom, middle or top"
            raise self.source.error(cell.start, reason)
        return levels[role]

    def _roles_of(self, row: Row) -> list[Role]:
        """A long fan runs on past the header, if that ends with a card."""
        beyond = Role.CARD if self.roles[-1] in CARD_ROLES else Role.OTHER
        return self.roles + [beyond] * (len(row) - len(self.roles))

    def _cards(self, row: Row) -> Words:
        columns = bottom_first(self.roles)
        extra = [c for c, role in enumerate(self._roles_of(row)) if role in CARD_ROLES]
        if extra := extra[len(columns) :]:
            if columns == sorted(columns):
                columns += extra
            elif columns == sorted(columns, reverse=True):
                columns = extra[::-1] + columns
            else:
                raise self.source.error(row[extra[0]].start, "this column has no header")
        cells = [row[column] for column in columns if column < len(row)]
        words = [words_in(self.source, cell.start, cell.end) for cell in cells]
        if Role.TOP_FIRST in self.roles:
            return [word for cell in words for word in cell][::-1]
        if columns != sorted(columns) and (crowded := [cell for cell in words if len(cell) > 1]):
            reason = "these cards could run either way; give each a cell of its own"
            raise self.source.error(crowded[0][0][1], reason)
        return [word for cell in words for word in cell]

    def _check_remarks(self, row: Row, found: FoundCards) -> None:
        """A card that is in no fan and stands alone among the remarks may have slipped there."""
        for cell, role in zip(row, self._roles_of(row), strict=False):
            if role in (Role.REMARK, Role.OTHER):
                for part in re.finditer(r"[^,;|\t\n]+", cell.text):
                    start, end = (cell.start + place for place in part.span())
                    words = words_in(self.source, start, end)
                    if all(short_form(word) for word, _ in words):
                        found.check_dealt(words, "is under no header of cards, and in no fan")


def table_in(source: Source) -> Table | None:
    """The table under a header, if one comes before any fan."""
    for line, _ in zip(_LINE.finditer(source.plain), range(_MOST_TITLES), strict=False):
        start, text = line_at(source, line.start())[0], line[0].rstrip(_BLANK)
        if len(text) > _LONGEST_HEADER:
            return None
        if not (is_aside(text) and not re.match(r'"?#"? ?[,;|\t]', text)):
            delimiter = max("\t;,|", key=text.count) if re.search("[\t;,|]", text) else SPACES
            if table := _under_header(source, start, delimiter):
                return table
            if not is_title(text) and not is_aside(text):
                return None
    return None


def _under_header(source: Source, start: int, delimiter: str) -> Table | None:
    try:
        header, end = row_at(source, start, delimiter)
    except ParseError:  # too long for a header
        return None
    roles = [role_of(cell.text) for cell in header]
    fans = [column for column, cell in enumerate(header) if _FAN_NAME.fullmatch(cell.text)]
    names = [cell.text for cell in header]
    is_spaced = delimiter == SPACES
    if len(fans) > 1:
        if any(short_form(name) for name in names) or (is_spaced and len(fans) < len(header)):
            return None
        rows = rows_in(source, end, len(source.plain), delimiter)
        rows = lined_up(source, header, rows) if is_spaced else rows
        return in_columns(source, start, header, fans, rows)
    numbered = [column for column, name in enumerate(names) if name.isdecimal()]
    if not is_header(roles) or any(map(short_form, names)) or (is_spaced and Role.OTHER in roles):
        return None
    rows = rows_in(source, end, len(source.plain), delimiter)
    if numbered and any(role_of(row[0].text) in _ENDS for row in rows):
        return in_columns(source, start, header, numbered, rows)
    if all(name.isdecimal() or not name for name in names):  # fans, or places in a fan
        return None
    if is_spaced and roles[0] is Role.FAN:
        rows = [[Cell("", row[0].start)] * bool(short_form(row[0].text)) + row for row in rows]
    table = Table(source, start, roles, rows)
    is_ruled = delimiter == "|" and is_rule(source, end + 1)
    has_remarks = any(table.cell(row, Role.REMARK).text for row in rows)
    table.may_be_plain = runs_upward(roles) and not has_remarks and not is_ruled
    return table


def in_columns(source: Source, start: int, header: Row, fans: list[int], rows: list[Row]) -> Table:
    """Turn a table whose `fans` columns are fans. A column before them may name the rows."""
    for row in rows:
        for column, cell in enumerate(row):
            is_named = column < len(header) and role_of(header[column].text) is Role.REMARK
            if column not in fans and not is_named and _has_card(source, cell):
                raise source.error(cell.start, f"{quoted(cell.text)} is under no fan's header")
    labels = [" ".join(cell.text for cell in row[: fans[0]]) for row in rows]
    named = [role_of(label) for label in labels]
    roles = [role if role in (*_ENDS, Role.REMARK) else Role.CARD for role in named]
    turned = [
        [row[column] if column < len(row) else Cell("", header[column].start) for row in rows]
        for column in fans
    ]
    return Table(source, start, roles, turned if rows else [])


def _has_card(source: Source, cell: Cell) -> bool:
    return any(short_form(word) for word, _ in words_in(source, cell.start, cell.end))
