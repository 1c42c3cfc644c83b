"""The roll call's page, which several phones share."""

from collections import defaultdict

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.care import roll_call
from kiosk.names import fold
from kiosk.party.guests.phones import dialable
from kiosk.party.membership import naturally
from kiosk.party.party import Party
from kiosk.party.register import in_care
from kiosk.party.rows import Guest, RollCall
from kiosk.screens.door.frame import door_frame
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.times import local_time
from kiosk.web.visit import Visit

TINTS = ("hearts", "spades", "diamonds", "clubs")

routes = Blueprint("roll_call", __name__, url_prefix="/api/parties/<party_id>/roll-calls")


class Tick(Struct):
    ticked: bool


def page(visit: Visit) -> Screen:
    party, title = visit.party, gettext("Roll call")
    kids = sorted(in_care(party), key=lambda kid: fold(kid.name))
    if call := roll_call.running(party):
        content = _under_way(party, call, kids)
    else:
        content = part("door/roll_start.html", party=party.id)
    head = part("door/roll_head.html", in_care=len(kids))
    return door_frame(
        title, content, head, styles=("door/roll-call.css",), scripts=("door/roll-call.js",)
    )


def _under_way(party: Party, call: RollCall, kids: list[Guest]) -> Part:
    groups: dict[str, list[Guest]] = defaultdict(list)
    for kid in kids:
        groups[fold(kid.details.group or "")].append(kid)
    in_order = map(groups.__getitem__, sorted(groups, key=lambda name: (not name, naturally(name))))
    missing = sum(kid.id not in call.ticked for kid in kids)
    return part(
        "door/roll_call.html",
        part("door/roll_count.html", missing=missing),
        part(
            "door/in_order.html",
            *(_group(call, nth, group, len(groups)) for nth, group in enumerate(in_order)),
            called="groups",
        ),
        party=call.party_id,
        call=call.id,
        since=local_time(party, call.at),
    )


def _group(call: RollCall, nth: int, kids: list[Guest], groups: int) -> Part:
    """A tick resends one row, and moves none: another volunteer's finger may be on its way."""
    rows = (
        part(
            "door/roll_kid.html",
            called=kid.id,
            kid=kid,
            contact=dialable(kid.details.contact),
            call=call.id,
            ticked=kid.id in call.ticked,
        )
        for kid in kids
    )
    unnamed = gettext("No group") if groups > 1 else gettext("Everyone")
    return part(
        "door/roll_group.html",
        part(
            "door/roll_tally.html",
            title=kids[0].details.group or unnamed,
            ticked=sum(kid.id in call.ticked for kid in kids),
            everyone=len(kids),
        ),
        part("door/in_order.html", *rows, called="rows"),
        called=f"group-{nth}",
        nth=nth,
        tint=TINTS[nth % len(TINTS)],
    )


@routes.post("")
@allow("host", "door")
def start(party_id: str) -> Response:
    roll_call.start(callers_party(party_id))
    return done()


@routes.put("/<call_id>/kids/<kid_id>")
@allow("host", "door")
def tick(party_id: str, call_id: str, kid_id: str) -> Response:
    roll_call.tick(callers_party(party_id), call_id, kid_id, ticked=body(Tick).ticked)
    return done()


@routes.delete("/<call_id>")
@allow("host", "door")
def end(party_id: str, call_id: str) -> Response:
    roll_call.end(callers_party(party_id), call_id)
    return done()
