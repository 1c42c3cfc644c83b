"""What waits for the door's tap: requests from the join sign, and the door's own questions."""

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.rows import Arrival, Guest, Key


def waiting(party: Party) -> list[Arrival]:
    return [arrival for arrival in party.arrivals.values() if not arrival.turned_down]


def vets_phones(party: Party) -> bool:
    """Whether a phone follows a kid only once the door has seen whose it is."""
    kept = (kid.details for kid in party.kids)
    return party.settings.safe_pick_up or any(d.alert or d.contact or d.on_pick_up for d in kept)


def phone_number(key: Key) -> int:
    """Shown on a waiting phone and at the door, to tell two phones that ask for one kid apart."""
    return 100 + key.number % 900


def settle(party: Party, draft: Draft, arrival: Arrival, kid: Guest, *, let_in: bool) -> None:
    """The phone that asked now follows the kid. It is the family's only if it was `let_in`."""
    draft.drop(arrival)
    key = draft.rows.get(arrival.key_id) or party.keys.get(arrival.key_id)
    if isinstance(key, Key):
        typed = {kid.id: len(arrival.name.split())} if arrival.name else {}
        draft.put(
            replace(
                key,
                kids=tuple(dict.fromkeys((*key.kids, kid.id))),
                let_in=key.let_in | {kid.id} if let_in else key.let_in,
                words_typed=key.words_typed | typed,
            )
        )


def settle_requests_for(party: Party, draft: Draft, kid: Guest) -> None:
    """The kid is in, which says nothing of whose phone asked for them."""
    for arrival in party.arrivals.values():
        if arrival.kid == kid.id and not (arrival.key_id and vets_phones(party)):
            settle(party, draft, arrival, kid, let_in=False)


def unfollowed(key: Key, kid: KidId) -> Key:
    kids = tuple(other for other in key.kids if other != kid)
    return replace(key, kids=kids, let_in=key.let_in - {kid})
