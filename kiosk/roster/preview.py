"""Sets a guest list beside the guests that a party has, for the host to check before storing."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kiosk.names import Namesakes, fold
from kiosk.names.namesakes import short_names
from kiosk.names.whole_names import first_and_last
from kiosk.roster.choices import DETAILS
from kiosk.roster.dates import years_in
from kiosk.roster.guest_list import Entry, GuestList
from kiosk.roster.matching import Known, Matching
from kiosk.roster.problems import Harm, Note

_NEW = "new"


@dataclass(frozen=True)
class PreviewRow:
    """A kid of the list, who is new or `same_as` a known guest. `name` is the one that they go by.

    `key` stays the same when the list is read again, so that the host's corrections do.
    """

    entry: Entry
    key: str
    name: str
    details: dict[str, str | float]
    fingerprint: str
    ticked: bool
    same_as: Known | None
    was_asked: bool


@dataclass(frozen=True)
class Preview:
    """`rows` are in the list's order. `unlisted` came from an earlier list, and are not on this."""

    rows: list[PreviewRow]
    unlisted: list[Known]
    is_newer_list: bool  # rather than another, such as a second class's
    lengthened: dict[Known, str]  # "Sofia R." becomes "Sofia Re." beside a new "Sofia Ro."


def preview(
    guest_list: GuestList,
    known: Sequence[Known] = (),
    salt: bytes = b"",
    *,
    names: str = "whole",
    unticked: Collection[str] = (),
) -> Preview:
    """Adds its own questions to the list's. `salt` is the party's, and the same at each import.

    `names` is as in `Choices`, and `unticked` has the fingerprints of kids left out before.
    """
    listed = guest_list.listed
    matching = Matching(guest_list, known, salt)
    keys = _keys(listed)
    same, asked = _ask_who_is_who(guest_list, matching, keys)
    last_first = names == "last_first" or (names == "whole" and guest_list.last_name_leads)
    parts = {
        e: (e.first, e.last) if e.last else first_and_last(e.first, last_first=last_first)
        for e in listed
    }
    as_typed = names == "whole" or guest_list.exported
    shown = {entry: (entry.first, entry.last) for entry in listed} if as_typed else parts
    refused = [
        e
        for e in listed
        if matching.fingerprints[e] in unticked and not (e in same or e.by_hand or e.declined)
    ]
    for entry in refused:
        entry.note(Note("You unticked %(name)s last time.", Harm.LOST_KID))
    left_out = {*refused, *(entry for entry in listed if entry.declined)}
    matched = set(same.values())
    unlisted = [guest for guest in matching.unlisted if guest not in matched]
    going_by, lengthened = _names_to_go_by(shown, left_out, same, known, unlisted)
    rows = [
        PreviewRow(
            entry,
            keys[entry],
            going_by[entry],
            _details(
                entry, "" if guest_list.exported or not parts[entry][1] else " ".join(parts[entry])
            ),
            matching.fingerprints[entry],
            entry not in left_out,
            same.get(entry),
            entry in asked,
        )
        for entry in listed
    ]
    return Preview(
        rows, [guest for guest in unlisted if guest.fingerprint], matching.is_newer_list, lengthened
    )


def _keys(listed: list[Entry]) -> dict[Entry, str]:
    seen: Counter[str] = Counter()
    keys = {}
    for entry in listed:
        seen[name := fold(entry.whole_name)] += 1
        keys[entry] = f"{name} {seen[name]}"
    return keys


def _ask_who_is_who(
    guest_list: GuestList, matching: Matching, keys: dict[Entry, str]
) -> tuple[dict[Entry, Known], set[Entry]]:
    same, asked = dict(matching.same), set()
    taken: set[Known] = set()
    rows = {row.label: row for source in guest_list.sources for row in source.rows}
    for entry in (entry for entry in guest_list.listed if entry not in same):
        guests = {guest.id: guest for guest in matching.lookalikes(entry) if guest not in taken}
        if not guests:
            continue
        options: dict[str, Note | str] = {
            kid: Note(
                "Yes: %(guest)s",
                guest=" · ".join([guest.whole_name or guest.name, *guest.details.values()])[:120],
            )
            for kid, guest in guests.items()
        }
        answer = guest_list.ask(
            f"same {keys[entry]}",
            Note("Is %(name)s a guest already?", name=entry.whole_name),
            options | {_NEW: Note("No, another kid")},
            _NEW,
            [rows[entry.row]] if entry.row in rows else [],
        )
        asked.add(entry)
        if answer in guests:
            same[entry] = guests[answer]
            taken.add(guests[answer])
    return same, asked


def _names_to_go_by(
    shown: dict[Entry, tuple[str, str]],
    left_out: set[Entry],
    same: dict[Entry, Known],
    known: Sequence[Known],
    unlisted: list[Known],
) -> tuple[dict[Entry, str], dict[Known, str]]:
    """Those who are left out are named last, so that they lengthen nobody else's name."""
    coming = [entry for entry in shown if entry not in left_out]
    others = [entry for entry in shown if entry in left_out]
    shortened = {g: first_and_last(g.whole_name) for g in unlisted if g.whole_name and _is_short(g)}
    taken = [guest.name for guest in unlisted if guest not in shortened]
    short = short_names([*(shown[entry] for entry in coming), *shortened.values()], taken)
    wanted = dict(zip(coming, short, strict=False))
    wanted |= zip(
        others,
        short_names([shown[e] for e in others], taken + short) if others else [],
        strict=True,
    )
    longer = {same[e]: wanted[e] for e in coming if e in same} | dict(
        zip(shortened, short[len(coming) :], strict=True)
    )
    lengthened = {
        g: name
        for g, name in longer.items()
        if _is_short(g) and name != g.name and name.startswith(g.name[:-1]) and name.endswith(".")
    }
    namesakes = Namesakes(guest.name for guest in known)
    for group in (coming, others):
        new = [entry for entry in group if entry not in same]
        # Numbers come last, so that a "Ben 2" on the list keeps that name.
        free = {
            entry: namesakes.add(wanted[entry]) for entry in new if wanted[entry] not in namesakes
        }
        wanted |= free | {entry: namesakes.add(wanted[entry]) for entry in new if entry not in free}
    return wanted, lengthened


def _is_short(guest: Known) -> bool:
    """Whether the guest goes by the start of their last name, as we and not a person cut it."""
    return guest.name.endswith(".") and guest.whole_name.startswith(guest.name[:-1])


def _details(entry: Entry, whole_name: str) -> dict[str, str | float]:
    details: dict[str, str | float] = {"full_name": whole_name} if whole_name else {}
    details |= {detail: entry.text_of(detail) for detail in DETAILS if detail in entry.details}
    if "age" in details:
        age = years_in(entry.text_of("age"))
        del details["age"]
        details |= {} if age is None else {"age": int(age) if age.is_integer() else age}
    return details
