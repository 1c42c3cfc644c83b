"""The calls for help, as the host sees them. The door sees those for first aid."""

from kiosk.crew.jobs import name_of
from kiosk.party.guests.phones import dialable
from kiosk.party.party import Party
from kiosk.party.rows import HelpCall
from kiosk.screens.crew.titles import job_title
from kiosk.web.render.parts import Part, part
from kiosk.web.render.times import local_time
from kiosk.web.visit import Visit

STYLES = ("crew/calls.css",)
SCRIPTS = ("crew/calls.js",)
MOST_URGENT_FIRST = ("first_aid", "comfort", "toilet", "cones")


def calls_for(visit: Visit) -> Part:
    party = visit.party_if_any
    if party is None or visit.kiosk.one_device:
        return part("crew/calls.html", chimes=False)
    shown = MOST_URGENT_FIRST if visit.key.role == "host" else ("first_aid",)
    calls = party.help_calls.values()
    cards = (_card(party, call) for needs in shown for call in calls if call.needs == needs)
    return part("crew/calls.html", *cards, chimes=not party.row.has_one_grown_up)


def _card(party: Party, call: HelpCall) -> Part:
    key, kid = party.keys.get(call.key_id), party.guests.get(call.kid or "")
    return part(
        "crew/call.html",
        called=call.id,
        call=call,
        caller_name=name_of(key) if key else "",
        title=job_title(party, call.job),
        time=local_time(party, call.at),
        kid=kid,
        contact=dialable(kid.details.contact) if kid else (),
    )
