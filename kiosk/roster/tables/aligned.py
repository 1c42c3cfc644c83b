"""Finds the cells of a table that is laid out with spaces, as on a PDF's page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import median

from kiosk.roster.choices import NAMING
from kiosk.roster.details import is_nothing
from kiosk.roster.files.document import Row
from kiosk.roster.items import is_no_kid, names_a_group
from kiosk.roster.limits import check_cells, check_rows
from kiosk.roster.tables.headings import are_headings, topic_of
from kiosk.roster.tables.layout import SAMPLE_ROWS

_CELL = re.compile(r"\S+(?: \S+)*")
_MOST_COLUMNS = 60
# The lines of one cell stand closer together than rows do, by at least this much.
_CLOSER = 0.87
_APART = 1.5


@dataclass
class _Line:
    label: str
    cells: list[str]
    starts: list[int]
    gap: float  # to the line above


def aligned_rows(text: list[str], heights: Sequence[float], *, is_table: bool) -> list[Row]:
    """Empty unless it has known headings, or the host has said that it `is_table`.

    `heights` says how far down each line of a PDF stands.
    """
    lines, above = [], 0.0
    for at, written in enumerate(text):
        if cells := {cell.start(): cell[0] for cell in _CELL.finditer(written)}:
            height = heights[at] if at < len(heights) else at
            lines.append(_Line(str(at + 1), [*cells.values()], [*cells], height - above))
            above = height
    check_rows(len(lines))
    check_cells(sum(len(line.cells) for line in lines))
    wide = (line for line in lines[:SAMPLE_ROWS] if 1 < len(line.cells) <= _MOST_COLUMNS)
    headings = next((line.cells for line in wide if are_headings(Row("", line.cells))), None)
    if not headings:
        is_split = is_table and any(line.cells[1:] for line in lines)
        return [Row(line.label, line.cells) for line in lines] if is_split else []
    # Each page has its own scale, and starts with the headings again.
    tops = [at for at, line in enumerate(lines) if line.cells == headings]
    named = next((at for at, heading in enumerate(headings) if topic_of(heading) in NAMING), None)
    spans = [_heading_lines(lines, top) for top in tops]
    placed = lines[: spans[0].start]
    for top, span, end in zip(
        tops, spans, [*(span.start for span in spans[1:]), None], strict=True
    ):
        heading, body = lines[span], lines[span.stop : end]
        full = [line for line in (lines[top], *body) if len(line.cells) == len(headings)][:5]
        columns = {start: at for line in full for at, start in enumerate(line.starts)}
        for line in (*heading, *body):
            line.cells = _placed(line, columns, len(headings))
        _join(heading[0], heading)
        placed += [heading[0], *(body if named is None else _unwrapped(body, named))]
    return [Row(line.label, line.cells) for line in placed]


def _heading_lines(lines: list[_Line], top: int) -> slice:
    """A heading may be wrapped too, and "Not allowed to" must stay with its "pick up"."""
    margin = lines[top].starts[0] + 3  # a line that starts within it has the first column's cell
    gaps = []  # down to the first kid's name
    for line in lines[top + 1 : top + 5]:
        gaps.append(line.gap)
        if line.starts[0] <= margin and not line.cells[0].islower():
            break
    close = max(gaps, default=0) * _CLOSER
    start = top
    while start and lines[start].gap < close and lines[start - 1].starts[0] > margin:
        start -= 1
    is_even = all(gap >= close for gap in gaps)
    below = lines[top + 1 : top + len(gaps)]
    rest = takewhile(lambda line: line.cells[0].islower() if is_even else line.gap < close, below)
    return slice(start, top + 1 + len([*rest]))


def _placed(line: _Line, columns: dict[int, int], width: int) -> list[str]:
    """A gap is a blank cell. Headings may be centred, so the full rows show the columns too."""
    if len(line.cells) >= width:
        return [*line.cells[: width - 1], " ".join(line.cells[width - 1 :])]
    row, column = [""] * width, -1
    for done, (start, text) in enumerate(zip(line.starts, line.cells, strict=True)):
        nearest = min((abs(known - start), at) for known, at in columns.items())[1]
        column = min(max(nearest, column + 1), width - len(line.cells) + done)
        row[column] = text
    return row


def _unwrapped(lines: list[_Line], named: int) -> list[_Line]:
    """Joins the lines of a wrapped cell, whether the name stands at its top, middle or bottom.

    A line that could be either kid's stays a row of its own, which the host is asked about.
    """
    gaps = [line.gap for line in lines if line.cells[named]]
    usual = median(gaps) if gaps else 0
    rows: list[_Line] = []
    loose: list[_Line] = []
    for line in lines:
        name, is_close = line.cells[named], line.gap < usual * _CLOSER
        if name and " " not in name and is_close and rows and not loose and len(gaps) > 2:
            _join(rows[-1], [rows[-1], line])  # the rest of a long name
        elif name or _stands_alone(line, usual):
            _share_out(rows, loose, line if name else None, usual)
            rows.append(line)
            loose = []
        else:
            loose.append(line)
    _share_out(rows, loose, None, usual)
    return rows


def _stands_alone(line: _Line, usual_gap: float) -> bool:
    """True for a group's heading, a page's foot, and a whole row that lacks only its name."""
    filled = [cell for cell in line.cells if cell]
    if filled[1:]:
        return 2 < len(filled) == len(line.cells) - 1 and line.gap >= usual_gap
    is_foot = is_no_kid(filled[0]) and line.gap > usual_gap * _APART
    return is_foot or names_a_group(line.cells[0])


def _share_out(rows: list[_Line], loose: list[_Line], below: _Line | None, usual: float) -> None:
    if not loose:
        return
    above, cut = rows[-1] if rows else None, None
    if above and below:
        cut = _cut(above, loose, below)
    elif below or (above and loose[0].gap < usual * _APART):
        cut = 0 if below else len(loose)
    if cut is None:
        _join(loose[0], loose)
        rows.append(loose[0])
        return
    if above:
        _join(above, [above, *loose[:cut]])
    if below:
        _join(below, [*loose[cut:], below])


def _cut(above: _Line, loose: list[_Line], below: _Line) -> int | None:
    """How many of the `loose` lines are the upper kid's."""
    gaps = [line.gap for line in (*loose, below)]
    second, widest = sorted(gaps)[-2:]
    if second < widest * _CLOSER:
        return gaps.index(widest)
    column = next(at for at, cell in enumerate(loose[0].cells) if cell)
    upper, lower = (not is_nothing(line.cells[column]) for line in (above, below))
    if not (upper and lower):
        return len(loose) if upper else 0 if lower else None
    # Where the spacing does not tell, a cell starts at the only line that starts with a capital.
    starts = [at for at, line in enumerate((*loose, below)) if line.cells[column][:1].isupper()]
    return starts[0] if len(starts) == 1 else None


def _join(row: _Line, lines: list[_Line]) -> None:
    columns = zip(*(line.cells for line in lines), strict=True)
    row.cells = [re.sub(r"(?<=\w-) (?=\w)", "", " ".join(filter(None, cells))) for cells in columns]
