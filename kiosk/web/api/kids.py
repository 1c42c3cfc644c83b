"""The guest list: adding, changing and forgetting a kid."""

from flask import Blueprint, Response
from msgspec import UNSET, Struct, UnsetType

from kiosk.games.people import KidId, Presence
from kiosk.party.characters import pick
from kiosk.party.details import NO_DETAILS, changed_details
from kiosk.party.guests.bonds import BONDS, set_bond
from kiosk.party.guests.families import set_siblings
from kiosk.party.guests.guest_list import (
    Newcomer,
    add_guests,
    forget,
    rename,
    set_details,
    settle_walk_in,
)
from kiosk.party.party import Party
from kiosk.party.presence import set_presence
from kiosk.party.rows import Guest, Key, Receipt
from kiosk.refusals import Illegal, Malformed
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.erased import erased, erased_again, erased_on_retry
from kiosk.web.http.guards import allow, caller, callers_party, not_yours
from kiosk.web.http.retries import on_retry
from kiosk.web.markers import marker

routes = Blueprint("kids", __name__, url_prefix="/api/parties/<party_id>")


class NewKid(Struct):
    name: str
    presence: Presence = "here"
    details: dict[str, object] | None = None


class KidChange(Struct):
    name: str | UnsetType = UNSET
    presence: Presence | UnsetType = UNSET
    details: dict[str, object] | UnsetType = UNSET
    character: str | UnsetType = UNSET
    siblings: list[KidId] | UnsetType = UNSET
    together: list[KidId] | UnsetType = UNSET
    apart: list[KidId] | UnsetType = UNSET
    first_check_in: bool = False  # tapped while the kid was expected, and maybe held up since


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
        [kid] = add_guests(party, draft, [newcomer], by=marker())
        settle_walk_in(party, draft, kid, new.name)
    return _that_kid(party, kid, 201)


@routes.patch("/kids/<kid_id>")
@allow("host", "door")
@on_retry(_changed)
def change_kid(party_id: str, kid_id: str) -> Response:
    party = callers_party(party_id)
    party.guest(kid_id)
    change = body(KidChange)
    if change == KidChange():
        raise Malformed("no_change", "Say what should change: the name, presence or details.")
    if caller().role != "host" and (change.siblings, change.together, change.apart) != (UNSET,) * 3:
        raise not_yours()
    with party.change() as draft:
        kid = party.guest(kid_id)
        if change.first_check_in and kid.presence == "gone":
            raise Illegal(
                "gone_since", "%(name)s has gone home since, and is not checked in.", name=kid.name
            )
        if change.name is not UNSET:
            kid = rename(party, draft, kid, change.name)
        if change.details is not UNSET:
            kid = set_details(party, draft, kid, changed_details(kid.details, change.details))
        if change.character is not UNSET:
            kid = pick(party, draft, kid, change.character, at_the_door=True)
        if change.presence is not UNSET:
            kid = set_presence(party, draft, kid, change.presence, by=marker())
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
    forget(party, kid_id)
    return erased()


@routes.post("/everyone-is-here")
@allow("host", "door")
def check_everyone_in(party_id: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        for kid in party.kids:
            if kid.presence == "expected":
                set_presence(party, draft, kid, "here", by=marker())
    return done()


def kid_json(kid: Guest, key: Key | None) -> dict[str, object]:
    """For the host and the door alone."""
    return {
        "id": kid.id,
        "name": kid.name,
        "key": key and key.secret,
        "presence": kid.presence,
        "character": kid.animal,
        "details": kid.details,
    }


def _that_kid(party: Party, kid: Guest, status: int = 200) -> Response:
    return answer(kid_json(kid, party.key("kid", kid.id)), status)
