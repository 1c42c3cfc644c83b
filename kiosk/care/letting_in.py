"""What the door decides: who comes in, and which phones are a family's."""

import time

from msgspec.structs import replace

from kiosk.care.joining import MOST_WAITING, requests_of
from kiosk.games.people import KidId, Presence
from kiosk.party.arrivals import settle
from kiosk.party.details import Details, added_to
from kiosk.party.guests.guest_list import add_kid, checked_name, set_details, walk_in
from kiosk.party.guests.recognising import NameIndex
from kiosk.party.party import Party
from kiosk.party.presence import set_presence, set_presence_unmarked
from kiosk.party.register import IN_CARE, Marker, is_before_today, mark
from kiosk.party.rows import Arrival, Guest, Key
from kiosk.refusals import Illegal, Missing


def add_walk_in(
    party: Party, typed: str, presence: Presence, details: Details, by: Marker
) -> Guest | Arrival:
    """One who may be on the list becomes a question, which is stored so that it cannot get lost."""
    with party.change() as draft:
        if NameIndex(party).look_alikes(typed := checked_name(typed)):
            at = by.at or time.time()
            return draft.put(Arrival(name=typed, presence=presence, details=details, at=at))
        return add_kid(party, draft, walk_in(party, typed, presence, details), by)


def check_everyone_in(party: Party, by: Marker) -> None:
    with party.change() as draft:
        for kid in party.kids:
            if kid.presence == "expected":
                mark(
                    draft, set_presence_unmarked(party, draft, kid, "here"), by, with_everyone=True
                )


def check_is_current(
    party: Party, kid: Guest, was: Presence | None, presence: Presence | None, by: Marker
) -> None:
    """Refuses a tap that waited for the Wi-Fi while another device changed the kid."""
    has_changed = was is not None and kid.presence not in (was, presence)
    comes_in = presence in IN_CARE and kid.presence not in IN_CARE
    if (kid.presence == "gone" and has_changed) or (comes_in and _left_after(party, kid, by.at)):
        raise Illegal(
            "gone_since", "%(name)s has gone home since, and is not checked in.", name=kid.name
        )
    is_yesterdays = kid.presence != "expected" and is_before_today(party.row, by)
    if has_changed or (is_yesterdays and presence not in (None, kid.presence)):
        raise Illegal("moved_on", "Someone has changed %(name)s since. Look again.", name=kid.name)


def checks_in(party: Party, arrival: Arrival, kid: Guest) -> bool:
    """A request that is older than the kid's going home must not bring them back into care."""
    last = party.last_marks.get(kid.id)
    came_back = kid.presence == "gone" and (last is None or last.number < arrival.number)
    is_out = kid.presence == "expected" or came_back
    return arrival.presence == "here" and is_out and not _left_after(party, kid, arrival.at)


def approve(
    party: Party, arrival_id: str, by: Marker, *, same_as: KidId | None, name: str
) -> Guest:
    """`same_as` says that a walk-in is a listed kid, and `name` tells a new one from those."""
    with party.change() as draft:
        arrival = _waiting(party, arrival_id)
        by = by._replace(at=arrival.at or by.at)
        if known := arrival.kid or same_as:
            kid = party.kid(known)
            if (details := added_to(kid.details, arrival.details)) != kid.details:
                kid = set_details(party, draft, kid, details)
            if checks_in(party, arrival, kid):
                kid = set_presence(party, draft, kid, "here", by=by)
        else:
            new = walk_in(party, name or arrival.name, arrival.presence, arrival.details)
            kid = add_kid(party, draft, new, by)
        settle(party, draft, arrival, kid, let_in=True)
    return kid


def turn_down(party: Party, arrival_id: str) -> None:
    with party.change() as draft:
        arrival = _waiting(party, arrival_id)
        if arrival.key_id:
            draft.put(replace(arrival, turned_down=True))
        else:
            draft.drop(arrival)
        unread = [each for each in party.arrivals.values() if each.turned_down]
        for each in unread[:-MOST_WAITING]:
            draft.drop(each)


def let_in(party: Party, key_id: str) -> None:
    """For a phone that began to follow while no phone had to wait for the door."""
    with party.change() as draft:
        key = _family_link(party, key_id)
        draft.put(replace(key, let_in=frozenset(key.kids)))


def switch_off(party: Party, key_id: str) -> None:
    with party.change() as draft:
        key = _family_link(party, key_id)
        for row in (*requests_of(party, key), key):
            draft.drop(row)


def _left_after(party: Party, kid: Guest, tap: float | None) -> bool:
    """Also if a new day has made them `expected` since."""
    last, start = party.last_marks.get(kid.id), party.row.day_start
    has_left = "gone" in (kid.presence, start and start.presences.get(kid.id))
    return bool(has_left and last and tap and last.presence == "gone" and last.at > tap)


def _family_link(party: Party, key_id: str) -> Key:
    key = party.keys.get(key_id)
    if key is None or key.role != "follower":
        raise Missing("no_such_link", "That family's link is switched off already.")
    return key


def _waiting(party: Party, arrival_id: str) -> Arrival:
    if arrival_id not in party.arrivals or party.arrivals[arrival_id].turned_down:
        raise Illegal("not_waiting", "Someone has answered that already.")
    return party.arrivals[arrival_id]
