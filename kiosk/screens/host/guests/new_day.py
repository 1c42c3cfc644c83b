"""New day: it asks who stays, and then offers its undo."""

from flask import Blueprint, Response

from kiosk.camp import days
from kiosk.crew.jobs import crew_of, name_of
from kiosk.names import fold
from kiosk.party.register import in_care
from kiosk.screens.door.facts import whereabouts
from kiosk.screens.host.desk.frame import not_yet, step_screen
from kiosk.web.http.bodies import done
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.markers import marker
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit

routes = Blueprint("new_day", __name__, url_prefix="/api/parties/<party_id>")


def page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("New day")
    if party is None:
        return not_yet(visit, "week", title)
    came_today = {entry.kid for entry in days.this_mornings_marks(party)}
    kids = sorted(in_care(party), key=lambda kid: (kid.id in came_today, fold(kid.name)))
    content = part(
        "guests/new_day.html",
        party=party.id,
        day=party.row.day,
        has_begun=visit.query.get("begun") == str(party.row.day),
        can_undo=days.can_undo_new_day(party),
        date_has_changed=days.date_has_changed(party),
        crew=[name_of(key) for key in crew_of(party)],
        safe_pick_up=party.settings.safe_pick_up,
        kids=tuple((party.faces[k.id], whereabouts(party, k), k.id in came_today) for k in kids),
    )
    return step_screen(visit, "week", title, content, "guests/guests.css")


@routes.delete("/days/newest")
@allow("host")
def undo(party_id: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        days.undo_new_day(party, draft, marker())
    return done()
