"""Calling a family to the door."""

import time

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.party import Party
from kiosk.party.passes import family_of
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
    return [each for each in unseen if _is_the_familys(party, key, each.kid)]


def phones_of(party: Party, kid: KidId) -> list[Key]:
    return [key for key in party.keys.values() if _is_the_familys(party, key, kid)]


def _is_the_familys(party: Party, key: Key, kid: KidId) -> bool:
    # Without safe pick-up, a kid's own link is what the door gives a parent.
    roles = ("follower", "pass") if party.settings.safe_pick_up else ("follower", "pass", "kid")
    return key.role in roles and any(
        member.id == key.seat or member.id in key.kids for member in family_of(party, kid)
    )
