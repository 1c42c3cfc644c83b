"""The parts that the door and the host's guest page share."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from kiosk.camp.days import date_has_changed
from kiosk.care.joining import family_links
from kiosk.care.letting_in import checks_in
from kiosk.names import fold
from kiosk.party.arrivals import phone_number, vets_phones, waiting
from kiosk.party.guests.passes import owed_passes
from kiosk.party.guests.recognising import NameIndex
from kiosk.party.party import Party
from kiosk.party.rows import Arrival, Guest
from kiosk.screens.door.facts import PickUpNote, family_notes
from kiosk.web.render.parts import Part, part


def counts(party: Party) -> Part:
    count = Counter(kid.presence for kid in party.kids)
    return part(
        "door/counts.html",
        everyone=count.total(),
        in_care=count["here"] + count["break"],
        expected=count["expected"],
        gone=count["gone"],
        revision=party.revision,
    )


def crowd(party: Party, *, at_door: bool) -> Part:
    """A part for each initial and each kid: a check-in resends one tile, a walk-in one letter."""
    tiles = defaultdict(list)
    for kid in sorted(party.kids, key=lambda kid: _place(kid.name)):
        tile = Part("door/tile.html", kid.id, {"kid": kid, "checks_in": at_door}, inside=())
        tiles[_place(kid.name)[1]].append(tile)
    initials = (part("door/in_order.html", *alike, called=each) for each, alike in tiles.items())
    return part("door/crowd.html", *initials, party=party.id, empty=not tiles)


class Request(NamedTuple):
    arrival: Arrival
    kid: Guest | None
    look_alikes: list[Guest]
    checks_in: bool
    notes: list[PickUpNote]  # on the kid, or on those whom a walk-in may be
    phone: int | None  # the number on the asking phone, where the door must see whose it is


def arrivals(party: Party) -> Part:
    """The door's own questions come first."""
    asking = sorted(waiting(party), key=lambda each: bool(each.key_id))
    index = NameIndex(party) if any(each.name for each in asking) else None
    vets = bool(asking) and vets_phones(party)
    requests = []
    for each in asking:
        kid, key = party.guests.get(each.kid or ""), party.keys.get(each.key_id)
        alike = index.look_alikes(each.name) if index and each.name else []
        phone = phone_number(key) if key and vets else None
        notes = [note for one in ([kid] if kid else alike) for note in family_notes(party, one.id)]
        requests.append(
            Request(each, kid, alike, not kid or checks_in(party, each, kid), notes, phone)
        )
    return part("door/arrivals.html", party=party.id, waiting=tuple(requests))


def under_way(party: Party) -> Part:
    """A roll call, the families who have been called to the door, and those who need a new pass."""
    return part(
        "door/under_way.html",
        roll_call=bool(party.roll_calls),
        calls=tuple(
            (party.faces[c.kid], c.seen_at is not None) for c in party.family_calls.values()
        ),
        owed=tuple(party.faces[kid] for kid in owed_passes(party)),
        date_has_changed=date_has_changed(party),
        day=party.row.day,
    )


def families(party: Party) -> Part:
    links = tuple(
        (
            key.id,
            phone_number(key),
            tuple(map(party.faces.get, key.kids)),
            key.let_in >= {*key.kids},
        )
        for key in family_links(party)
        if key.kids
    )
    return part("door/families.html", party=party.id, links=links)


@lru_cache(maxsize=4096)  # each open page sorts the whole list at each check-in
def _place(name: str) -> tuple[str, str]:
    """How it sorts, and its initial. All before "a" share one, and so do all after "z"."""
    folded = fold(name)
    return folded, "first" if folded < "a" else folded[0] if folded[0] <= "z" else "last"
