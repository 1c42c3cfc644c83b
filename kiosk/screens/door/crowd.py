"""The parts that the door and the host's guest page share."""

from collections import Counter
from itertools import groupby
from operator import itemgetter

from kiosk.care.joining import family_links
from kiosk.names import fold
from kiosk.party.arrivals import waiting
from kiosk.party.guests.recognising import NameIndex
from kiosk.party.party import Party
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


def crowd(party: Party, *, checks_in: bool) -> Part:
    """A part for each initial and each kid: a check-in resends one tile, a walk-in one letter."""
    kids = sorted(((fold(kid.name), kid) for kid in party.kids), key=itemgetter(0))
    initials = (
        part(
            "door/in_order.html",
            *(part("door/tile.html", called=k.id, kid=k, checks_in=checks_in) for _, k in alike),
            called=initial,
        )
        for initial, alike in groupby(kids, key=lambda each: _initial(each[0]))
    )
    return part("door/crowd.html", *initials, party=party.id, empty=not kids)


def arrivals(party: Party) -> Part:
    asking = waiting(party)
    index = NameIndex(party) if any(each.name for each in asking) else None
    requests = tuple(
        (each, party.guests.get(each.kid or ""), index.look_alikes(each.name) if index else [])
        for each in asking
    )
    return part("door/arrivals.html", party=party.id, waiting=requests)


def under_way(party: Party) -> Part:
    """A roll call, and the families who have been called to the door."""
    family_calls = tuple(
        (party.faces[s.kid], s.seen_at is not None) for s in party.family_calls.values()
    )
    return part("door/under_way.html", roll_call=bool(party.roll_calls), family_calls=family_calls)


def families(party: Party) -> Part:
    links = tuple(
        (key.id, tuple(party.faces[kid] for kid in key.kids))
        for key in family_links(party)
        if key.kids
    )
    return part("door/families.html", party=party.id, links=links)


def _initial(folded: str) -> str:
    """All that sort before "a" share one group, and so do all that sort after "z"."""
    return "first" if folded < "a" else folded[0] if folded[0] <= "z" else "last"
