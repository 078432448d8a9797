"""Tables of other people's text, written so that a terminal or a spreadsheet only shows it."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence

Rows = Sequence[Sequence[str]]

_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
# Also after a semicolon, which some countries' spreadsheets take as the start of a new cell.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def csv_file(rows: Rows, delimiter: str = ",") -> str:
    """Without a byte-order mark, Excel would garble its accents."""
    return "\ufeff" + as_csv(rows, delimiter)


def as_text(rows: Rows) -> str:
    """Columns lined up with spaces."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "".join("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in cells)


def as_csv(rows: Rows, delimiter: str = ",") -> str:
    """A cell that would be taken for a formula gets an apostrophe."""
    return as_given(
        [[_FORMULA.sub(r"\1'", one_line(cell)) for cell in row] for row in rows], delimiter
    )


def as_given(rows: Rows, delimiter: str) -> str:
    """CSV for Lucie alone to read back."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def one_line(cell: str) -> str:
    return _CONTROL.sub(" ", cell)


def cell_text(value: object) -> str:
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
