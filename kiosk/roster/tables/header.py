"""Finds the headings among a sheet's rows: under a title, on two rows, repeated, or nowhere."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise

from kiosk.names import fold
from kiosk.roster.files.document import Row
from kiosk.roster.wording.groups import are_groups, is_aside
from kiosk.roster.wording.headings import (
    Heading,
    Holds,
    Whose,
    heading,
    may_ask_for_kids,
    says_name,
)
from kiosk.roster.wording.looks import could_be_name, is_title, looks_like_name, mostly
from kiosk.roster.wording.replies import Reply, reply_in

SAMPLE_ROWS = 40
_MOST_COLUMNS = 300
_ALSO_NAMES = ("nome", "nom", "nomi", "kind", "gast", "guest", "child", "kid", "who", "player")


@dataclass(frozen=True)
class Table:
    """`headings` is what the row `header` says, if there is one. `above` comes before it."""

    rows: list[Row]
    headings: list[Heading] = field(default_factory=list)
    header: Row | None = None
    above: list[Row] = field(default_factory=list)

    def heading_of(self, column: int) -> Heading:
        known = column < len(self.headings)
        return self.headings[column] if known else Heading("", Holds.UNKNOWN)

    def sample(self, column: int) -> list[str]:
        """The first cells of a column that are not blank."""
        filled = (row for row in self.rows if column < len(row.cells) and row.cells[column])
        return [row.cell(column) for row in islice(filled, SAMPLE_ROWS)]

    @cached_property
    def width(self) -> int:
        return min(_MOST_COLUMNS, max((len(row.cells) for row in self.rows), default=0))

    @property
    def all_rows(self) -> list[Row]:
        return [*self.above, *filter(None, [self.header]), *self.rows]

    @property
    def whose(self) -> Whose:
        return max((each.whose for each in self.headings), default=Whose.NOBODY)


def find_table(rows: list[Row]) -> Table:
    top = rows[:SAMPLE_ROWS]
    at = next((at for at, row in enumerate(top) if is_header(row)), None)
    if at is None:
        at = _side_by_side_header(top)
    if at is None:
        at = _lone_heading(top)
    if at is None:
        at = _unknown_header(top)
    if at is None:
        return Table(rows)
    if at + 1 < len(rows) and (is_further_header(rows[at + 1]) or _splits_a_question(rows[at + 1])):
        at += 1
    headings = _stacked(rows[at - 1], rows[at]) if at else _headings(rows[at])
    return Table(rows[at + 1 :], headings, rows[at], rows[:at])


def is_header(row: Row) -> bool:
    """Whether a row is surely headings: one for a name, and another that is known."""
    if len(row.filled) < 2 or not all(map(could_be_name, row.filled[1:2])):
        return False
    known = [each for each in _headings(row) if each.holds is not Holds.UNKNOWN]
    return len(known) >= 2 and any(map(_is_plainly_for_names, known)) and not _has_values(row)


def is_further_header(row: Row) -> bool:
    """Under a header, "Kid 1" and "Parent 1" are people."""
    return is_header(row) and not any(
        each.whose and is_numbered(each.text) for each in _headings(row)
    )


def is_also_a_name(text: str) -> bool:
    return fold(text) in _ALSO_NAMES


def is_numbered(text: str) -> bool:
    return any(map(str.isdigit, text))


def _splits_a_question(row: Row) -> bool:
    """True for "Yes" and "No" under "Coming?"."""
    answers = [*map(reply_in, row.filled)]
    return not row.cells[0] and None not in answers and {Reply.YES, Reply.NO} <= {*answers}


def _side_by_side_header(top: list[Row]) -> int | None:
    """The row of "Boys" and "Girls", or of "Class 3A" and "Class 3B"."""
    at = next((at for at, row in enumerate(top[:-1]) if len(row.filled) > 1), None)
    if at is None:
        return None
    return at if are_groups([text for text in top[at].filled if not is_aside(text)]) else None


def _headings(row: Row) -> list[Heading]:
    return [heading(row.cell(column)) for column in range(min(len(row.cells), _MOST_COLUMNS))]


def _is_plainly_for_names(each: Heading) -> bool:
    """Not so "Parent 1", which can stand in a column of parents."""
    return each.whose >= Whose.UNSAID or (each.whose > Whose.NOBODY and says_name(each.text))


def _has_values(row: Row) -> bool:
    """Dates and numbers head a register's columns, but never an e-mail address."""
    return any("@" in cell and " " not in cell for cell in row.filled)


def _lone_heading(top: list[Row]) -> int | None:
    """The row whose only known heading is one for names."""
    ranked = []
    names_above = 0
    for at, row in enumerate(top):
        found = [each for each in _headings(row) if _is_plainly_for_names(each)]
        best = max(found, key=lambda each: each.whose, default=None)
        if best and not _has_values(row) and _heads_rows(best, row, top[at + 1 :], names_above):
            ranked.append((len(row.filled) > 1, best.whose, -at))
        names_above += any(map(looks_like_name, row.filled[:3]))
    return -max(ranked)[2] if ranked else None


def _heads_rows(found: Heading, row: Row, below: list[Row], names_above: int) -> bool:
    if is_numbered(found.text) and len(found.text.split()) <= 2:
        return False
    if len(row.filled) == 1 and mostly([len(each.filled) > 1 for each in below]):
        return found.text.lower() in ("name", "nome", "nombre", "nom")  # else it is a title
    if is_also_a_name(found.text):
        return not names_above
    return names_above <= 2 and (found.whose >= Whose.UNSAID or not names_above)


def _unknown_header(top: list[Row]) -> int | None:
    """A row of headings in other words, which shows by text above a column of values."""
    wide = [(at, row) for at, row in enumerate(top) if len(row.filled) > 1]
    if len(wide) < 2:
        return None
    at, row = wide[0]
    if all(map(is_title, row.filled)):
        return at
    holds = [each.holds for each in _headings(row)]
    if Holds.UNKNOWN not in holds and any(map(may_ask_for_kids, row.filled)):
        return at
    known = holds.count(Holds.OTHER) + (Holds.OTHER in holds and Holds.REPLY in holds)
    if known * 2 >= len(row.filled):
        return at if all(map(could_be_name, row.filled)) else None
    for column, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        below = [each.cell(column) for _, each in wide[1:] if each.cell(column)]
        if could_be_name(cell) and len(below) > 1 and not any(map(could_be_name, below)):
            return at
    return None


def _stacked(upper: Row, lower: Row) -> list[Heading]:
    """Joins headings on two rows, such as "Child" and "Parent" above "Name" and "Name"."""
    headings = _headings(lower)
    starts = [column for column, cell in enumerate(upper.cells[:_MOST_COLUMNS]) if cell]
    if starts == [0] or upper.filled[0].endswith(":"):
        return headings
    headings += [heading("")] * (starts[-1] + 1 - len(headings) if starts else 0)
    for start, end in pairwise([*starts, len(headings)]):
        group = heading(upper.cell(start))
        if not headings[start].text and not is_title(group.text):
            headings[start] = group
        elif group.whose and not says_name(group.text) and (len(starts) > 1 or start):
            for column in range(start, end):
                if headings[column].whose is Whose.UNSAID:
                    headings[column] = heading(f"{group.text} {headings[column].text}")
    return headings
