"""What the volunteers' pages send, and the host's answers to them."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.crew import messages, volunteers
from kiosk.crew.jobs import checked_job, name_of
from kiosk.party.rows import Job, Key, Role
from kiosk.refusals import Illegal, Malformed
from kiosk.web.api.crew import limit_joining
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.guards import allow, caller, callers_party, not_yours, require_private
from kiosk.web.http.retries import repeatable
from kiosk.web.kiosk import kiosk

CHOOSERS: tuple[Role, ...] = ("volunteer", "table", "mage")  # who may pick another job

routes = Blueprint("volunteers", __name__, url_prefix="/api")


class Choice(Struct):
    job: Job


class Line(Struct):
    text: str
    to: list[Job]


def _own_key() -> Key:
    """As it is now, for a change that holds the party's lock. Refused for a station's own key."""
    key = kiosk().venue.key_now(caller())
    if key.volunteer is None:
        raise not_yours()
    return key


@routes.put("/volunteer/job")
@allow(*CHOOSERS)
def take_job() -> Response:
    party, choice = callers_party(), body(Choice)
    with party.change() as draft:
        volunteers.take_job(party, draft, _own_key(), checked_job(party, choice.job))
    return done()


@routes.post("/volunteer/door")
@allow(*CHOOSERS)
@repeatable
def ask_for_door() -> Response:
    require_private()
    with callers_party().change() as draft:
        key = volunteers.ask_for_door(draft, _own_key())
    return answer({"key": key.secret})


@routes.post("/volunteer/learnt")
@allow(*CHOOSERS, "door")
def mark_learnt() -> Response:
    with callers_party().change() as draft:
        volunteers.mark_learnt(draft, kiosk().venue.key_now(caller()))
    return done()


@routes.delete("/volunteer/lines/<line_id>")
@allow("table", "mage", "door")
def mark_read(line_id: str) -> Response:
    messages.mark_read(callers_party(), caller(), line_id)
    return done()


@routes.post("/parties/<party_id>/crew/<volunteer_id>/page")
@allow("crew")
@repeatable
def get_page_back(party_id: str, volunteer_id: str) -> Response:
    """For a phone that has forgotten its link. The door's must be asked for anew."""
    limit_joining()
    key = volunteers.volunteer(callers_party(party_id), volunteer_id)
    if key.area_id is None:
        raise not_yours()
    if kiosk().connections.is_connected(key):
        raise Illegal(
            "page_open",
            "%(name)s has this job, and their page is open. Choose another, or ask the host.",
            name=name_of(key),
        )
    return answer({"key": key.secret})


@routes.put("/parties/<party_id>/help/<call_id>")
@allow("host")
def be_on_the_way(party_id: str, call_id: str) -> Response:
    messages.answer_call(callers_party(party_id), call_id, is_done=False)
    return done()


@routes.delete("/parties/<party_id>/help/<call_id>")
@allow("host")
def end_call(party_id: str, call_id: str) -> Response:
    messages.answer_call(callers_party(party_id), call_id, is_done=True)
    return done()


@routes.post("/parties/<party_id>/crew-lines")
@allow("host")
def send_line(party_id: str) -> Response:
    party, line = callers_party(party_id), body(Line)
    if not line.to:
        raise Malformed("no_hearers", "Choose who gets it.")
    messages.send_line(party, line.text, {checked_job(party, job) for job in line.to})
    return done()
