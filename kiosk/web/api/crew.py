"""The crew: joining it, listing it, moving or removing a volunteer, and calling for help."""

from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.crew import messages, volunteers
from kiosk.crew.jobs import DOOR, checked_job, crew_of, job_of, name_of
from kiosk.games.people import KidId
from kiosk.party.party import Party
from kiosk.party.rows import Job, Key, Need, Receipt
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.guards import allow, caller, callers_party, require_private
from kiosk.web.http.retries import on_retry
from kiosk.web.kiosk import kiosk

JOINING_COST = 60  # of the rate limit: 33 at once from one address, and then 3 a second

routes = Blueprint("crew", __name__, url_prefix="/api/parties/<party_id>")


class Joiner(Struct):
    name: str
    job: Job | None


class Move(Struct):
    job: Job | None


class Call(Struct):
    needs: Need | None
    kid: KidId | None = None


def _joined(receipt: Receipt, party_id: str) -> Response:
    key = volunteers.volunteer(callers_party(party_id), receipt.id_of(Key))
    if job_of(key) == DOOR:
        asked = body(Joiner).job
        if asked is None or asked.role != "door":
            return done()  # that request went in clear, and a listener may be sending it again
        require_private()
    return answer({"id": key.id, "key": key.secret}, 201)


@routes.post("/crew")
@allow("host", "crew")
@on_retry(_joined)
def join(party_id: str) -> Response:
    limit_joining()
    party, joiner = callers_party(party_id), body(Joiner)
    with party.change() as draft:
        job = joiner.job and checked_job(party, joiner.job)
        if job == DOOR:
            require_private()
        key = volunteers.join(party, draft, joiner.name, job, by_host=caller().role == "host")
    return answer({"id": key.id, "key": key.secret}, 201)


@routes.get("/crew")
@allow("host")
def show_crew(party_id: str) -> Response:
    party = callers_party(party_id)
    return answer({"crew": [_volunteer_json(party, key) for key in crew_of(party)]})


@routes.patch("/crew/<volunteer_id>")
@allow("host")
def move(party_id: str, volunteer_id: str) -> Response:
    """Giving the door to a volunteer who has asked for it is how the host agrees."""
    party, wish = callers_party(party_id), body(Move)
    with party.change() as draft:
        key = volunteers.volunteer(party, volunteer_id)
        volunteers.move(party, draft, key, wish.job and checked_job(party, wish.job))
    return done()


@routes.delete("/crew/<volunteer_id>")
@allow("host")
def remove(party_id: str, volunteer_id: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        volunteers.remove(party, draft, volunteers.volunteer(party, volunteer_id))
    return done()


@routes.post("/help")
@allow("table", "mage", "door", "volunteer")
def call_host(party_id: str) -> Response:
    call = body(Call)
    messages.call_host(callers_party(party_id), caller(), call.needs, call.kid)
    return done()


def limit_joining() -> None:
    if caller().role != "host":
        kiosk().rate_limit.charge(f"{caller().id} {request.remote_addr}", JOINING_COST)


def _volunteer_json(party: Party, key: Key) -> dict[str, object]:
    call = messages.call_of(party, key)
    return {
        "id": key.id,
        "name": name_of(key),
        "job": job_of(key),
        "waits": key.role == "volunteer",
        "online": kiosk().connections.is_connected(key),
        "needs": call and call.needs,
    }
