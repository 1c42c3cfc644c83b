"""Who came on which day, by group. It holds no detail of a kid but their group."""

from datetime import date
from typing import NamedTuple

from kiosk.camp.days import dates
from kiosk.games.people import Face
from kiosk.names import fold
from kiosk.party.party import Party
from kiosk.party.register import attendance


class Day(NamedTuple):
    number: int
    date: date | None  # None if nobody came
    kids: int


class Attender(NamedTuple):
    face: Face
    came: tuple[bool, ...]  # on each day


class Group(NamedTuple):
    name: str  # empty for the kids who have none
    kids: tuple[Attender, ...]

    @property
    def came(self) -> list[int]:
        return [sum(day) for day in zip(*(kid.came for kid in self.kids), strict=True)]


class Attendance(NamedTuple):
    days: tuple[Day, ...]
    groups: tuple[Group, ...]

    @property
    def kids(self) -> int:
        return sum(len(group.kids) for group in self.groups)


def attendance_of(party: Party) -> Attendance:
    by_day, dated = attendance(party), dates(party)
    listed = {kid.id for kid in party.kids}
    came = {day: by_day.get(day, set()) & listed for day in range(1, party.row.day + 1)}
    groups: dict[str, list[Attender]] = {}
    spelt: dict[str, str] = {}
    for kid in sorted(party.kids, key=lambda kid: fold(kid.name)):
        group = kid.details.group or ""
        attender = Attender(party.faces[kid.id], tuple(kid.id in kids for kids in came.values()))
        groups.setdefault(spelt.setdefault(group.casefold(), group), []).append(attender)
    in_order = sorted(groups, key=lambda name: (not name, _naturally(name)))
    return Attendance(
        days=tuple(Day(day, dated.get(day), len(kids)) for day, kids in came.items()),
        groups=tuple(Group(name, tuple(groups[name])) for name in in_order),
    )


def _naturally(name: str) -> list[str]:
    """Cabin 2 comes before Cabin 10."""
    return [word.zfill(8) if word.isdecimal() else word for word in fold(name).split()]
