"""A family's answer when it is called to the door."""

from flask import Blueprint, Response

from kiosk.care import family_calls
from kiosk.web.http.bodies import done
from kiosk.web.http.guards import allow, caller, callers_party

routes = Blueprint("family", __name__, url_prefix="/api")


@routes.post("/family_calls/seen")
@allow("kid", "follower", "pass")
def on_our_way() -> Response:
    family_calls.answer(callers_party(), caller())
    return done()
