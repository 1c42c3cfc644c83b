"""The strip, the steps and the warnings around each of the host's pages."""

from kiosk.screens.crew import calls
from kiosk.screens.host.desk.steps import path_of_steps, steps
from kiosk.screens.host.desk.warnings import damage, warnings
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit


def host_screen(
    visit: Visit,
    step: str,
    title: str,
    *content: Part | None,
    styles: tuple[str, ...] = (),
    scripts: tuple[str, ...] = (),
    live: bool = True,
    saves: bool = True,
) -> Screen:
    """`step` is the page that the strip marks as current. A draft's page never says it `saves`."""
    party = visit.party_if_any
    kids = party.kids if party else []
    menu = visit.kiosk.menu
    path = path_of_steps(party, menu)
    body = part(
        "desk/desk.html",
        part("desk/party.html", name=party.row.name if party else ""),
        warnings(visit),
        part(
            "desk/steps.html",
            steps=steps(party, path),
            current=step,
            here_now=sum(kid.presence == "here" for kid in kids),
            invited=len(kids),
        ),
        damage(visit),
        calls.calls_for(visit),
        part("desk/content.html", *content),
        current=step,
        live=live,
        saves=saves,
        more=[(item.page, item.icon, item.label()) for item in menu if item not in path],
    )
    return Screen(
        title, body, ("desk/desk.css", *calls.STYLES, *styles), (*calls.SCRIPTS, *scripts), live
    )


def step_screen(visit: Visit, step: str, title: str, content: Part, *styles: str) -> Screen:
    return host_screen(visit, step, title, content, styles=("desk/steps.css", *styles))


def not_yet(visit: Visit, step: str, title: str) -> Screen:
    """Says what to do first."""
    party = visit.party_if_any
    needs = "game" if party and party.kids else "guests"
    return step_screen(visit, step, title, part("desk/not_yet.html", title=title, needs=needs))
