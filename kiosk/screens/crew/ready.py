"""Between two rounds at a table: what the mages owe it, and its word that it is ready."""

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.mage import cones_owed
from kiosk.games.mana.views.panel import Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.screens.crew.connections import has_been_used
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit


def ready_button(visit: Visit, view: TablesView, panel: Panel) -> Part:
    """A mage with no phone ticks nothing off, so their cones are not shown as owed."""
    table = visit.party.game(view.id).state_as(ManaState).tables[panel.faction]
    mages = {
        key.seat
        for key in visit.party.keys.values()
        if (key.role, key.area_id) == ("mage", visit.key.area_id)
        and (key.volunteer or has_been_used(visit, key))
    }
    missing = panel.readiness.missing if panel.readiness else ()
    return part(
        "crew/ready.html",
        called="deal",
        ready=panel.ready,
        tables=panel.readiness,
        waiting_for=tuple(dict.fromkeys(map(visit.names.faction, missing))),
        owed=sum(due.mana in mages for due in cones_owed(table)) if view.mages else 0,
    )
