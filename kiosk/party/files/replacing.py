"""Replacing a party with a file of it: what that undoes, and what it never brings back."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.party.details import NO_DETAILS
from kiosk.party.faces import FORGOTTEN_NAME
from kiosk.party.files.checks import PartyFile
from kiosk.party.guests.guest_list import forget
from kiosk.party.guests.passes import issue_passes
from kiosk.party.keys.void_keys import is_void, renewed
from kiosk.party.party import Party
from kiosk.party.rows import (
    Arrival,
    CrewLine,
    Entry,
    FamilyCall,
    GameRow,
    Guest,
    HelpCall,
    Key,
    Mark,
    PartyRecord,
    Team,
    VoidKey,
)
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.party.venue import Venue
from kiosk.store.rows import Row, Select

ERASED_OF_A_GUEST = (
    "name",
    "details",
    "fingerprint",
    "earlier_names",
    "earlier_groups",
    "listed",
    "note_in_doubt",
)


class HeldFile(NamedTuple):
    """A file of a party that is here already, until the host has read what it would undo."""

    file: PartyFile
    shared_taps: Mapping[str, int]  # by game, the entries before the two copies went their own ways


class Undone(NamedTuple):
    """What this copy of the party has and the file has not."""

    guests: tuple[str, ...]  # by name
    changed_guests: int  # whose name, details or family go back
    marks: int  # of the register
    games: int
    taps: int


def hold(venue: Venue, file: PartyFile) -> HeldFile:
    return HeldFile(file, venue.storage.from_snapshot(partial(_shared_taps, file)))


def _shared_taps(file: PartyFile, select: Select) -> dict[str, int]:
    theirs = defaultdict(set)
    for entry in file.journal:
        theirs[entry.game_id].add(entry)
    shared = {}
    for game in file.all(GameRow):
        ours = sorted(select(Entry, game_id=game.id), key=lambda entry: entry.number)
        shared[game.id] = len(list(takewhile(theirs[game.id].__contains__, ours)))
    return shared


def undone_by(held: HeldFile, party: Party) -> Undone:
    rows = {row.id: row for row in _no_less_safe(_without_erased(held.file, party), party).records}
    return Undone(
        guests=tuple(kid.name for kid in party.kids if kid.id not in rows),
        changed_guests=sum(
            isinstance(then := rows.get(kid.id), Guest)
            and (then.name, then.details, then.family) != (kid.name, kid.details, kid.family)
            for kid in party.kids
        ),
        marks=len(party.register.keys() - rows),
        games=len(party.games.keys() - rows),
        taps=sum(
            party.storage.count(Entry, game_id=game) - held.shared_taps.get(game, 0)
            for game in party.games
        ),
    )


def replace_party(venue: Venue, party: Party, file: PartyFile) -> None:
    """On either side, a void link stays void, and what was forgotten or erased stays so."""
    to_forget: list[str] = []

    def rows() -> list[Row]:
        here, there = (
            {guest.id for guest in guests if guest.kind == "forgotten"}
            for guests in (party.guests.values(), file.all(Guest))
        )
        to_forget.extend(guest.id for guest in file.all(Guest) if guest.id in here - there)
        stored = _without_names(
            _no_less_safe(_without_erased(file, party), party), party, to_forget
        )
        has_erased_more = there - here or file.party.erasures > party.row.erasures
        scrub = [SCRUB_OWED] if has_erased_more else []
        return [*without_void_links(venue, stored, party.keys).rows(), *scrub]

    venue.swap_party(party, rows)
    now = venue.party(party.id)
    if now.settings.safe_pick_up:
        with now.change() as draft:
            issue_passes(draft, now.kids, now.keys, owed=True)
    for kid in to_forget:
        forget(now, kid)
    if venue.storage.recall(SCRUB_OWED.id):
        venue.storage.scrub()


def without_void_links(venue: Venue, file: PartyFile, keys_here: Mapping[str, Key]) -> PartyFile:
    void_keys = list({*venue.storage.select(VoidKey, party_id=file.party.id), *file.void_keys})
    void = venue.storage.store.void_links.read() | {each.digest for each in void_keys}
    # A volunteer who has since left, or changed jobs, does not get the old job back.
    crew = (key for key in file.all(Key) if key.volunteer)
    gone = {k.id for k in crew if is_void(k, void) or keys_here.get(k.id, k).job != k.job}
    file = file._replace(records=[row for row in file.records if row.id not in gone])
    keys = {key.id: key for key in file.all(Key)}
    # A link that works here goes on working, even where the file has an older one in its place.
    for key in keys_here.values():
        if key.id in keys and not is_void(key, void):
            keys[key.id] = replace(keys[key.id], secret=key.secret, salt=key.salt)
    keys |= {key.id: key for key in renewed(list(keys.values()), void)}
    return file._replace(records=[keys.get(r.id, r) for r in file.records], void_keys=void_keys)


def _no_less_safe(file: PartyFile, party: Party) -> PartyFile:
    """Safe pick-up stays on, an alert or a barred name stays, and a split family stays apart."""
    void = party.storage.store.void_links.read()
    passes = (key for key in file.all(Key) if key.role == "pass")
    split = {key.seat for key in passes if key.id not in party.keys and is_void(key, void)}
    is_erased_there = file.party.erasures > party.row.erasures

    def as_stored(row: PartyRecord) -> PartyRecord | None:
        match row:
            case Key(role="pass") if row.seat in split:
                return None
            case Guest(kind="kid"):
                here = party.guests.get(row.id)
                if row.family in split:
                    row = replace(row, family=here.family if here else row.id)
                if here and not is_erased_there:
                    alert = row.details.alert or here.details.alert
                    barred = row.details.barred or here.details.barred
                    row = replace(row, details=replace(row.details, alert=alert, barred=barred))
        return row

    is_safe = party.settings.safe_pick_up or file.party.settings.safe_pick_up
    return _mapped(file, as_stored, settings=replace(file.party.settings, safe_pick_up=is_safe))


def _without_names(file: PartyFile, party: Party, kids: list[str]) -> PartyFile:
    def as_stored(row: PartyRecord) -> PartyRecord | None:
        match row:
            case Guest() if row.id in kids:
                return replace(row, name=FORGOTTEN_NAME, fingerprint=None, details=NO_DETAILS)
            case Arrival() if kids and row.id not in party.arrivals:
                return None  # a walk-in's request may hold the name
        return row

    return _mapped(file, as_stored)


def predates_erasing(file: PartyFile, party: Party) -> bool:
    return file.party.erasures < party.row.erasures


def _without_erased(file: PartyFile, party: Party) -> PartyFile:
    """Names and details stay as they are here. A kid whom only the file knows keeps their own."""
    if not predates_erasing(file, party):
        return file

    def as_here(row: PartyRecord) -> PartyRecord | None:
        match row:
            case Guest() if (now := party.guests.get(row.id)) and now.kind == row.kind:
                return replace(row, **{field: getattr(now, field) for field in ERASED_OF_A_GUEST})
            case Mark() if row.kid in party.guests:
                return replace(row, collector=None, by_name=None)
            case Team():
                return replace(row, of_group=party.teams.get(row.id, Team(name="")).of_group)
            case Arrival() | FamilyCall() | HelpCall() | CrewLine():
                return None
        return row

    return _mapped(file, as_here, unticked=party.row.unticked, erasures=party.row.erasures)


def _mapped(
    file: PartyFile, change: Callable[[PartyRecord], PartyRecord | None], **of_party: object
) -> PartyFile:
    """A record that `change` turns into None is left out."""
    records = list(filter(None, map(change, file.records)))
    return file._replace(party=replace(file.party, **of_party), records=records)
