"""Splits text into rows of cells, or into lines if it is no table."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from kiosk.roster.files.document import Document, Row
from kiosk.roster.items import is_plain_name, without_bullet
from kiosk.roster.limits import check_cells, check_line, check_rows
from kiosk.roster.messages.posts import is_chat
from kiosk.roster.tables.aligned import aligned_rows
from kiosk.roster.tables.headings import UNKNOWN, are_headings, topic_of
from kiosk.roster.tables.layout import SAMPLE_ROWS

_SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\n])"?[\t;,]*(?=\n)', re.IGNORECASE)
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Terminal colours, Markdown's fences and table rules, and the end mark of DOS.
_DECORATION = re.compile(r"\x1b\[[\d;]{0,20}m|^```\w*$|^\|[ :|-]+$|[\0\x1a\ufeff]", re.MULTILINE)
_VALUE = re.compile(r"[+(]?\d|\S+@")
_LIGATURE = re.compile("[\ufb00-\ufb06]")  # a PDF's "Soﬁa"
_STRUCK_LETTERS = re.compile("(?:.[\u0335\u0336])+")


def split_text(document: Document, shape: str = "") -> list[Row]:
    """`shape` is "table" or "message" if the host has said which it is."""
    text = _DECORATION.sub("", _LINE_END.sub("\n", document.text))
    text = _LIGATURE.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), text)
    text = _STRUCK_LETTERS.sub(lambda struck: f"~{struck[0][::2]}~", text)
    check_cells(sum(map(text.count, _SEPARATORS + "\n")))
    lines = text.split("\n")
    check_line(max(map(len, lines)))
    sample = [line[:2000] for line in islice(filter(str.strip, lines), SAMPLE_ROWS)]
    if shape != "message" and (shape or not is_chat(sample)):
        if declared := _SEPARATOR_LINE.match(text):
            return _rows(text[declared.end() :], declared[1])
        if separator := _headed_separator(sample):
            return _rows(text, separator)
        if aligned := aligned_rows(lines, document.heights, is_table=bool(shape)):
            return aligned
        if separator := _usual_separator(sample, is_table=bool(shape)):
            return _rows(text, separator)
    return _counted([_unquoted(line)] for line in lines)


def _headed_separator(sample: list[str]) -> str:
    """The one that sets the most known headings apart."""
    known = {}
    sample = [line for line in sample if not _is_prose(line)]
    for sign in _SEPARATORS:
        rows = _rows("\n".join(sample), sign) if any(sign in line for line in sample) else []
        # "Coming: Ada, guests" and "Hi, parents!" are no headings.
        rows = [row for row in rows if row.filled[2:] or not re.search(": |!", row.text)]
        if top := next((row for row in rows if row.filled[1:] and are_headings(row)), None):
            known[sign] = sum(topic_of(cell) != UNKNOWN for cell in top.filled[:60])
    return max(known, key=known.__getitem__, default="")


def _is_prose(line: str) -> bool:
    """Programs put no space after a comma, and headings are not several sentences."""
    return bool(re.search(r"[a-z]{2}[.!] [A-Z]", line)) and not re.search(r"[\t|]|[,;]\S", line)


def _usual_separator(sample: list[str], *, is_table: bool) -> str:
    split = [line[:300] for line in sample if not set(line).isdisjoint(_SEPARATORS)]
    if not split:
        return ""
    # The csv module's sniffer gives up on rows of different lengths.
    sign = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in split))
    rows = _rows("\n".join(sample), sign)
    wide = [row for row in rows if len(row.cells) > 1]
    if is_table or (sign == "\t" and wide):
        return sign
    if len(wide) < 2 or len(wide) * 2 <= len(rows) or any("<" in line for line in split):
        return ""
    # People put a space after a comma, and programs do not. A table has more than names in it.
    is_typed = sum(f"{sign} " in line for line in split) * 2 > len(split)
    is_listed = any(without_bullet(row.filled[0]) != row.filled[0] for row in wide)
    has_values = all(
        any(map(is_plain_name, row.filled[: 1 if is_typed else 9]))
        and any(map(_VALUE.match, row.filled))
        for row in wide
    )
    if is_typed and sign == ",":
        return sign if has_values and not is_listed else ""
    return sign if has_values or len({len(row.cells) for row in wide}) == 1 else ""


def _unquoted(line: str) -> str:
    """A spreadsheet of one column is saved with quotes, and maybe with empty cells beside it."""
    line = line.strip().rstrip(";\t")
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', line) else line


def _rows(text: str, separator: str) -> list[Row]:
    def records(lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)

    def alone(line: str) -> list[str]:
        try:
            return next(records([re.sub(f'" +(?={re.escape(separator)}|$)', '"', line)]), [])
        except csv.Error:
            return [cell.strip().strip('"') for cell in line.split(separator)]

    try:
        return _counted(records(io.StringIO(text)))
    except csv.Error:  # an open quote would swallow every kid after it
        return _counted(map(alone, text.split("\n")))


def _counted(records: Iterable[list[str]]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, 1):
        if any(cells := [cell.strip() for cell in record]):
            rows.append(Row(str(number), cells))
            check_rows(len(rows))
    return rows
