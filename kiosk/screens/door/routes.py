"""What the door and the host do about arrivals and families, beyond changing a kid."""

from flask import Blueprint, Response, request
from msgspec import Struct
from msgspec.structs import replace

from kiosk.care import family_calls, letting_in
from kiosk.care.undo import take_back
from kiosk.games.people import KidId, Presence
from kiosk.party.details import NO_DETAILS, changed_details
from kiosk.party.guests.passes import replace_pass
from kiosk.party.rows import Arrival, Guest, Receipt
from kiosk.party.time_zones import time_zones
from kiosk.screens.door.card import card
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.fragments import fragment
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.http.retries import on_retry
from kiosk.web.markers import SecondsAgo, marker

routes = Blueprint("door", __name__, url_prefix="/api/parties/<party_id>")


class WalkIn(Struct):
    name: str
    presence: Presence = "here"
    details: dict[str, object] = {}
    seconds_ago: SecondsAgo = 0


class Approval(Struct):
    same_as: KidId | None = None
    name: str = ""
    seconds_ago: SecondsAgo = 0


class Zone(Struct):
    time_zone: str


class Undo(Struct):
    entries: list[str]  # of the register


@routes.get("/kids/<kid_id>/card")
@allow("host", "door")
def show_card(party_id: str, kid_id: str) -> Response:
    kid = callers_party(party_id).guest(kid_id)
    return fragment(lambda visit: card(visit, kid, just_in="just_in" in request.args), party_id)


def _added(receipt: Receipt, party_id: str) -> Response:
    kid = receipt.id_of(Guest)
    return answer({"id": kid} if kid else {"asks": receipt.id_of(Arrival)}, 201)


@routes.post("/walk-ins")
@allow("host", "door")
@on_retry(_added)
def walk_in(party_id: str) -> Response:
    """Answers with the new kid's id, or with that of the question whether they are listed."""
    party, new = callers_party(party_id), body(WalkIn)
    details, by = changed_details(NO_DETAILS, new.details), marker(new.seconds_ago)
    added = letting_in.add_walk_in(party, new.name, new.presence, details, by)
    return answer({"id" if isinstance(added, Guest) else "asks": added.id}, 201)


@routes.post("/everyone-is-here")
@allow("host", "door")
def check_everyone_in(party_id: str) -> Response:
    letting_in.check_everyone_in(callers_party(party_id), marker())
    return done()


@routes.put("/time-zone")
@allow("host", "door")
def learn_time_zone(party_id: str) -> Response:
    """A device's own, for a party that has none."""
    party, zone = callers_party(party_id), body(Zone).time_zone
    with party.change() as draft:
        if zone in time_zones() and not party.settings.time_zone:
            draft.party = replace(draft.party, settings=replace(party.settings, time_zone=zone))
    return done()


@routes.post("/undo")
@allow("host", "door")
def undo(party_id: str) -> Response:
    take_back(callers_party(party_id), body(Undo).entries, marker())
    return done()


@routes.post("/arrivals/<arrival_id>")
@allow("host", "door")
@on_retry(lambda receipt, **_: answer({"id": receipt.id_of(Guest) or body(Approval).same_as}))
def approve(party_id: str, arrival_id: str) -> Response:
    party, said = callers_party(party_id), body(Approval)
    by = marker(said.seconds_ago)
    kid = letting_in.approve(party, arrival_id, by, same_as=said.same_as, name=said.name)
    return answer({"id": kid.id})


@routes.delete("/arrivals/<arrival_id>")
@allow("host", "door")
def turn_down(party_id: str, arrival_id: str) -> Response:
    letting_in.turn_down(callers_party(party_id), arrival_id)
    return done()


@routes.put("/family-links/<key_id>")
@allow("host", "door")
def let_in(party_id: str, key_id: str) -> Response:
    letting_in.let_in(callers_party(party_id), key_id)
    return done()


@routes.delete("/family-links/<key_id>")
@allow("host", "door")
def switch_off(party_id: str, key_id: str) -> Response:
    letting_in.switch_off(callers_party(party_id), key_id)
    return done()


@routes.delete("/kids/<kid_id>/pass")
@allow("host", "door")
def replace_lost_pass(party_id: str, kid_id: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        replace_pass(party, draft, party.kid(kid_id).family)
    return done()


@routes.post("/kids/<kid_id>/call")
@allow("host", "door")
def call_family(party_id: str, kid_id: str) -> Response:
    family_calls.call_family(callers_party(party_id), kid_id)
    return done()


@routes.delete("/kids/<kid_id>/call")
@allow("host", "door")
def call_off(party_id: str, kid_id: str) -> Response:
    family_calls.call_off(callers_party(party_id), kid_id)
    return done()
