"""The guest list: adding, changing and forgetting a kid."""

from flask import Blueprint, Response
from msgspec import UNSET, Struct, UnsetType

from kiosk.care.letting_in import check_is_current
from kiosk.games.people import KidId, Presence
from kiosk.main_game.lineup import seats_following_teams
from kiosk.party.characters import pick
from kiosk.party.details import NO_DETAILS, changed_details
from kiosk.party.guests import guest_list
from kiosk.party.guests.bonds import BONDS, set_bond
from kiosk.party.guests.families import set_siblings
from kiosk.party.guests.guest_list import (
    Newcomer,
    forget,
    rename,
    set_details,
)
from kiosk.party.party import Party
from kiosk.party.presence import set_presence
from kiosk.party.rows import Guest, Key, Receipt
from kiosk.refusals import Malformed
from kiosk.web.http.bodies import answer, body
from kiosk.web.http.erased import erased, erased_again, erased_on_retry
from kiosk.web.http.guards import allow, caller, callers_party, not_yours
from kiosk.web.http.retries import on_retry
from kiosk.web.markers import SecondsAgo, marker

routes = Blueprint("kids", __name__, url_prefix="/api/parties/<party_id>")


class NewKid(Struct):
    name: str
    presence: Presence = "here"
    details: dict[str, object] | None = None
    seconds_ago: SecondsAgo = 0


class KidChange(Struct):
    name: str | UnsetType = UNSET
    presence: Presence | UnsetType = UNSET
    details: dict[str, object] | UnsetType = UNSET
    character: str | UnsetType = UNSET
    siblings: list[KidId] | UnsetType = UNSET
    together: list[KidId] | UnsetType = UNSET
    apart: list[KidId] | UnsetType = UNSET
    was: Presence | None = None  # what the sender saw
    seconds_ago: SecondsAgo = 0


def _added(receipt: Receipt, party_id: str) -> Response:
    party = callers_party(party_id)
    return _that_kid(party, party.guests[receipt.id_of(Guest)], 201)


def _changed(_receipt: Receipt, party_id: str, kid_id: str) -> Response:
    party = callers_party(party_id)
    return _that_kid(party, party.guests[kid_id])


@routes.post("/kids")
@allow("host", "door")
@on_retry(_added)
def add_kid(party_id: str) -> Response:
    party, new = callers_party(party_id), body(NewKid)
    with party.change() as draft:
        details = changed_details(NO_DETAILS, new.details or {})
        newcomer = Newcomer(new.name, new.presence, details=details)
        kid = guest_list.add_kid(party, draft, newcomer, marker(new.seconds_ago))
    return _that_kid(party, kid, 201)


@routes.patch("/kids/<kid_id>")
@allow("host", "door")
@on_retry(_changed)
def change_kid(party_id: str, kid_id: str) -> Response:
    party = callers_party(party_id)
    party.guest(kid_id)
    change = body(KidChange)
    by = marker(change.seconds_ago)
    if change == KidChange(was=change.was, seconds_ago=change.seconds_ago):
        raise Malformed("no_change", "Say what should change: the name, presence or details.")
    if caller().role != "host" and (change.siblings, change.together, change.apart) != (UNSET,) * 3:
        raise not_yours()
    with seats_following_teams(party), party.change() as draft:
        kid = party.guest(kid_id)
        check_is_current(party, kid, change.was, change.presence or None, by)
        if change.name is not UNSET:
            kid = rename(party, draft, kid, change.name)
        if change.details is not UNSET:
            kid = set_details(party, draft, kid, changed_details(kid.details, change.details))
        if change.character is not UNSET:
            kid = pick(party, draft, kid, change.character, at_the_door=True)
        if change.presence is not UNSET:
            kid = set_presence(party, draft, kid, change.presence, by=by)
        for bond in BONDS:
            if (others := getattr(change, bond)) is not UNSET:
                set_bond(party, draft, kid_id, bond, others)
        if change.siblings is not UNSET:
            set_siblings(party, draft, kid_id, change.siblings)
    return _that_kid(party, kid)


@routes.delete("/kids/<kid_id>")
@allow("host")
@on_retry(erased_again)
def forget_kid(party_id: str, kid_id: str) -> Response:
    party = callers_party(party_id)
    guest = party.guests.get(kid_id)
    if guest and guest.kind == "forgotten" and (retried := erased_on_retry()):
        return retried
    forget(party, kid_id, unless_in_care=True)
    return erased()


def kid_json(kid: Guest, key: Key | None) -> dict[str, object]:
    """For the host and the door alone."""
    return {
        "id": kid.id,
        "name": kid.name,
        "key": key and key.secret,
        "presence": kid.presence,
        "character": kid.character,
        "details": kid.details,
    }


def _that_kid(party: Party, kid: Guest, status: int = 200) -> Response:
    return answer(kid_json(kid, party.key("kid", kid.id)), status)
