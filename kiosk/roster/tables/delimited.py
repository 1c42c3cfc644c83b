"""Splits text into rows of cells, at whichever separator it uses, or at none."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from kiosk.roster.files.document import Row
from kiosk.roster.limits import check_cells, check_line, check_rows
from kiosk.roster.problems import Note
from kiosk.roster.tables.aligned import aligned_rows
from kiosk.roster.tables.header import SAMPLE_ROWS, find_table, is_header
from kiosk.roster.wording.groups import are_groups
from kiosk.roster.wording.lines import is_chat
from kiosk.roster.wording.looks import looks_like_name, mostly, without_bullet
from kiosk.roster.wording.records import are_records, has_addresses

_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_SAMPLE_LENGTH = 50_000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\t;,]*\n', re.IGNORECASE)
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Terminal colours, and Markdown's fences and table rules.
_DECORATION = re.compile(r"\x1b\[[\d;]{0,20}m|^```\w*$|^\|[ :|-]+$", re.MULTILINE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")  # a PDF's "Soﬁa"
_STRUCK_LETTERS = re.compile("(?:.[\u0335\u0336])+")


def split_text(text: str, shape: str = "") -> tuple[list[Row], list[Note]]:
    """`shape` is "table" or "message" if the host has said which it is."""
    text = _DECORATION.sub("", _LINE_END.sub("\n", text)).lstrip("\ufeff")
    check_cells(sum(map(text.count, _SEPARATORS + "\n")))
    check_line(max(map(len, text.split("\n"))))
    text = _LIGATURE.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), text)
    if "\u0336" in text or "\u0335" in text:
        text = _STRUCK_LETTERS.sub(lambda struck: f"~{struck[0][::2]}~", text)
    if shape == "message":
        return _rows(text.replace("\t", "; "), _NO_SEPARATOR)
    if declared := _SEPARATOR_LINE.match(text):
        return _rows(text[declared.end() - 1 :], declared[1].replace('"', ","))
    sample = text.lstrip()[:_SAMPLE_LENGTH]
    if not shape and is_chat(sample.split("\n", 20)[:20]):
        return _counted(_lines(text)), []
    separator = _separator(sample, is_table=shape == "table")
    is_spaced = separator in (_NO_SEPARATOR, ",") and not _headings_in(sample, ",")
    if is_spaced and (aligned := aligned_rows(text, is_table=shape == "table")):
        return aligned, []
    if separator == _NO_SEPARATOR and has_addresses(sample):
        return _counted(_lines(text)), []  # whose quotes are not those of CSV
    return _rows(text, separator)


def _lines(text: str) -> Iterator[Row]:
    lines = enumerate(text.split("\n"), 1)
    return (Row(str(number), [line.strip()]) for number, line in lines if line.strip())


def _separator(sample: str, *, is_table: bool) -> str:
    """The one that sets known headings apart, or else the one that `csv` finds."""
    headed = [sign for sign in _SEPARATORS if sign in sample and _headings_in(sample, sign)]
    lines = sample.split("\n")[:SAMPLE_ROWS]
    try:
        split = "\n".join(line[:300] for line in lines if set(line) & set(headed or _SEPARATORS))
        sign = csv.Sniffer().sniff(split, "".join(headed) or _SEPARATORS).delimiter
    except csv.Error:
        return headed[0] if headed else _NO_SEPARATOR
    if headed or is_table or sign == "\t":
        return sign
    rows = _sample_rows(sample, sign)
    is_text = (
        has_addresses(sample) or are_records(lines) or (sign == "," and _is_prose(sample, rows))
    )
    return sign if not is_text and mostly([len(row.cells) > 1 for row in rows]) else _NO_SEPARATOR


def _headings_in(sample: str, separator: str) -> bool:
    return any(map(is_header, _sample_rows(sample, separator)))


def _is_prose(sample: str, rows: list[Row]) -> bool:
    """People put a space after a comma, and any number of names on a line. Programs do not."""
    if re.search(r'",|,"', sample):
        return False
    table = find_table(rows)
    if len(table.headings) > 1 and (table.whose or are_groups(rows[0].filled)):
        return False
    if sample.count(", ") * 2 < sample.count(","):
        widths = {len(row.cells) for row in rows if len(row.cells) > 1}
        return len(widths) > 1 and all(all(map(looks_like_name, row.cells)) for row in rows)
    if len(rows) == 1:
        return True
    is_listed = mostly([without_bullet(row.filled[0]) != row.filled[0] for row in rows])
    has_values = mostly([any(cell[0].isdigit() for cell in row.filled) for row in rows])
    has_remarks = mostly([len(row.filled) > 2 and "@" in "".join(row.cells) for row in rows])
    return is_listed or not (has_values or has_remarks) or not looks_like_name(rows[-1].filled[0])


def _sample_rows(sample: str, separator: str) -> list[Row]:
    try:
        return list(islice(_quoted_rows(sample, separator), SAMPLE_ROWS))
    except csv.Error:
        return list(islice(_rows_by_line(sample, separator), SAMPLE_ROWS))


def _rows(text: str, separator: str) -> tuple[list[Row], list[Note]]:
    try:
        return _counted(_quoted_rows(text, separator)), []
    except csv.Error:
        # An open quote would swallow every kid after it, so each line now stands alone.
        stray = [at for at, line in enumerate(text.split("\n"), 1) if line.count('"') % 2]
        return _counted(_rows_by_line(text, separator)), [
            Note("Row %(row)s has a stray quotation mark. Please check the names near it.", row=at)
            for at in stray[:10]
        ]


def _counted(rows: Iterator[Row]) -> list[Row]:
    counted = []
    for row in rows:
        counted.append(row)
        check_rows(len(counted))
    return counted


def _quoted_rows(text: str, separator: str) -> Iterator[Row]:
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    for number, record in enumerate(records, 1):
        cells = [cell.strip() for cell in record]
        if any(cells):
            yield Row(str(number), cells)


def _rows_by_line(text: str, separator: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        snug = re.sub(f'" +(?={re.escape(separator)}|$)', '"', line)
        try:
            cells = next((row.cells for row in _quoted_rows(snug, separator)), [])
        except csv.Error:
            cells = [_without_stray_quote(cell.strip()) for cell in line.split(separator)]
        if any(cells):
            yield Row(str(number), cells)


def _without_stray_quote(cell: str) -> str:
    return cell.strip('"') if cell.count('"') % 2 else cell
