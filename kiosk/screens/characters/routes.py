"""A phone's pick. The host and the door send theirs as a change of the kid."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.party.characters import pick
from kiosk.party.own_kids import own_kids
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, caller, callers_party, not_yours

routes = Blueprint("characters", __name__, url_prefix="/api")


class Pick(Struct):
    character: str


@routes.put("/own-kids/<kid_id>/character")
@allow("kid", "follower", "pass")
def pick_own(kid_id: str) -> Response:
    party, character = callers_party(), body(Pick).character
    with party.change() as draft:
        if kid_id not in own_kids(party, caller()):
            raise not_yours()
        pick(party, draft, party.kid(kid_id), character, at_the_door=False)
    return done()
