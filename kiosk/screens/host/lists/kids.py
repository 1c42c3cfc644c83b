"""The kids' side of the preview: what storing the list would add, change and remove."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import asdict

from kiosk.games.people import KidId
from kiosk.names import fingerprint, fold
from kiosk.party.details import Details
from kiosk.party.importing import details_in, may_remove
from kiosk.party.party import Party
from kiosk.party.rows import Guest
from kiosk.roster.guest_list import GuestList
from kiosk.roster.preview import Preview, PreviewRow
from kiosk.roster.problems import Harm
from kiosk.screens.host.lists.said import said


class Change(NamedTuple):
    detail: str
    old: object
    new: object


class Kid(NamedTuple):
    """`key` stays the same when the list is read again, so that the host's corrections do."""

    at: int
    key: str
    row: PreviewRow
    details: dict[str, object]
    notes: list[tuple[str, bool]]  # each with whether it is urgent
    changes: tuple[Change, ...] = ()
    respells: bool = False

    @property
    def alert(self) -> object:
        return self.details.get("alert")

    @property
    def summary(self) -> str:
        return " · ".join(str(value) for name, value in self.details.items() if name != "alert")

    @property
    def carried(self) -> dict[str, object]:
        """The fields of its `Listed` that the host does not edit."""
        row = self.row
        return {
            "fingerprint": row.fingerprint,
            "details": self.details,
            **({"same_as": row.same_as.id} if row.same_as else {}),
            **({"was_asked": True} if row.might_be else {}),
            "remember": row.entry.ticked and not (row.entry.by_hand or row.same_as),
        }


class Leaver(NamedTuple):
    guest: Guest
    ticked: bool
    may_go: bool
    row: str = ""  # in which they decline


@dataclass
class Difference:
    asked: list[Kid] = field(default_factory=list)
    declined: list[Leaver] = field(default_factory=list)
    left_out: list[Kid] = field(default_factory=list)
    changed: list[Kid] = field(default_factory=list)
    new: list[Kid] = field(default_factory=list)
    unlisted: list[Leaver] = field(default_factory=list)
    known: list[Kid] = field(default_factory=list)


class Guests:
    """What the preview needs of the party, which may change while a long list is read."""

    def __init__(self, party: Party | None) -> None:
        self.by_id = {kid.id: kid for kid in party.kids} if party else {}
        self._in_safe_care = {k.id for k in party.kids if not may_remove(party, k)} if party else ()
        self._registered = {mark.kid for mark in party.register.values()} if party else ()
        self._first_words = Counter(_first_word(kid.name) for kid in self.by_id.values())

    def has_namesake(self, guest: Guest) -> bool:
        return self._first_words[_first_word(guest.name)] > 1

    def leaver(self, kid: KidId, *, is_sure: bool = False, row: str = "") -> Leaver:
        """Removing is for good, so it is proposed only where it is sure and erases no history."""
        guest = self.by_id[kid]
        is_proposed = is_sure and guest.presence == "expected" and kid not in self._registered
        return Leaver(guest, is_proposed, kid not in self._in_safe_care, row)


def difference(guest_list: GuestList, shown: Preview, guests: Guests) -> Difference:
    found = Difference(unlisted=[guests.leaver(known.id) for known in shown.unlisted])
    seen: Counter[str] = Counter()
    for at, row in enumerate(shown.rows):
        name = fingerprint(row.entry.whole_name, b"")[:12]
        seen[name] += 1
        details, cut = details_in(guest_list.kept_cells(row.entry), row.whole_name)
        notes = sorted([*row.notes, *cut], key=lambda note: note.harm)
        told = [(said(note), note.harm is Harm.LOST_KID and row.ticked) for note in notes]
        kid = Kid(at, f"{name}-{seen[name]}", row, _given(details), told)
        if known := row.same_as or row.might_be:
            _sort_known(found, kid, guests, guests.by_id[known.id])
        else:
            (found.new if row.ticked else found.left_out).append(kid)
    # An unsure guess needs a look, where a no only needs to be seen.
    found.left_out.sort(key=lambda kid: kid.row.entry.declined)
    return found


def _sort_known(found: Difference, kid: Kid, guests: Guests, guest: Guest) -> None:
    row = kid.row
    if row.entry.declined:
        is_sure = bool(row.same_as) and (bool(row.whole_name) or not guests.has_namesake(guest))
        found.declined.append(guests.leaver(guest.id, is_sure=is_sure, row=row.entry.row))
    elif row.might_be and not row.ticked:
        found.left_out.append(kid)
    elif row.might_be:
        found.asked.append(kid._replace(respells=_first_word(row.name) != _first_word(guest.name)))
    elif changes := _changes(guest.details, kid.details):
        found.changed.append(kid._replace(changes=changes))
    else:
        is_new = guest.details.full_name is None
        found.known.append(kid if is_new else kid._replace(details={}))


def _changes(old: Details, new: dict[str, object]) -> tuple[Change, ...]:
    """A whole name where there was none is kept unasked, and is no news."""
    had = asdict(old)
    return tuple(
        Change(detail, had[detail], value)
        for detail, value in new.items()
        if had[detail] != value and (detail != "full_name" or _is_respelled(old, str(value)))
    )


def _is_respelled(old: Details, whole_name: str) -> bool:
    return sorted(fold(old.full_name or whole_name).split()) != sorted(fold(whole_name).split())


def _given(details: Details) -> dict[str, object]:
    return {detail: value for detail, value in asdict(details).items() if value is not None}


def _first_word(name: str) -> str:
    return fold(name).partition(" ")[0]
