"""The kids' side of the preview: what storing the list would add, change and remove."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import convert
from msgspec.structs import asdict

from kiosk.games.people import KidId
from kiosk.names import fold
from kiosk.party.details import LONGEST_DETAIL, Details, checked_details
from kiosk.party.guests.newer_details import merged
from kiosk.party.importing import may_remove
from kiosk.party.party import Party
from kiosk.party.rows import Guest
from kiosk.roster.preview import Preview, PreviewRow
from kiosk.roster.problems import Harm
from kiosk.screens.host.lists.said import said
from kiosk.web.render.language import gettext

_ON_CARE = ("alert", "barred", "pick_up")


class Change(NamedTuple):
    detail: str
    old: object
    new: object


class Kid(NamedTuple):
    at: int
    row: PreviewRow
    details: dict[str, str | float]
    notes: list[tuple[str, bool]]  # each with whether it is urgent
    changes: tuple[Change, ...] = ()
    overruling: tuple[Change, ...] = ()  # what would change besides, if the list were right
    respells: str = ""  # the name that the guest has now

    @property
    def on_care(self) -> list[tuple[str, object]]:
        return [(detail, self.details[detail]) for detail in _ON_CARE if detail in self.details]

    @property
    def summary(self) -> str:
        others = (value for detail, value in self.details.items() if detail not in _ON_CARE)
        return " · ".join(str(value) for value in others if value != self.row.name)

    @property
    def carried(self) -> dict[str, object]:
        """The fields of its `Listed` that the host does not edit."""
        row = self.row
        if row.same_as:
            own = {"same_as": row.same_as.id, "was_asked": row.was_asked, "name": row.name}
        else:
            own = {
                "proposed_name": row.name,
                "remember": not (row.entry.declined or row.entry.by_hand),
            }
        return {"fingerprint": row.fingerprint, "details": self.details, **own}


class Leaver(NamedTuple):
    guest: Guest
    ticked: bool
    may_go: bool
    row: str = ""  # in which they decline


@dataclass
class Difference:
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

    def leaver(self, kid: KidId, *, is_sure: bool = False, row: str = "") -> Leaver:
        """Removing is for good, so it is proposed only where it is sure and erases no history."""
        guest = self.by_id[kid]
        is_proposed = is_sure and guest.presence == "expected" and kid not in self._registered
        return Leaver(guest, is_proposed, kid not in self._in_safe_care, row)


def difference(shown: Preview, guests: Guests, salt: str) -> Difference:
    found = Difference(unlisted=[guests.leaver(known.id) for known in shown.unlisted])
    for at, row in enumerate(shown.rows):
        kid = _kid(at, row)
        if not row.same_as:
            (found.new if row.ticked else found.left_out).append(kid)
        elif row.entry.declined:
            found.declined.append(guests.leaver(row.same_as.id, is_sure=True, row=row.entry.row))
        else:
            kid = _beside(kid, guests.by_id[row.same_as.id], salt)
            is_news = kid.changes or kid.overruling or kid.respells
            (found.changed if is_news else found.known).append(kid)
    return found


def _kid(at: int, row: PreviewRow) -> Kid:
    notes = sorted(row.entry.notes, key=lambda note: note.harm)
    told = [(said(note), note.harm is Harm.LOST_KID and row.ticked) for note in notes]
    details = dict(row.details)
    for detail, value in row.details.items():
        if isinstance(value, str) and len(value) > LONGEST_DETAIL:
            details[detail] = value[:LONGEST_DETAIL]
            told.append((_no_room(row, value[LONGEST_DETAIL:]), True))
    return Kid(at, row, details, told)


def _no_room(row: PreviewRow, words: str) -> str:
    return gettext(
        "%(name)s: there is no room to keep “%(words)s”.", name=row.name, words=words[:1000]
    )


def _beside(kid: Kid, guest: Guest, salt: str) -> Kid:
    newer = checked_details(convert(kid.details, Details))
    details, listed, overruled = merged(guest, newer, salt)
    is_respelled = (
        kid.row.was_asked and fold(kid.row.name).split()[:1] != fold(guest.name).split()[:1]
    )
    changes = _changes(guest.details, details)
    for change in (change for change in changes if len(str(change.new)) >= LONGEST_DETAIL - 1):
        if (words := str(kid.details[change.detail])) not in str(change.new):
            kid.notes.append((_no_room(kid.row, words), True))
    is_unchanged = listed == guest.listed and not kid.row.was_asked
    return kid._replace(
        details={} if is_unchanged else kid.details,
        changes=changes,
        overruling=_changes(details, overruled),
        respells=guest.name if is_respelled else "",
    )


def _changes(old: Details, new: Details) -> tuple[Change, ...]:
    """A whole name where there was none is no news."""
    had = asdict(old)
    return tuple(
        Change(detail, had[detail], value)
        for detail, value in asdict(new).items()
        if had[detail] != value and (detail != "full_name" or old.full_name)
    )
