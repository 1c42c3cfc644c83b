"""Cuts a sheet into its tables, each under its own headings, and the text around them."""

import re
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from kiosk.names import tidy
from kiosk.roster.choices import NAMING
from kiosk.roster.files.document import Row
from kiosk.roster.replies import reply_in
from kiosk.roster.tables.headings import UNKNOWN, are_groups, are_headings, topic_of
from kiosk.roster.vocabulary import Words, is_first_name

SAMPLE_ROWS = 30


@dataclass
class Block:
    """A table, or else lines of text."""

    rows: list[Row]
    is_table: bool = False
    headings: list[str] = field(default_factory=list)
    heading_rows: list[Row] = field(default_factory=list)

    @property
    def has_names_heading(self) -> bool:
        return any(topic_of(each) in NAMING for each in self.headings) or are_groups(self.headings)


def blocks_in(rows: list[Row], shape: str = "") -> list[Block]:
    """`shape` is "table" or "message" if the host has said which it is."""
    if shape == "message":
        return [Block(rows)]
    blocks = []
    for is_text, run in groupby(rows, key=lambda row: row.is_text and not shape):
        part = [*run]
        blocks += [Block(part)] if is_text else _tables(part, shape)
    return blocks


def _tables(rows: list[Row], shape: str) -> list[Block]:
    top = _first_headings(rows, any_width=bool(shape))
    if top is None:
        return [Block(rows, is_table=bool(shape) or sum(len(row.filled) > 1 for row in rows) > 1)]
    blocks = [Block(rows[:top])] if top else []
    labels = {Words.of(cell) for cell in rows[top].filled}
    table = None
    for row in rows[top:]:
        if table and not table.rows and len(table.heading_rows) == 1 and _are_subheadings(row):
            table.headings = _joined(table.headings, row.cells)
            table.heading_rows.append(row)
        elif not table or (_may_head_again(row, labels) and are_headings(row)):
            blocks.append(table := Block([], True, [*map(tidy, row.cells)], [row]))
        else:
            table.rows.append(row)
    return blocks


def _first_headings(rows: list[Row], *, any_width: bool) -> int | None:
    wide = [at for at, row in enumerate(rows[:SAMPLE_ROWS]) if row.filled[1:]]
    found = [at for at in wide or range(any_width) if are_headings(rows[at])]
    # A line such as "Class, 3B, Teacher, Mrs Hill" may stand above the headings of the names.
    named = [at for at in found if any(topic_of(cell) in NAMING for cell in rows[at].filled)]
    unknown = [at for at in wide[:1] if _differs_from_its_columns(*rows[at:SAMPLE_ROWS])]
    return next(iter(named or found or unknown), None)


def _may_head_again(row: Row, labels: set[Words]) -> bool:
    """A quick test, since it is made of every row."""
    return len(row.filled) > 1 and sum(Words.of(cell) in labels for cell in row.filled[:3]) > 1


def _are_subheadings(row: Row) -> bool:
    """True for "First, Last" under "Child", and for "Yes, No" under "Coming?"."""
    topics = {topic_of(cell) for cell in row.filled}
    has_values = any(re.search(r"\d", cell) or is_first_name(cell) for cell in row.filled)
    are_answers = not row.cells[0] and all(map(reply_in, row.filled))
    is_known = len(topics) > 1 and UNKNOWN not in topics and not has_values
    return is_known and (are_answers or not topics.isdisjoint(NAMING))


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    headings, over = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        over = above or over
        headings.append(below if reply_in(below) else tidy(f"{over} {below}") if below else above)
    return headings


def _differs_from_its_columns(first: Row, *below: Row) -> bool:
    """Headings that we do not know still show as words above numbers, or above yes and no."""

    def is_value(cell: str) -> bool:
        return bool(re.match(r"[+(]?\d", cell) or Words.of(cell).are("yes", "no") or "@" in cell)

    if any(map(is_value, first.filled)) or is_first_name(first.filled[0]):
        return False
    headed = (at for at, heading in enumerate(first.cells) if heading)
    columns = ([cell for row in below if (cell := row.cell(at))] for at in headed)
    return any(cells and all(map(is_value, cells)) for cells in columns)
