"""Puts the table's screen together: the adults' strip, the phase's stage and the voice."""

from kiosk.games.mana.views.panel import Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.screens import show
from kiosk.screens.show import tablet
from kiosk.screens.show.ending import ending
from kiosk.screens.table import between
from kiosk.screens.table.challenges import challenge
from kiosk.screens.table.cone_time import cone_time
from kiosk.screens.table.play import PLAYING, play
from kiosk.screens.table.strip import marks, strip
from kiosk.screens.table.voice import cues
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

SHEETS = "frame strip menu call piles tally stars crowd banners cone-time challenge phone"
STYLES = (*(f"table/{sheet}.css" for sheet in SHEETS.split()), *show.STYLES, tablet.STYLE)
SCRIPTS = ("table/table.js", show.SCRIPT)
# The piles lie ready under the dealt cards, and stay under cone time. So a round's first and last
# taps redraw no more than any other.
AT_THE_PILES = ("dealt", *PLAYING, "cones")


def table(visit: Visit) -> Screen:
    view = visit.view(TablesView)
    [panel] = view.panels.values()
    piles = play(view, panel) if panel.phase in AT_THE_PILES else None
    reveal = tablet.reveal(visit, view) if panel.phase == "closed" else None
    # This outermost part never changes, so its live region outlasts every redraw.
    body = part(
        "table/table.html",
        strip(visit, view, panel),
        marks(visit, view, panel),
        part("table/slot.html", piles, called="round"),
        part("table/cover.html", _cover(visit, view, panel)),
        part("table/slot.html", reveal, called="reveal"),
        part("table/voice.html", cues=cues(view, panel)),
        faction=panel.faction,
    )
    return Screen(visit.names.table(panel.faction), body, STYLES, SCRIPTS)


def _cover(visit: Visit, view: TablesView, panel: Panel) -> Part | None:
    match panel.phase:
        case "ready":
            return between.ready(visit, view, panel)
        case "dealt":
            return between.dealt(view, panel)
        case "drawing" | "claiming" | "choosing":
            return None
        case "cones" | "closed":
            aside = (
                part("table/between/practised.html")
                if view.practised
                else challenge(visit, view, panel)
            )
            return cone_time(view, panel, aside, between.deal_button(visit, view, panel))
        case "check":
            return between.finger_check(panel)
        case "sitting_out":
            return between.sitting_out(visit, view, panel)
        case "over":
            return ending(visit, view)
