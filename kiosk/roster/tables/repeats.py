"""Rows that belong together: a form that was sent again, or one order's tickets."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from kiosk.names import fold
from kiosk.names.whole_names import is_partial
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.problems import Harm, Note
from kiosk.roster.tables.header import Table
from kiosk.roster.wording.details import detail_under, says_count, says_email, says_order, says_time
from kiosk.roster.wording.headings import Whose

_MOMENT = re.compile(
    r"(\d{1,4})[./-](\d\d?)[./-](\d{1,4})(?:\D{1,3}(\d\d?)[:.](\d\d)(?:[:.](\d\d))? ?([ap])?)?",
    re.IGNORECASE,
)
_MONTHS = (  # how they start
    *("jan|gen|ene", "fe[bv]", "ma[re]|mrz", "a[pbv]r", "ma[yig]", "jun|giu|juin"),
    *("jul|lug|juil", "aug|ago|aou", "se[pt]", "o[ckt]t", "nov", "de[cz]|dic"),
)
_SPELLED_DAY = re.compile(r"(?:(\d\d?)\.? )?([a-z]{3,})\.? (?:(\d\d?),? )?(\d{4})")
_MOST_REPEATS = 20
Moment = tuple[int, ...]


class Repeats:
    def __init__(self, table: Table, guests: GuestList) -> None:
        self._table = table
        self._guests = guests
        self._rows = {row.label: row for row in table.rows}
        headed = [(at, each) for at, each in enumerate(table.headings) if each.text]
        self._orders = [at for at, each in headed if says_order(each.text)]
        self._counts = [at for at, each in headed if says_count(each.text)]
        self._families = [
            at
            for at, each in headed
            if says_email(each.text)
            or detail_under(each.text) == "contact"
            or Whose.NOBODY < each.whose < Whose.UNSAID
        ]
        self._traits = [at for at, each in headed if detail_under(each.text) in ("age", "group")]
        times = (_moments(table, at) for at, each in headed if says_time(each.text))
        self._sent_at = next(filter(None, times), {})

    def settle(self) -> None:
        by_name: dict[str, list[Entry]] = defaultdict(list)
        listed = [entry for entry in self._guests.listed if not entry.struck]
        # A parent who wrote "Leo" may write "Leo Ott" the next time.
        whole = {
            self._in_family(each): each.whole_name for each in listed if " " in each.whole_name
        }
        for entry in listed:
            name = entry.whole_name
            if " " not in name and (key := self._in_family(entry))[1]:
                name = whole.get(key, name)
            by_name[fold(name).rstrip(".")].append(entry)
        outdated: set[Entry] = set()
        for namesakes in by_name.values():
            if 1 < len(namesakes) <= _MOST_REPEATS:
                outdated.update(self._outdated(namesakes))
        self._guests.listed = [each for each in self._guests.listed if each not in outdated]
        self._count_tickets()

    def _in_family(self, entry: Entry) -> tuple[str, str]:
        family = next(filter(None, map(self._rows[entry.row].cell, self._families)), "")
        return entry.first.partition(" ")[0].casefold(), family.casefold()

    def _outdated(self, namesakes: list[Entry]) -> list[Entry]:
        """Of one kid's rows, the last to be sent holds."""
        if all(entry.row in self._sent_at for entry in namesakes):
            namesakes = sorted(namesakes, key=lambda entry: self._sent_at[entry.row])
        outdated = []
        for at, old in enumerate(namesakes):
            new = next((each for each in namesakes[at + 1 :] if self._is_resent(old, each)), None)
            if new is None:
                continue
            outdated.append(old)
            new.places += old.places
            new.cells = old.cells | new.cells
            self._guests.notes.append(
                Note(
                    "Rows %(old)s and %(new)s are both for %(name)s, so row %(new)s counts."
                    " Add the other by hand if they are two kids.",
                    Harm.WRONG_NAME if self._agree(old, new, self._families) else Harm.LOST_KID,
                    old=old.row,
                    new=new.row,
                    name=quoted(new.first),
                )
            )
        return outdated

    def _is_resent(self, old: Entry, new: Entry) -> bool:
        if old.row == new.row:
            return False
        is_family = self._agree(old, new, self._families)
        is_whole = not is_partial(new.whole_name)
        if is_family is None and self._agree(old, new, self._traits) is False:
            return False
        if is_family is False and (not is_whole or self._agree(old, new, self._traits) is False):
            return False
        if self._agree(old, new, self._orders):
            return False  # tickets that were all bought in one name
        is_changed = old.reply != new.reply and (old.declined or new.declined or is_whole)
        is_form = bool(self._sent_at) and (is_whole or bool(is_family))
        return is_changed or is_form or bool(is_family and new.reply)

    def _agree(self, one: Entry, other: Entry, columns: Sequence[int]) -> bool | None:
        """Whether they have a cell in common there. None if there is nothing to compare."""
        pairs = [(self._rows[one.row].cell(at), self._rows[other.row].cell(at)) for at in columns]
        alike = [fold(ours) == fold(theirs) for ours, theirs in pairs if ours and theirs]
        return any(alike) if alike else None

    def _count_tickets(self) -> None:
        """Notes an order for more kids than it names."""
        orders: dict[str, list[Entry]] = defaultdict(list)
        for entry in self._guests.listed if self._counts or self._orders else ():
            row = self._rows[entry.row]
            cells = filter(None, map(row.cell, self._orders + self._families))
            orders[next(cells, f"row {row.label}")].append(entry)
        for entries in orders.values():
            coming = [entry for entry in entries if entry.ticked]
            stated = max((self._count(self._rows[entry.row]) for entry in coming), default=0)
            wanted = max(stated, len(coming)) if self._orders else stated
            named = len({fold(entry.whole_name) for entry in coming})
            if wanted > named + len(entries) - len(coming):
                self._guests.notes.append(
                    Note(
                        "Row %(row)s is for %(count)s, but names only %(named)s."
                        " Add the missing names by hand.",
                        Harm.LOST_KID,
                        row=coming[0].row,
                        count=wanted,
                        named=named,
                    )
                )

    def _count(self, row: Row) -> int:
        cells = (row.cell(at).removesuffix(".0") for at in self._counts)
        return next((int(cell) for cell in cells if re.fullmatch("[0-9]{1,2}", cell)), 0)


