"""What the door and the host do about arrivals and families, beyond changing a kid."""

from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.care import family_calls, joining
from kiosk.care.undo import take_back
from kiosk.games.people import KidId, Presence
from kiosk.party.guests.guest_list import add_walk_in, checked_name, settle_walk_in
from kiosk.party.guests.passes import replace_pass
from kiosk.party.guests.recognising import NameIndex
from kiosk.party.rows import Guest, Receipt
from kiosk.screens.door.card import card
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.fragments import fragment
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.http.retries import on_retry
from kiosk.web.markers import marker
from kiosk.web.render.parts import part

routes = Blueprint("door", __name__, url_prefix="/api/parties/<party_id>")


class WalkIn(Struct):
    name: str
    presence: Presence = "here"
    is_new: bool = False  # the door has seen the guests of that name, and this is none of them


class Approval(Struct):
    same_as: KidId | None = None


class Undo(Struct):
    entries: list[str]  # of the register


@routes.get("/kids/<kid_id>/card")
@allow("host", "door")
def show_card(party_id: str, kid_id: str) -> Response:
    kid = callers_party(party_id).guest(kid_id)
    return fragment(lambda visit: card(visit, kid, just_in="just_in" in request.args), party_id)


def _added(receipt: Receipt, party_id: str) -> Response:
    kid = receipt.id_of(Guest)
    return answer({"id": kid}, 201) if kid else _is_this_them(party_id, body(WalkIn))


@routes.post("/walk-ins")
@allow("host", "door")
@on_retry(_added)
def walk_in(party_id: str) -> Response:
    """Answers with the new kid's id, or with a question if they may be on the list already."""
    party, new = callers_party(party_id), body(WalkIn)
    with party.change() as draft:
        if not new.is_new and NameIndex(party).look_alikes(checked_name(new.name)):
            return _is_this_them(party_id, new)
        kid = add_walk_in(party, draft, new.name, new.presence, marker())
        settle_walk_in(party, draft, kid, new.name)
    return answer({"id": kid.id}, 201)


def _is_this_them(party_id: str, new: WalkIn) -> Response:
    typed = checked_name(new.name)
    kids = NameIndex(callers_party(party_id)).look_alikes(typed)
    question = part(
        "door/is_this_them.html", party=party_id, kids=kids, typed=typed, presence=new.presence
    )
    return fragment(lambda _visit: question, party_id)


@routes.post("/undo")
@allow("host", "door")
def undo(party_id: str) -> Response:
    take_back(callers_party(party_id), body(Undo).entries, marker())
    return done()


@routes.post("/arrivals/<arrival_id>")
@allow("host", "door")
@on_retry(lambda receipt, **_: answer({"id": receipt.id_of(Guest) or body(Approval).same_as}))
def approve(party_id: str, arrival_id: str) -> Response:
    party, same_as = callers_party(party_id), body(Approval).same_as
    return answer({"id": joining.approve(party, arrival_id, same_as, marker()).id})


@routes.delete("/arrivals/<arrival_id>")
@allow("host", "door")
def turn_down(party_id: str, arrival_id: str) -> Response:
    joining.turn_down(callers_party(party_id), arrival_id)
    return done()


@routes.delete("/family-links/<key_id>")
@allow("host", "door")
def revoke(party_id: str, key_id: str) -> Response:
    joining.revoke(callers_party(party_id), key_id)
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
