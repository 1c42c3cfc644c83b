"""Who came on which day, by the group that they were in on that day.

It holds no detail of a kid but their group.
"""

from datetime import date
from itertools import accumulate
from typing import NamedTuple

from kiosk.camp.days import dates
from kiosk.games.people import Face
from kiosk.names import fold
from kiosk.party.membership import name_for_team, naturally
from kiosk.party.party import Party
from kiosk.party.register import attendance
from kiosk.party.rows import Guest


class Day(NamedTuple):
    number: int
    date: date | None  # None if nobody came
    kids: int
    listed: int


class Attender(NamedTuple):
    face: Face
    group: str  # today's
    came: tuple[bool | None, ...]  # None for a day on which they were not on this list


class Group(NamedTuple):
    name: str  # empty for the kids who have none
    kids: tuple[Attender, ...]  # who are in it, or were

    @property
    def came(self) -> list[int]:
        return [day.count(True) for day in zip(*(kid.came for kid in self.kids), strict=True)]

    @property
    def listed(self) -> int:
        """Today."""
        return sum(kid.came[-1] is not None for kid in self.kids)


class Attendance(NamedTuple):
    days: tuple[Day, ...]
    groups: tuple[Group, ...]
    kids: tuple[Attender, ...]


def attendance_of(party: Party) -> Attendance:
    by_day, dated, days = attendance(party), dates(party), range(1, party.row.day + 1)
    last_marks = {entry.day: entry.number for entry in party.register.values()}
    # Records are numbered in the order of adding, so a later number is a kid of a later day.
    cutoffs = dict(zip(days, accumulate((last_marks.get(d, 0) for d in days), max), strict=True))
    kids, spelt = [], dict[str, str]()
    groups: dict[str, list[Attender]] = {}
    for kid in sorted(party.kids, key=lambda kid: (naturally(name_for_team(kid)), fold(kid.name))):
        listed = [day for day in days if day == days[-1] or kid.number <= cutoffs[day]]
        names = {day: _group_on(kid, day) for day in listed}
        names = {day: spelt.setdefault(name.casefold(), name) for day, name in names.items()}
        came = {day: kid.id in by_day.get(day, ()) for day in listed}
        whole = Attender(party.faces[kid.id], names[days[-1]], tuple(map(came.get, days)))
        kids.append(whole)
        for group in set(names.values()):
            while_in_it = tuple(came[day] if names.get(day) == group else None for day in days)
            groups.setdefault(group, []).append(whole._replace(came=while_in_it))
    columns = {day: [kid.came[day - 1] for kid in kids] for day in days}
    return Attendance(
        days=tuple(
            Day(day, dated.get(day), column.count(True), len(kids) - column.count(None))
            for day, column in columns.items()
        ),
        groups=tuple(
            Group(name, tuple(groups[name]))
            for name in sorted(groups, key=lambda name: (not name, naturally(name)))
        ),
        kids=tuple(kids),
    )


def _group_on(kid: Guest, day: int) -> str:
    until = min((last_day for last_day in kid.earlier_groups if last_day >= day), default=None)
    return name_for_team(kid) if until is None else kid.earlier_groups[until]
