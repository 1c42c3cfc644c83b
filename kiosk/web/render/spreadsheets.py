"""Spreadsheets are xlsx, since Excel strips the leading zeros from a CSV's phone numbers."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST_COLUMN_PIXELS = 320

Cells = Sequence[str | int | float | None]


def spreadsheet(rows: Iterable[Cells]) -> bytes:
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        add_sheet(book, rows)
    return file.getvalue()


def add_sheet(book: "Workbook", rows: Iterable[Cells], name: str | None = None) -> "Worksheet":
    """The first row has the headings. Text stays text, and never runs as a formula."""
    sheet, bold = book.add_worksheet(name), book.add_format({"bold": True, "bottom": 1})
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell not in (None, ""):
                write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                write(row, column, cell, None if row else bold)
    sheet.freeze_panes(1, 0)
    sheet.autofit(WIDEST_COLUMN_PIXELS)
    return sheet
