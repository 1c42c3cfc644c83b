"""Sets a guest list beside the guests that a party has, for the host to check before storing."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kiosk.names import Namesakes
from kiosk.names.namesakes import short_names
from kiosk.names.whole_names import first_and_last
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.matching import Known, Matching
from kiosk.roster.problems import Harm, Note


@dataclass(frozen=True)
class PreviewRow:
    """A kid of the list, who is new, or `same_as` a known guest, or `might_be` one.

    `name` is the one to store for a new kid. `whole_name` is empty if the list has no last name.
    """

    entry: Entry
    name: str
    whole_name: str
    fingerprint: str
    ticked: bool
    same_as: Known | None = None
    might_be: Known | None = None
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Preview:
    """`rows` are in the list's order. `unlisted` came from an earlier list, and are not on this."""

    rows: list[PreviewRow]
    unlisted: list[Known]
    is_newer_list: bool  # rather than another, such as a second class's


def preview(
    guest_list: GuestList,
    known: Sequence[Known],
    salt: bytes,
    *,
    names: str = "whole",
    unticked: Collection[str] = (),
) -> Preview:
    """`salt` is the party's secret, and must be the same at each import.

    `names` is as in `Choices`, and `unticked` has the fingerprints of kids left out before.
    """
    matching = Matching(guest_list, known, salt)
    listed, same = guest_list.listed, matching.same
    parts = {entry: _parts(entry, last_first=names == "last_first") for entry in listed}
    as_typed = names == "whole" or guest_list.exported
    shown = {e: (e.first, e.last) for e in listed} if as_typed else parts
    refused = {
        entry
        for entry in listed
        if matching.fingerprints[entry] in unticked and not (entry in same or entry.by_hand)
    }
    coming = [entry for entry in listed if entry.ticked and entry not in refused]
    taken = [guest.name for guest in matching.unlisted]
    wanted = dict(zip(coming, short_names([shown[e] for e in coming], taken), strict=True))
    # Those who are left out must not lengthen anyone else's name.
    others = [entry for entry in listed if entry not in wanted]
    taken += [*wanted.values()] if others else []
    wanted |= zip(others, short_names([shown[e] for e in others], taken), strict=True)
    namesakes = Namesakes(guest.name for guest in known)
    numbered = {entry: guest.name for entry, guest in same.items()}
    for group in (coming, others):
        numbered |= _numbered({e: wanted[e] for e in group if e not in same}, namesakes)
    rows = []
    for entry in listed:
        other = None if entry in same else matching.lookalike(entry)
        is_numbered = entry not in same and not other and numbered[entry] != wanted[entry]
        rows.append(
            PreviewRow(
                entry,
                numbered[entry],
                " ".join(parts[entry]) if parts[entry][1] and not guest_list.exported else "",
                matching.fingerprints[entry],
                entry.ticked and entry not in refused,
                same.get(entry),
                other,
                _notes(entry, entry in refused, wanted[entry], numbered[entry] * is_numbered),
            )
        )
    asked = {row.might_be for row in rows}
    unlisted = [guest for guest in matching.unlisted if guest.fingerprint and guest not in asked]
    return Preview(rows, unlisted, matching.is_newer_list)


def _parts(entry: Entry, *, last_first: bool) -> tuple[str, str]:
    if entry.last:
        return entry.first, entry.last
    return first_and_last(entry.first, last_first=last_first)


def _numbered(wanted: dict[Entry, str], namesakes: Namesakes) -> dict[Entry, str]:
    """Numbers come last, so that a "Ben 2" on the list keeps that name."""
    names = {at: namesakes.add(name) for at, name in wanted.items() if name not in namesakes}
    return names | {at: namesakes.add(name) for at, name in wanted.items() if at not in names}


def _notes(entry: Entry, was_unticked: bool, wanted: str, numbered: str) -> tuple[Note, ...]:
    notes = entry.all_notes
    if not entry.ticked:
        return tuple(notes)
    if was_unticked:
        return (Note("You unticked this one last time.", Harm.LOST_KID),)
    if not numbered or entry.by_hand:
        return tuple(notes)
    another = Note(
        "Row %(row)s: there is another %(name)s, so this one is %(numbered)s.",
        row=entry.row,
        name=wanted,
        numbered=numbered,
    )
    return (*notes, another)