def _moments(table: Table, column: int) -> dict[str, Moment]:
    """When each row was sent, whether the dates have the day or the month first."""
    cells = {row.label: row.cell(column)[:40] for row in table.rows}
    found = {
        label: moment
        for label, cell in cells.items()
        if (moment := _MOMENT.search(cell) or _MOMENT.search(_SPELLED_DAY.sub(_iso, fold(cell))))
    }
    readings = [
        {label: _moment(each, day_first=day_first) for label, each in found.items()}
        for day_first in (True, False)
    ]
    valid = [each for each in readings if all(moment[1] <= 12 for moment in each.values())]
    for reading in valid:
        steps = [*pairwise(reading.values())]
        if all(one <= other for one, other in steps) or all(one >= other for one, other in steps):
            return reading
    # The answers to one invitation lie within weeks, so the other reading spreads over more months.
    return min(valid, key=lambda each: len({moment[1] for moment in each.values()}), default={})


def _iso(day: re.Match[str]) -> str:
    """Of "3 May 2026" or "May 3, 2026"."""
    month = next((at for at, starts in enumerate(_MONTHS, 1) if re.match(starts, day[2])), None)
    return f"{day[4]}-{month}-{day[1] or day[3]}"


def _moment(found: re.Match[str], *, day_first: bool) -> Moment:
    one, two, three, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
    if found[7]:
        hour = hour % 12 + 12 * (found[7].lower() == "p")
    day = (one, two, three) if one > 31 else (three, two, one) if day_first else (three, one, two)
    return (*day, hour, minute, second)
