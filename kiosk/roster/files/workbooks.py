"""Gives the rows of the visible sheets of xlsx, xls and ods files."""

import io
from collections import defaultdict
from typing import TYPE_CHECKING

from kiosk.roster.files import kinds
from kiosk.roster.files.document import Document, Row, quoted
from kiosk.roster.files.formats import Formats, read_formats
from kiosk.roster.limits import MOST_ROWS, check_cells, check_rows, too_demanding
from kiosk.roster.problems import Harm, Note

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def read_workbook(content: bytes) -> Document:
    is_ods = content.startswith(kinds.ZIP) and b"META-INF/manifest.xml" in content
    filled = _filled_sheets(content, load_merged_cells=not is_ods)
    check_cells(sum((sheet.end[0] + 1) * (sheet.end[1] + 1) for sheet in filled if sheet.end))
    formats, notes = _formats(content)
    for sheet in () if is_ods else filled:
        formats.setdefault(sheet.name, Formats()).merged = sheet.merged_cell_ranges
    sheets = {
        quoted(sheet.name): _rows(sheet, formats.get(sheet.name, Formats()), len(filled) == 1)
        for sheet in filled
    }
    return Document(sheets={name: rows for name, rows in sheets.items() if rows}, notes=notes)


def _filled_sheets(content: bytes, *, load_merged_cells: bool) -> list["CalamineSheet"]:
    import python_calamine as calamine

    try:
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            shown = [
                workbook.get_sheet_by_name(sheet.name, load_merged_cells=load_merged_cells)
                for sheet in workbook.sheets_metadata
                if sheet.visible == calamine.SheetVisibleEnum.Visible
                and sheet.typ == calamine.SheetTypeEnum.WorkSheet
            ]
    except calamine.PasswordError:
        raise kinds.locked() from None
    except calamine.CalamineError as error:
        if "limit" in str(error):
            raise too_demanding() from None
        # Its other subclasses say that it was asked wrongly.
        if type(error) in (calamine.CalamineError, calamine.XmlError, calamine.ZipError):
            raise kinds.damaged() from None
        raise
    return [sheet for sheet in shown if sheet.end]


def _formats(content: bytes) -> tuple[dict[str, Formats], list[Note]]:
    try:
        return read_formats(content), []
    except MemoryError:
        raise
    except Exception:  # those libraries are stricter than calamine, and the names are all there
        note = Note(
            "This file's formatting could not be read. Untick any kid who is struck through in it.",
            Harm.LOST_KID,
        )
        return {}, [note]


def _rows(sheet: "CalamineSheet", formats: Formats, is_alone: bool) -> list[Row]:
    grid = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    check_rows(sum(map(any, grid)))
    for (down, across), text in formats.shown.items():
        if down < len(grid) and across < len(grid[down]):
            grid[down][across] = text
    merged: dict[int, dict[int, str]] = defaultdict(dict)
    for (top, left), (bottom, _) in formats.merged[:MOST_ROWS]:
        if top < len(grid) and left < len(grid[top]):
            for at in range(top + 1, min(bottom + 1, len(grid), top + 200)):
                merged[at][left] = grid[top][left]
    where = "" if is_alone else f" ({quoted(sheet.name)})"
    return [
        Row(
            f"{at + 1}{where}",
            cells,
            merged[at],
            frozenset(formats.struck[at]),
            at in formats.hidden,
            quoted(formats.comments[at], 1000),
        )
        for at, cells in enumerate(grid)
        if any(cells)
    ]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()
