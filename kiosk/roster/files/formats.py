"""Finds what calamine does not tell: struck cells, hidden rows, comments, numbers as shown."""

import io
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from typing import TYPE_CHECKING

from kiosk.roster.files.kinds import ZIP

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_XLSX_SIGNS = re.compile(
    rb'strike ?(?:/|>|val="[1t])|row [^>]{0,200}hidden="[1t]|formatCode="[^"]*[0#]{2}|commentList'
)
_ODS_SIGNS = re.compile(
    rb'through-style="[^n]|visibility="(?:collapse|filter)|rows-spanned|type="float|:annotation'
)
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[[^]]*\]|[_*].|(.)')
_MOST_REPEATS = 300
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"


@dataclass
class Formats:
    """Of one sheet. Rows and columns count from 0."""

    struck: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    shown: dict[tuple[int, int], str] = field(default_factory=dict)  # "0171 234", "Ada, ~Ben~"
    comments: dict[int, str] = field(default_factory=lambda: defaultdict(str))  # by row
    hidden: set[int] = field(default_factory=set)
    merged: list[tuple[tuple[int, int], tuple[int, int]]] = field(default_factory=list)  # corners


def read_formats(content: bytes) -> dict[str, Formats]:
    """By the sheet's name. A second reading is slow, so a file that shows no sign is spared it."""
    if not content.startswith(ZIP):
        return _of_xls(content)
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        names = package.namelist()
        if "content.xml" in names:
            xml = package.read("content.xml")
            return _of_ods(xml) if _ODS_SIGNS.search(xml) else {}
        has_signs = any(_XLSX_SIGNS.search(package.read(name)) for name in names)
    return _of_xlsx(content) if has_signs else {}


def _of_xlsx(content: bytes) -> dict[str, Formats]:
    from openpyxl import load_workbook
    from openpyxl.cell.rich_text import CellRichText, TextBlock

    sheets: dict[str, Formats] = {}
    for sheet in load_workbook(io.BytesIO(content), data_only=True, rich_text=True).worksheets:
        formats = sheets[sheet.title] = Formats()
        formats.hidden = {at - 1 for at, row in sheet.row_dimensions.items() if row.hidden}
        for cell in (
            cell for row in sheet.iter_rows() for cell in row if cell.value or cell.comment
        ):
            if cell.comment:
                formats.comments[cell.row - 1] += f" {cell.comment.text}"
            if isinstance(cell.value, CellRichText):
                runs = [
                    (str(run), (run.font if isinstance(run, TextBlock) else cell.font).strike)
                    for run in cell.value
                ]
                text = "".join(f"~{run}~" if is_struck else run for run, is_struck in runs)
                formats.shown[cell.row - 1, cell.column - 1] = text.replace("~~", "")
            elif cell.font.strike:
                formats.struck[cell.row - 1].add(cell.column - 1)
            if shown := _as_shown(cell.value, cell.number_format):
                formats.shown[cell.row - 1, cell.column - 1] = shown
    return sheets


def _of_xls(content: bytes) -> dict[str, Formats]:
    import xlrd

    book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=io.StringIO())
    struck = {at for at, xf in enumerate(book.xf_list) if book.font_list[xf.font_index].struck_out}
    sheets: dict[str, Formats] = {}
    for sheet in book.sheets():
        formats = sheets[sheet.name] = Formats()
        formats.hidden = {at for at, row in sheet.rowinfo_map.items() if row.hidden}
        for (at, _), note in sheet.cell_note_map.items():
            formats.comments[at] += f" {note.text}"
        for at, column in product(range(sheet.nrows), range(sheet.ncols)):
            cell = sheet.cell(at, column)
            if cell.xf_index in struck:
                formats.struck[at].add(column)
            pattern = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            if cell.ctype == xlrd.XL_CELL_NUMBER and (shown := _as_shown(cell.value, pattern)):
                formats.shown[at, column] = shown
    return sheets


def _of_ods(xml: bytes) -> dict[str, Formats]:
    from xml.etree.ElementTree import fromstring

    root = fromstring(xml)
    struck = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if any(each.get(f"{_STYLE}text-line-through-style", "none") != "none" for each in style)
    }
    sheets: dict[str, Formats] = {}
    for table in root.iter(f"{_TABLE}table"):
        formats = sheets[table.get(f"{_TABLE}name", "")] = Formats()
        down = 0
        for row in table.iter(f"{_TABLE}table-row"):
            for comment in row.iterfind(".//{*}annotation/{*}p"):
                formats.comments[down] += f" {''.join(comment.itertext())}"
            columns, across = set(), 0
            for cell in row:
                styles = {style for each in cell.iter() for style in each.attrib.values()}
                if not struck.isdisjoint(styles):
                    columns.add(across)
                if "float" in cell.attrib.values() and (text := "".join(cell.itertext())):
                    formats.shown[down, across] = text
                if (span := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                    formats.merged.append(((down, across), (down + span - 1, across)))
                across += _repeats(cell, "columns")
            for at in range(down, down + min(_repeats(row, "rows"), _MOST_REPEATS)):
                formats.struck[at] = columns
                if row.get(f"{_TABLE}visibility") in ("collapse", "filter"):
                    formats.hidden.add(at)
            down += _repeats(row, "rows")
    return sheets


def _as_shown(value: object, pattern: str) -> str:
    """A whole number in a pattern of digits, such as a phone's "00000 000000". Else empty."""
    if not isinstance(value, int | float) or isinstance(value, bool) or value < 0 or value % 1:
        return ""
    sections = pattern.split(";")
    limit = re.match(r"\[<=(\d+)\]", pattern)
    parts = _FORMAT_PART.findall(sections[-1] if limit and value > int(limit[1]) else sections[0])
    signs = "".join(sign for _, _, sign in parts)
    if not re.fullmatch(r"[0# ()+/-]*[0#][0# ()+/-]*", signs):
        return ""
    digits, shown = [*str(int(value))], []
    places = sum(sign in "0#" for sign in signs)
    for quoted, escaped, sign in reversed(parts):
        if sign and sign in "0#":
            places -= 1
            shown.append(
                (digits.pop() if places else "".join(digits)) if digits else sign.strip("#")
            )
        else:
            shown.append(quoted or escaped or sign)
    return "".join(reversed(shown)).strip()


def _repeats(element: "Element", what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}-repeated", 1))
