"""The routes that choose the names in the room, and check or erase the details."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.care import pick_up, privacy
from kiosk.web.http.bodies import body, done
from kiosk.web.http.erased import erased, erased_again
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.http.retries import on_retry

routes = Blueprint("privacy", __name__, url_prefix="/api/parties/<party_id>")


class Names(Struct):
    whole: bool = False


class Verdict(Struct):
    barred: bool = False


@routes.put("/kids/<kid_id>/note")
@allow("host")
def settle_note(party_id: str, kid_id: str) -> Response:
    pick_up.settle_note(callers_party(party_id), kid_id, barred=body(Verdict).barred)
    return done()


@routes.put("/names")
@allow("host")
def choose_names(party_id: str) -> Response:
    go_by = privacy.go_by_whole_names if body(Names).whole else privacy.go_by_first_names
    go_by(callers_party(party_id))
    return done()


@routes.delete("/details")
@allow("host")
@on_retry(erased_again)
def erase_details(party_id: str) -> Response:
    privacy.erase_details(callers_party(party_id))
    return erased()
