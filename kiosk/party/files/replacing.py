"""Replacing a party with a file of it: what that undoes, and what it never brings back."""

from typing import NamedTuple

from msgspec.structs import replace

from kiosk.party.details import NO_DETAILS
from kiosk.party.faces import FORGOTTEN_NAME
from kiosk.party.files.checks import PartyFile
from kiosk.party.guests.guest_list import forget
from kiosk.party.party import Party
from kiosk.party.rows import Arrival, Guest, Key, Mark, PartyRecord, VoidKey, new_secret
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.party.venue import Venue


class Undone(NamedTuple):
    """What the laptop has and the file has not."""

    guests: tuple[str, ...]  # by name
    changed_guests: int  # whose name or details go back
    marks: int  # of the register
    games: int
    taps: int


def undone_by(file: PartyFile, party: Party) -> Undone:
    rows = {row.id: row for row in _without_erased(file, party).records}
    taps = dict.fromkeys(party.games, 0) | {entry.game_id: entry.number for entry in file.journal}
    newest = [party.game(party.game_in(area).id) for area in party.areas]
    return Undone(
        guests=tuple(kid.name for kid in party.kids if kid.id not in rows),
        changed_guests=sum(
            isinstance(then := rows.get(kid.id), Guest)
            and (then.name, then.details) != (kid.name, kid.details)
            for kid in party.kids
        ),
        marks=len(party.register.keys() - rows),
        games=len(party.games.keys() - rows),
        taps=sum(max(0, game.entries - taps[game.id]) for game in newest),
    )


def replace_party(venue: Venue, party: Party, file: PartyFile) -> None:
    """On either side, a void link stays void, and what was forgotten or erased stays so."""
    erased_there = file.party.erasures > party.row.erasures
    file = _without_erased(file, party)
    void_here = venue.storage.select(VoidKey, party_id=party.id)
    void = {*void_here, *file.void_keys}
    here = {guest.id for guest in party.guests.values() if guest.kind == "forgotten"}
    there = {guest.id for guest in file.all(Guest) if guest.kind == "forgotten"}
    to_forget = [guest.id for guest in file.all(Guest) if guest.id in here - there]

    def as_stored(row: PartyRecord) -> PartyRecord | None:
        match row:
            case Key():
                # A link that was replaced before void keys were recorded shows only in its secret.
                known = (key for key in (party.keys.get(row.id), row) if key)
                secret = next((key.secret for key in known if VoidKey.of(key) not in void), None)
                return replace(row, secret=secret or new_secret())
            case Guest() if row.id in to_forget:
                return replace(row, name=FORGOTTEN_NAME, fingerprint=None, details=NO_DETAILS)
            case Arrival() if to_forget and row.id not in party.arrivals:
                return None  # a walk-in's request may hold the name
        return row

    records = list(filter(None, map(as_stored, file.records)))
    scrub = [SCRUB_OWED] if there - here or erased_there else []
    venue.swap_party(party, [*file._replace(records=records).rows(), *void_here, *scrub])
    for kid in to_forget:
        forget(venue.party(party.id), kid)
    if scrub:
        venue.storage.scrub()


def predates_erasing(file: PartyFile, party: Party) -> bool:
    return file.party.erasures < party.row.erasures


def _without_erased(file: PartyFile, party: Party) -> PartyFile:
    """Names and details stay as they are here. A kid whom only the file knows keeps their own."""
    if not predates_erasing(file, party):
        return file

    def as_here(row: PartyRecord) -> PartyRecord | None:
        match row:
            case Guest() if (now := party.guests.get(row.id)) and now.kind == row.kind:
                prints = {"fingerprint": now.fingerprint, "earlier_names": now.earlier_names}
                return replace(row, name=now.name, details=now.details, **prints)
            case Mark() if row.kid in party.guests:
                return replace(row, collector=None)
            case Arrival():
                return None
        return row

    return file._replace(
        party=replace(file.party, unticked=party.row.unticked, erasures=party.row.erasures),
        records=list(filter(None, map(as_here, file.records))),
    )
