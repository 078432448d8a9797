"""Excel's files. openpyxl is slow to import, and only a teacher needs it."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from itertools import islice

from ..model.errors import LucieError
from . import zips
from .pictures.svg import legible

Cells = Sequence[Sequence[object]]

_MOST_COLUMNS = 500
_WIDEST = 45  # letters


def written(sheets: Mapping[str, Cells], charted: str = "") -> bytes:
    """A sheet's first row is its heading. The `charted` one's numbers are drawn as bars."""
    from openpyxl import Workbook
    from openpyxl.chart import BarChart, Reference
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                cell = sheet.cell(row, column, legible(value) if isinstance(value, str) else value)
                if isinstance(value, str):
                    cell.data_type = "s"  # or a name that starts with = would be a formula
        for column, texts in enumerate(zip(*rows, strict=False), 1):
            sheet.cell(1, column).font = Font(bold=True)
            width = min(_WIDEST, max(len(str(text)) for text in texts) + 2)
            sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.freeze_panes = "B2"
        if title == charted and rows[1:]:
            chart = BarChart()
            chart.title, chart.x_axis.delete, chart.y_axis.delete = str(rows[0][0]), False, False
            chart.add_data(
                Reference(sheet, 2, 1, len(rows[0]) - 1, len(rows)), titles_from_data=True
            )
            chart.set_categories(Reference(sheet, 1, 2, 1, len(rows)))
            sheet.add_chart(chart, f"A{len(rows) + 2}")
    book.save(data := io.BytesIO())
    return data.getvalue()


def first_sheet(data: bytes, most_rows: int) -> list[list[str]]:
    """As text, with whole numbers written as such."""
    from openpyxl import load_workbook

    zips.Allowance(size=20_000_000).take(zips.opened(data).infolist())
    try:
        sheet = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
        rows = [*islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), most_rows)]
    except Exception as error:  # it raises whatever its parsers do
        raise LucieError(f"this is not an Excel workbook that can be read ({error!r})") from None
    cells = [[_text(value) for value in row] for row in rows]
    width = max((at for row in cells for at, text in enumerate(row, 1) if text), default=0)
    return [row[:width] for row in cells]


def _text(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return "" if value is None else f"{value:.0f}" if is_whole else str(value)
