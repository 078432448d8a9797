"""Read a table by its header: fans in rows or in columns, either way up, beside remarks."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import islice

from ...model.errors import quoted
from ...model.spelling.cards import short_form
from ..text.source import Source
from .cells import Cell, Row
from .found import FoundCards
from .headers import CARD_KINDS, Column, bottom_first, kind_of
from .titles import cards_among
from .typed_fans import Words, read_lines, words_in

_MOST_PHRASES = 1000
_NO_NUMBER = re.compile("|nan?|#?n/a|null|none", re.IGNORECASE)
_FAN_NUMBER = re.compile(
    r'"?(?:(?:fan|pile)[ _]?)?#?(?:\d{1,3}(?:[.,]0+)?|\d(?:[.,]\d+)?e\+0[01]|[a-z])[.):]?',
    re.IGNORECASE,
)


@dataclass
class Columns:
    """A header and its rows, a fan to a row even if the text has them in columns."""

    source: Source
    start: int
    kinds: list[Column]
    rows: list[Row]
    is_turned: bool = False
    may_be_plain: bool = False  # the header says nothing that a plain layout does not assume

    def read(self) -> FoundCards:
        found = read_lines(self.source, self.start)
        self.read_into(found)
        return found

    def read_into(self, found: FoundCards) -> None:
        for row in self.rows:
            self._check_number(row)
        for rows in self._fans():
            found.add_fan(
                [word for row in rows for word in self._cards(row, found)], rows[0][0].start
            )
        for row in self.rows:
            self._check_remarks(row, found)

    def cell(self, row: Row, kind: Column) -> Cell:
        cells = (cell for cell, its in zip(row, self.kinds, strict=False) if its is kind)
        return next(cells, Cell("", row[0].start))

    def _check_number(self, row: Row) -> None:
        cell = self.cell(row, Column.FAN)
        if not _FAN_NUMBER.fullmatch(cell.text) and not _NO_NUMBER.fullmatch(cell.text):
            raise self.source.error(cell.start, f"{quoted(cell.text)} is not a fan's number")

    def _fans(self) -> list[list[Row]]:
        """Each fan's rows. With one column of cards, a fan may take a row for each card."""
        filled = [row for row in self.rows if self._is_fan(row)]
        if len(bottom_first(self.kinds)) > 1 or Column.FAN not in self.kinds:
            return [[row] for row in filled]
        fans: dict[str, list[Row]] = {}
        for row in filled:
            number = self.cell(row, Column.FAN)
            if _NO_NUMBER.fullmatch(number.text):
                raise self.source.error(number.start, "say which fan this row belongs to")
            fans.setdefault(number.text, []).append(row)
        if Column.LEVEL in self.kinds:
            return [sorted(rows, key=self._level) for rows in fans.values()]
        for _, *later in fans.values():
            self._check_no_order(later)
        return [rows[:: -1 if Column.TOP_FIRST in self.kinds else 1] for rows in fans.values()]

    def _is_fan(self, row: Row) -> bool:
        """Whether a row is more than a remark. In columns, every fan has its own header."""
        cells = zip(row, self._kinds_of(row), strict=False)
        is_filled = any(cell.text and kind in (Column.FAN, *CARD_KINDS) for cell, kind in cells)
        return is_filled or self.is_turned

    def _check_no_order(self, rows: list[Row]) -> None:
        """A column such as "depth" may order a fan's rows, and either way up."""
        for row in rows:
            for cell, kind in list(zip(row, self.kinds, strict=False))[1:]:
                if kind is Column.OTHER and kind_of(cell.text) in CARD_KINDS:
                    reason = 'if this column orders the cards from the bottom, name it "position"'
                    raise self.source.error(cell.start, reason)

    def _level(self, row: Row) -> float:
        cell = self.cell(row, Column.LEVEL)
        if re.fullmatch(r"\d{1,2}(?:\.0+)?", cell.text):
            return float(cell.text)
        levels = {Column.BOTTOM: -1, Column.CARD: 2, Column.TOP: 100}
        if (kind := kind_of(cell.text)) not in levels:
            reason = f"{quoted(cell.text)} is no place in a fan; write bottom, middle or top"
            raise self.source.error(cell.start, reason)
        return levels[kind]

    def _kinds_of(self, row: Row) -> list[Column]:
        """A long fan runs on past the header, if that ends with a card."""
        beyond = Column.CARD if self.kinds[-1] in CARD_KINDS else self.kinds[-1]
        return self.kinds + [beyond] * (len(row) - len(self.kinds))

    def _cards(self, row: Row, found: FoundCards) -> Words:
        columns = bottom_first(self.kinds)
        extra = [c for c, kind in enumerate(self._kinds_of(row)) if kind in CARD_KINDS]
        if extra := extra[len(columns) :]:
            if columns == sorted(columns):
                columns += extra
            elif columns == sorted(columns, reverse=True):
                columns = extra[::-1] + columns
            else:
                raise self.source.error(row[extra[0]].start, "this column has no header")
        cells = [row[column] for column in columns if column < len(row)]
        words = [words_in(self.source, cell.start, cell.end) for cell in cells]
        if Column.TOP_FIRST in self.kinds:
            return [word for cell in words for word in cell][::-1]
        is_plain = columns == sorted(columns) and not (self.is_turned and len(columns) > 1)
        if not is_plain and (crowded := [cell for cell in words if len(cell) > 1]):
            for word in crowded[0]:
                found.card(*word)
            reason = "these cards could run either way; give each a cell of its own"
            raise self.source.error(crowded[0][0][1], reason)
        return [word for cell in words for word in cell]

    def _check_remarks(self, row: Row, found: FoundCards) -> None:
        """A card in no fan may have slipped into another column. Only a remark may discuss one."""
        fault = "is under no header of cards, and in no fan"
        for cell, kind in zip(row, self._kinds_of(row), strict=False):
            if kind is Column.OTHER:
                found.check_dealt(cards_among(self.source, cell.start, cell.end), fault)
            if kind not in CARD_KINDS:
                for part in islice(re.finditer(r"[^,;|\t\n]+", cell.text), _MOST_PHRASES):
                    start, end = (cell.start + place for place in part.span())
                    words = words_in(self.source, start, end)
                    if all(short_form(word) for word, _ in words):
                        found.check_dealt(words, fault)
