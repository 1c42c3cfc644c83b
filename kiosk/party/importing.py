"""Storing a guest list as the host has corrected it. Storing it twice adds nobody twice."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, get_args

from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from kiosk.background import new_lock
from kiosk.games.people import KidId, Presence
from kiosk.party.details import LONGEST_DETAIL, NO_DETAILS, OLDEST, Details, filled_in, is_no_alert
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import Newcomer, add_guests, rename, set_details, strike_off
from kiosk.party.party import Party
from kiosk.party.register import IN_CARE
from kiosk.party.rows import Guest, PartySettings
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.party.venue import Venue
from kiosk.refusals import Illegal, Malformed
from kiosk.roster.guest_list import ColumnUse
from kiosk.roster.problems import Harm, Note

Token = Annotated[str, Meta(min_length=1, max_length=64)]

_BARE_YES = {"yes", "y", "x", "true", "sì", "sí", "si", "oui", "ja", "✓", "✔", "✅"}
_NUMBERS = {field.name for field in fields(Details) if int in get_args(field.type)}
_NUMBER = re.compile(r"\D{0,20}([0-9]{1,3}(?:[.,][0-9]{1,2})?)\D{0,20}")
# A party that is still being saved cannot be found yet, and has no lock of its own.
_starting = new_lock()


class Listed(Struct, frozen=True):
    """A row of the preview."""

    fingerprint: Token
    name: str = ""
    keep: bool = True
    details: Details = NO_DETAILS
    same_as: KidId = ""  # the guest whom this row stands for, unless it is a new kid
    was_asked: bool = False  # so the guest gets this fingerprint, and is not asked about again
    respell: bool = False  # the guest takes this `name`
    remember: bool = False  # if it is not kept, it comes unticked next time


def details_in(
    cells: Iterable[tuple[ColumnUse, str]], whole_name: str
) -> tuple[Details, list[Note]]:
    """Of the cells that the host keeps. Several may have one meaning, such as two phone numbers."""
    texts: dict[str, list[str]] = {"full_name": [whole_name]} if whole_name else {}
    notes = []
    for use, text in cells:
        if use.meaning not in Details.__struct_fields__ or not text:
            continue
        if use.meaning in _NUMBERS and _number(text) is None:
            notes.append(Note("“%(text)s” is not a number, and is not kept.", text=text[:60]))
        elif use.meaning != "alert" or not is_no_alert(text):
            # A bare "Yes" says nothing without its question: "EpiPen?".
            is_bare = text.lower() in _BARE_YES
            is_answer = is_bare and (use.meaning == "alert" or len(text) > 1)
            texts.setdefault(use.meaning, []).append(f"{use.heading} {text}" if is_answer else text)
    values: dict[str, object] = {}
    for detail, parts in texts.items():
        text = parts[-1] if detail == "full_name" else "; ".join(dict.fromkeys(parts))
        values[detail] = _number(parts[0]) if detail in _NUMBERS else text[:LONGEST_DETAIL].strip()
        if len(text) > LONGEST_DETAIL:
            notes.append(
                Note(
                    "A detail is cut to %(limit)s characters.", Harm.LOST_KID, limit=LONGEST_DETAIL
                )
            )
    return replace(NO_DETAILS, **values), notes


def _number(text: str) -> float | None:
    found = _NUMBER.fullmatch(text)
    number = float(found[1].replace(",", ".")) if found else None
    if number is None or number > OLDEST:
        return None
    return int(number) if number.is_integer() else number


def newest_guest(party: Party) -> int:
    """Marks the moment of a preview: guests with a higher number came after it."""
    return max((guest.number for guest in party.guests.values()), default=0)


def may_remove(party: Party, guest: Guest) -> bool:
    """Under safe pick-up, no list takes a kid out of the room."""
    return not (party.settings.safe_pick_up and guest.presence in IN_CARE)


def start_with_list(
    venue: Venue,
    rows: Sequence[Listed],
    presence: Presence,
    *,
    name: str,
    settings: PartySettings,
    salt: str,
) -> Party:
    """`salt` is new at each preview, so it also tells whether this one is stored already."""
    newcomers = [_newcomer(row, presence) for row in rows if row.keep]
    if not newcomers:
        raise Malformed("nobody_kept", "Every name is left out. Tick at least one.")
    with _starting:
        for row in venue.parties():
            if row.salt == salt:
                return venue.party(row.id)
        return venue.start_party(name, newcomers, settings, salt, _unticked(frozenset(), rows))


def add_list(
    party: Party,
    rows: Sequence[Listed],
    presence: Presence,
    *,
    seen: int,
    remove: Mapping[Presence, Sequence[KidId]],
) -> None:
    """`presence` is for the new kids alone.

    `seen` is the `newest_guest` at the preview, and `remove` has guests by where they were then.
    """
    with party.change() as draft:
        leaving = _still_leaving(party, remove)
        stored_since = Counter(kid.fingerprint for kid in party.kids if kid.number > seen)
        newcomers = []
        for row in (row for row in rows if row.keep):
            if row.same_as:
                _update(party, draft, row)
            elif stored_since[row.fingerprint]:
                stored_since[row.fingerprint] -= 1
            else:
                newcomers.append(_newcomer(row, presence))
        add_guests(party, draft, newcomers)
        draft.party = replace(draft.party, unticked=_unticked(draft.party.unticked, rows))
    _remove(party, leaving)


def _newcomer(row: Listed, presence: Presence) -> Newcomer:
    return Newcomer(row.name, presence, row.fingerprint, details=row.details)


def _unticked(before: frozenset[str], rows: Sequence[Listed]) -> frozenset[str]:
    ticked = {row.fingerprint for row in rows if row.keep and not row.same_as}
    return (before - ticked) | {row.fingerprint for row in rows if row.remember and not row.keep}


def _update(party: Party, draft: Draft, row: Listed) -> None:
    guest = party.guest(row.same_as)
    if row.respell:
        guest = rename(party, draft, guest, row.name)
    if (details := filled_in(guest.details, row.details)) != guest.details:
        guest = set_details(party, draft, guest, details)
    if row.was_asked and guest.fingerprint != row.fingerprint:
        draft.put(replace(guest, fingerprint=row.fingerprint))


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
