"""What a table, a mage and the door have of the crew: calling the host, and the host's lines."""

from msgspec.structs import replace

from kiosk.crew.messages import call_of, kids_near, line_for
from kiosk.screens.crew import picker
from kiosk.screens.crew.calls import calls_for
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = ("crew/station.css", "crew/calls.css")
SCRIPTS = ("crew/call-host.js", "crew/calls.js", *picker.SCRIPTS)
OFF_DUTY = ("pretend", "jobs")


def with_crew(visit: Visit, screen: Screen) -> Screen:
    """The screen itself places the button, with the macro `call_button` of `crew/macros.html`."""
    if visit.kiosk.one_device or not screen.live or visit.page in OFF_DUTY:
        return screen
    line = line_for(visit.party, visit.key.job)
    body = part(
        "crew/station.html",
        calls_for(visit) if visit.key.role == "door" else None,
        replace(screen.body, name="screen"),
        _call_host(visit),
        part("crew/line.html", line=line),
        picker.own_page(visit),
    )
    return replace(
        screen, body=body, styles=(*screen.styles, *STYLES), scripts=(*screen.scripts, *SCRIPTS)
    )


def _call_host(visit: Visit) -> Part:
    party, key = visit.party, visit.key
    call = call_of(party, key)
    near = kids_near(party, key) if call and call.needs == "first_aid" else []
    return part(
        "crew/call_host.html",
        party=party.id,
        call=call,
        kids=sorted((party.faces[kid] for kid in near), key=lambda face: face.name.casefold()),
        paused=party.settings.paused and key.role != "door",
        may_choose=key.volunteer is not None and key.role != "door",
    )
