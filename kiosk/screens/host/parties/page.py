"""The parties on this laptop."""

from datetime import date

from babel.dates import format_date

from kiosk.care.privacy import idle_parties
from kiosk.party.files.replacing import predates_erasing, undone_by
from kiosk.party.files.transfer import is_here
from kiosk.screens.host.desk.frame import host_screen
from kiosk.web.render.language import gettext, language
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit


def parties(visit: Visit) -> Screen:
    venue, current = visit.kiosk.venue, visit.party_if_any
    listed = part(
        "parties/parties.html",
        _replacing(visit),
        parties=tuple(
            (row.id, row.name, format_date(date.fromtimestamp(row.created_at), "long", language()))
            for row in venue.parties()
        ),
        idle=idle_parties(venue),
        current=current and current.id,
        folder=str(venue.storage.store.folder),
    )
    return host_screen(
        visit, "parties", gettext("Parties"), listed, styles=("parties/parties.css",)
    )


def _replacing(visit: Visit) -> Part:
    venue, held = visit.kiosk.venue, visit.kiosk.held_file
    if held is None or not is_here(venue, held.file):
        return part("parties/replacing.html", undone=None)
    party = venue.party(held.file.party.id)
    return part(
        "parties/replacing.html",
        undone=undone_by(held, party),
        erased=predates_erasing(held.file, party),
        name=party.row.name,
    )
