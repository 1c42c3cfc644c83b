"""The requests from the join sign that wait for the door."""

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.rows import Arrival, Guest, Key


def waiting(party: Party) -> list[Arrival]:
    return [arrival for arrival in party.arrivals.values() if not arrival.turned_down]


def settle(party: Party, draft: Draft, arrival: Arrival, kid: Guest) -> None:
    """The kid is in, however that came about, so the phone that asked now follows them."""
    if arrival in draft.dropped:
        return
    draft.drop(arrival)
    key = draft.rows.get(arrival.key_id) or party.keys.get(arrival.key_id)
    if isinstance(key, Key) and kid.id not in key.kids:
        typed = {kid.id: len(arrival.name.split())} if arrival.name else {}
        draft.put(replace(key, kids=(*key.kids, kid.id), words_typed=key.words_typed | typed))


def settle_requests_for(party: Party, draft: Draft, kid: Guest) -> None:
    for arrival in party.arrivals.values():
        if arrival.kid == kid.id:
            settle(party, draft, arrival, kid)


def unfollowed(key: Key, kid: KidId) -> Key:
    kids = tuple(other for other in key.kids if other != kid)
    return replace(key, kids=kids, let_in=key.let_in - {kid})
