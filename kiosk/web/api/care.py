"""Passes, pick-ups and the register."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.care import pick_up
from kiosk.care.barred import is_whole_name
from kiosk.games.people import KidId
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.guests.passes import code_of
from kiosk.party.party import Party
from kiosk.party.rows import Mark
from kiosk.party.time_zones import local
from kiosk.refusals import Malformed
from kiosk.web.http.bodies import answer, body
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.http.retries import on_retry, repeatable
from kiosk.web.markers import marker

routes = Blueprint("care", __name__, url_prefix="/api/parties/<party_id>")


class PickUp(Struct):
    kids: list[KidId]
    code: str | None = None
    to: str | None = None
    # The hand-over's page adds these, since "Dad" and "Gary Pike" may be one man.
    needs_whole_name: bool = False
    relation: str = ""


@routes.post("/kids/<kid_id>/pass")
@allow("host", "door")
@repeatable
def give_pass(party_id: str, kid_id: str) -> Response:
    key = pick_up.give_pass(callers_party(party_id), kid_id)
    return answer({"code": code_of(key), "key": key.secret})


@routes.post("/pick-ups")
@allow("host", "door")
@on_retry(lambda _receipt, party_id: _picked_up(party_id))
def collect(party_id: str) -> Response:
    party, asked = callers_party(party_id), body(PickUp)
    to = checked_name(asked.to) if asked.to and asked.to.strip() else ""
    if asked.needs_whole_name and not is_whole_name(to):
        raise Malformed("no_collector", "Ask for their first and last name, and type both.")
    to = f"{to} ({checked_name(asked.relation)})" if to and asked.relation else to
    pick_up.collect(party, asked.kids, code=asked.code or None, to=to or None, by=marker())
    return _picked_up(party_id)


def _picked_up(party_id: str) -> Response:
    party = callers_party(party_id)
    entries = map(party.last_marks.get, dict.fromkeys(body(PickUp).kids))
    return answer({"entries": [_entry_json(party, entry) for entry in entries if entry]}, 201)


@routes.get("/register")
@allow("host", "door")
def show_register(party_id: str) -> Response:
    party = callers_party(party_id)
    entries = [_entry_json(party, entry) for entry in party.register.values()]
    return answer({"day": party.row.day, "entries": entries})


def _entry_json(party: Party, entry: Mark) -> dict[str, object]:
    return {
        "day": entry.day,
        "at": local(party, entry.at).isoformat(timespec="milliseconds"),
        "kid": entry.kid,
        "presence": entry.presence,
        "by": entry.marked_by,
        "by_name": entry.by_name,
        "to": entry.collector,
        "by_code": entry.by_code,
        "undo": entry.undo,
    }
