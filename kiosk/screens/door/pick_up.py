"""Pick-up: from a scanned or typed code, or from a kid's card, to one tap."""

from typing import NamedTuple

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.care.barred import relations
from kiosk.care.pick_up import check_code
from kiosk.party.guests.families import family_of
from kiosk.party.guests.passes import holders_of, tidy_code
from kiosk.party.guests.phones import Piece, dialable
from kiosk.party.party import Party
from kiosk.party.register import IN_CARE
from kiosk.party.rows import Guest
from kiosk.screens.door.facts import family_notes, whereabouts
from kiosk.screens.door.frame import door_frame
from kiosk.web.frame import render_keyless_page
from kiosk.web.http.bodies import answer, body
from kiosk.web.http.guards import allow, callers_party, needs_no_key, request_language
from kiosk.web.http.retries import repeatable
from kiosk.web.kiosk import kiosk
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.scanning import SCAN_PATH
from kiosk.web.visit import Visit

routes = Blueprint("pick_up", __name__)


class Code(Struct):
    code: str


class Leaver(NamedTuple):
    kid: Guest
    whereabouts: str
    contact: tuple[Piece, ...]


def page(visit: Visit) -> Screen:
    party, query = visit.party, visit.query
    code, chosen = tidy_code(query.get("code", "")), party.guests.get(query.get("kid", ""))
    if code:
        family = holders_of(party, code)
    else:
        family = family_of(party, chosen.id) if chosen and chosen.kind == "kid" else []
    if not family:
        title, content = (
            gettext("Pick-up"),
            part("door/code.html", party=party.id, wrong=bool(code)),
        )
    else:
        title, content = gettext("Hand over"), _pick_up(party, family, code, "done" in query)
    return door_frame(title, content, styles=("door/facts.css",), scripts=("door/pick-up.js",))


def _pick_up(party: Party, family: list[Guest], code: str, done: bool) -> Part:
    leavers = [Leaver(k, whereabouts(party, k), dialable(k.details.contact)) for k in family]
    in_care = [each for each in leavers if each.kid.presence in IN_CARE]
    if done and (just_gone := _last_to_leave(party, family)):
        return part(
            "door/picked_up.html",
            party=party.id,
            leavers=[each for each in leavers if each.kid.id in just_gone],
            staying=[each.kid for each in in_care],
            entries=list(just_gone.values()),
        )
    notes = family_notes(party, family[0].id)
    return part(
        "door/pick_up.html",
        party=party.id,
        code=code,
        in_care=in_care,
        notes=notes,
        bars_a_relation=any(relations(note.text) for note in notes if note.kind == "barred"),
        elsewhere=[each for each in leavers if each not in in_care],
        # A pass is for all its kids. Without one, a brother or sister goes only if ticked.
        ticked=[kid.id for kid in (family if code else family[:1])],
    )


def _last_to_leave(party: Party, family: list[Guest]) -> dict[str, str]:
    """The family's newest hand-over: each kid of it, with their entry in the register."""
    marks = filter(None, (party.last_marks.get(kid.id) for kid in family))
    gone = [each for each in marks if each.presence == "gone" and not each.undo]
    newest = max(gone, key=lambda each: each.number, default=None)  # a clock may be set back
    return {each.kid: each.id for each in gone if newest and each.at == newest.at}


@routes.post("/api/parties/<party_id>/codes")
@allow("host", "door")
@repeatable
def look_up(party_id: str) -> Response:
    code = tidy_code(body(Code).code)
    check_code(callers_party(party_id), code)
    return answer({"code": code})


@routes.get(SCAN_PATH)
@needs_no_key
def scanned() -> str:
    """Its script takes a door's phone on to the hand-over. Any other phone stays here."""
    with speaking(request_language()):
        title, content = gettext("Pick-up pass"), part("door/scanned.html")
        return render_keyless_page(
            kiosk(), Screen(title, content, ("door/care.css",), ("door/scanned.js",))
        )
