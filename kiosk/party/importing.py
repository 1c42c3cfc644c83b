"""Storing a guest list as the host has corrected it. Storing it twice changes nothing twice."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from kiosk.background import new_lock
from kiosk.games.people import KidId, Presence
from kiosk.names import unnumbered
from kiosk.names.whole_names import is_partial
from kiosk.party.details import NO_DETAILS, Details, checked_details
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import Newcomer, add_guests, rename, set_details, strike_off
from kiosk.party.guests.newer_details import hashes_of, merged
from kiosk.party.party import Party
from kiosk.party.register import IN_CARE
from kiosk.party.rows import Guest, PartySettings
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.party.venue import Venue
from kiosk.refusals import Illegal, Malformed

Token = Annotated[str, Meta(min_length=1, max_length=64)]

# A party that is still being saved cannot be found yet, and has no lock of its own.
_starting = new_lock()


class Listed(Struct, frozen=True):
    """A row of the preview."""

    fingerprint: Token
    name: str = ""
    proposed_name: str = ""  # before the host corrected it
    keep: bool = True
    details: Details = NO_DETAILS
    same_as: KidId = ""  # the guest whom this row stands for, unless it is a new kid
    was_asked: bool = False  # so the guest gets this fingerprint, and is not asked about again
    respell: bool = False  # the guest takes this `name`
    overrule: bool = False  # the list's changed cells replace what the guest has
    remember: bool = False  # if it is not kept, it comes unticked next time


class Corrected(Struct, kw_only=True):
    ticket: Token  # new at each preview, so it tells whether this one is stored already
    rows: dict[str, Listed] = {}  # by their place on the list
    presence: Literal["here", "expected"]  # of the new kids alone

    @property
    def in_order(self) -> list[Listed]:
        return [self.rows[at] for at in sorted(self.rows, key=lambda at: (len(at), at))]


class FurtherList(Corrected, kw_only=True):
    seen: int  # how many lists the party had stored at the preview
    remove: dict[Presence, list[KidId]] = {}  # by where they were then
    lengthen: dict[KidId, str] = {}


def may_remove(party: Party, guest: Guest) -> bool:
    """Under safe pick-up, no list takes a kid out of the room."""
    return not (party.settings.safe_pick_up and guest.presence in IN_CARE)


def start_with_list(venue: Venue, first: Corrected, name: str, settings: PartySettings) -> Party:
    """The ticket is the salt that the preview made its fingerprints with."""
    salt, rows = first.ticket, first.in_order
    newcomers = [_newcomer(row, first.presence, salt) for row in rows if row.keep]
    if not newcomers:
        raise Malformed("nobody_kept", "Every name is left out. Tick at least one.")
    with _starting:
        for row in venue.parties():
            if row.salt == salt:
                return venue.party(row.id)
        return venue.start_party(name, newcomers, settings, salt, _unticked(frozenset(), rows))


def add_list(party: Party, more: FurtherList) -> None:
    with party.change() as draft:
        stored = draft.party.stored_lists
        if more.ticket in stored:
            return
        if more.seen != len(stored):
            raise Illegal(
                "list_changed", "Another list was stored since. Go back, and check this one again."
            )
        leaving = _still_leaving(party, more.remove)
        kids = {kid.id: kid for kid in party.kids}  # without any who were forgotten since
        for kid in kids.keys() & more.lengthen.keys():
            kids[kid] = rename(party, draft, kids[kid], more.lengthen[kid])
        kept = [row for row in more.in_order if row.keep]
        for row in (row for row in kept if row.same_as in kids):
            _update(party, draft, kids[row.same_as], row)
        add_guests(
            party,
            draft,
            [_newcomer(row, more.presence, party.row.salt) for row in kept if not row.same_as],
        )
        unticked = _unticked(draft.party.unticked, more.in_order)
        draft.party = replace(draft.party, unticked=unticked, stored_lists=(*stored, more.ticket))
    _remove(party, leaving)


def _newcomer(row: Listed, presence: Presence, salt: str) -> Newcomer:
    details = checked_details(row.details)
    corrected = replace(details, full_name=_corrected_whole_name(row))
    return Newcomer(
        row.name, presence, row.fingerprint, details=corrected, listed=hashes_of(details, salt)
    )


def _corrected_whole_name(row: Listed) -> str | None:
    """If the host has made "Sofia R." of "Sofai R.", then "Sofai Reyes" is "Sofia Reyes"."""
    whole = row.details.full_name
    if not whole or not row.proposed_name or row.name == row.proposed_name:
        return whole
    old, new = (unnumbered(name).split() for name in (row.proposed_name, row.name))
    old, new = (
        [word for at, word in enumerate(words) if not (at and word.endswith("."))]
        for words in (old, new)
    )
    if len(new) > len(old) and not is_partial(row.name):
        return row.name
    is_shortened = new == old[: len(new)]
    return whole if is_shortened else whole.replace(" ".join(old[: len(new)]), " ".join(new), 1)


def _unticked(before: frozenset[str], rows: Sequence[Listed]) -> frozenset[str]:
    ticked = {row.fingerprint for row in rows if row.keep and not row.same_as}
    return (before - ticked) | {row.fingerprint for row in rows if row.remember and not row.keep}


def _update(party: Party, draft: Draft, guest: Guest, row: Listed) -> None:
    """Merges with the details as they are now, so an edit made since the preview stays too."""
    details, listed, overruled = merged(guest, checked_details(row.details), party.row.salt)
    details = overruled if row.overrule else details
    if row.respell:
        guest = rename(party, draft, guest, row.name)
        details = replace(details, full_name=row.details.full_name or details.full_name)
    if details != guest.details:
        guest = set_details(party, draft, guest, details)
    fingerprint = row.fingerprint if row.was_asked else guest.fingerprint
    draft.put(replace(guest, fingerprint=fingerprint, listed=listed))


def _still_leaving(party: Party, remove: Mapping[Presence, Sequence[KidId]]) -> list[KidId]:
    kids = {kid.id: kid for kid in party.kids}
    wanted = {kid: was for was, ids in remove.items() for kid in ids if kid in kids}
    for kid, was in wanted.items():
        has_come = kids[kid].presence in IN_CARE and was not in IN_CARE
        if has_come or not may_remove(party, kids[kid]):
            raise Illegal(
                "in_care",
                "%(name)s is here now, and is not removed. Untick that name, and try again.",
                name=kids[kid].name,
            )
    return [*wanted]


def _remove(party: Party, kids: Sequence[KidId]) -> None:
    """One at a time, since siblings share links and a pass. The files are scrubbed once."""
    for kid in kids:
        with party.change() as draft:
            if party.guests[kid].kind == "kid":
                strike_off(party, draft, party.guests[kid])
                draft.memos.append(SCRUB_OWED)
    if kids:
        party.storage.scrub()
