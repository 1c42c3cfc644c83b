"""Spreadsheets are xlsx, since Excel strips the leading zeros from a CSV's phone numbers."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from babel.numbers import get_decimal_symbol

from kiosk.roster.export import spreadsheet as csv_sheet
from kiosk.web.render.language import language

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
WIDEST_COLUMN_PIXELS = 320


def spreadsheet(rows: Iterable[Sequence[str | int | float | None]]) -> bytes:
    """One sheet, whose first row has the headings. Text stays text, and never runs as a formula."""
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True, "bottom": 1})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if cell not in (None, ""):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(row, column, cell, None if row else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit(WIDEST_COLUMN_PIXELS)
    return file.getvalue()


def local_spreadsheet(rows: Iterable[Sequence[str | int]]) -> bytes:
    return csv_sheet(rows, separator=";" if get_decimal_symbol(language()) == "," else ",")
