"""What a newer list does to a kid's details. It never undoes what a person has written.

`Guest.listed` has hashes of the last list's cells. They tell a cell that has changed from one that
is only sent again, and a detail that a person has edited from one that is still the list's.
"""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from kiosk.names import fingerprint, fold
from kiosk.party.details import LONGEST_DETAIL, Details, checked_details
from kiosk.party.rows import Guest

Hashes = dict[str, frozenset[str]]

_NOTES = ("alert", "contact", "pick_up", "barred")
# Another form may ask only about food, so not even an unedited one of these is replaced unasked.
_WARNINGS = ("alert", "barred")


class Merged(NamedTuple):
    details: Details
    listed: Hashes
    overruled: Details  # what they become if the host says that the list is right


def hashes_of(details: Details, salt: str) -> Hashes:
    given = ((name, value) for name, value in asdict(details).items() if value is not None)
    return {name: frozenset(_hashed_cells(value, salt)) for name, value in given}


def merged(guest: Guest, newer: Details, salt: str) -> Merged:
    """A blank in the list erases nothing, and a cell that has not changed changes nothing."""
    own, listed = hashes_of(guest.details, salt), hashes_of(newer, salt)
    changed = {
        name: getattr(newer, name)
        for name in listed
        if listed[name] not in (guest.listed.get(name), own.get(name))
    }
    values = {}
    for name, value in changed.items():
        last, text = guest.listed.get(name), getattr(guest.details, name)
        is_edited = own.get(name) != last
        # Format 2 kept no hashes, so this may be the very cell that a person has replaced.
        is_untraced = name == "pick_up" and guest.fingerprint and not guest.listed
        if not is_edited and (name not in _WARNINGS or _has_all_of(value, text or "")):
            values[name] = value
        elif name in _NOTES and not is_untraced:
            cells = _hashed_cells(value, salt)
            fresh = [
                cells[each]
                for each in cells
                if each not in (last or ()) and not _has_all_of(text or "", cells[each])
            ]
            values[name] = "; ".join(filter(None, [text, *fresh]))[:LONGEST_DETAIL]
    details = checked_details(replace(guest.details, **values))
    return Merged(details, guest.listed | listed, checked_details(replace(details, **changed)))


def _hashed_cells(value: object, salt: str) -> dict[str, str]:
    return {fingerprint(cell, salt.encode())[:12]: cell for cell in str(value).split("; ")}


def _has_all_of(text: str, other: str) -> bool:
    """Cell by cell, since "Dad" is no part of "Mum only, not Dad", nor "nuts" of "coconuts"."""
    cells = [*map(fold, text.split("; "))]
    return all(
        any(cell == part or cell.startswith((f"{part},", f"{part} and ")) for cell in cells)
        for part in map(fold, filter(None, other.split("; ")))
    )
