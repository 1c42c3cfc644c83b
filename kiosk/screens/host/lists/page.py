"""Where a list is pasted or chosen: a new party's first, or a further one."""

from kiosk.party.party import Party
from kiosk.roster.limits import MEGABYTE, MOST_BYTES
from kiosk.screens.host.desk.frame import host_screen
from kiosk.screens.host.lists.routes import usual_name
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.visit import Visit


def paste_page(visit: Visit, party: Party | None) -> Screen:
    paste = part(
        "lists/paste.html",
        party=party.id if party else "",
        usual_name=usual_name(),
        most_bytes=MOST_BYTES,
        most_megabytes=MOST_BYTES // MEGABYTE,
    )
    return host_screen(
        visit,
        "guests",
        gettext("Guests"),
        paste,
        styles=("lists/paste.css", "lists/preview.css", "lists/questions.css", "lists/source.css"),
        scripts=("lists/lists.js",),
        saves=False,
    )
