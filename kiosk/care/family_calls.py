"""Calling a family to the door."""

import time

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.party import Party
from kiosk.party.rows import FamilyCall, Key


def call_family(party: Party, kid: KidId) -> None:
    """Calling again asks again, though the first call was seen."""
    with party.change() as draft:
        earlier = call_for(party, party.kid(kid).id)
        now = time.time()
        draft.put(
            replace(earlier, at=now, seen_at=None) if earlier else FamilyCall(kid=kid, at=now)
        )


def call_off(party: Party, kid: KidId) -> None:
    with party.change() as draft:
        if call := call_for(party, party.kid(kid).id):
            draft.drop(call)


def answer(party: Party, key: Key) -> None:
    with party.change() as draft:
        for call in unseen_by(party, key):
            draft.put(replace(call, seen_at=time.time()))


def call_for(party: Party, kid: KidId) -> FamilyCall | None:
    return next((each for each in party.family_calls.values() if each.kid == kid), None)


def unseen_by(party: Party, key: Key) -> list[FamilyCall]:
    unseen = (each for each in party.family_calls.values() if each.seen_at is None)
    return [each for each in unseen if _is_the_familys(party, key, party.guests[each.kid].family)]


def phones_of(party: Party, kid: KidId) -> list[Key]:
    family = party.guests[kid].family
    return [key for key in party.keys.values() if _is_the_familys(party, key, family)]


def _is_the_familys(party: Party, key: Key, family: str) -> bool:
    """Only a link that the door gave out or let in: anyone can type a name at the sign."""
    if key.role == "pass":
        return key.seat == family
    if key.role == "kid" and key.seat and not party.settings.safe_pick_up:
        return party.guests[key.seat].family == family  # with no passes, the door gives this out
    return any(party.guests[kid].family == family for kid in key.let_in)
