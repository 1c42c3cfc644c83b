"""The guest list as a spreadsheet."""

from collections.abc import Iterable

from flask import Blueprint, Response

from kiosk.background import on_thread
from kiosk.party.rows import Guest
from kiosk.web.http.downloads import download, named_party
from kiosk.web.http.guards import allow
from kiosk.web.http.pages import this_visit
from kiosk.web.render import words
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.spreadsheets import XLSX, spreadsheet

routes = Blueprint("guest_export", __name__)


@routes.get("/k/<key>/guests.xlsx")
@allow("host")
def export_guests(key: str) -> Response:
    party = named_party()
    with speaking(this_visit().language):
        kept = {
            field: heading
            for field, heading in words.detail_headings().items()
            if any(getattr(kid.details, field) is not None for kid in party.kids)
        }
        # The reader knows its own export by the first two: see `is_own_export`.
        headings = (gettext("Name"), gettext("Character"), gettext("Presence"), *kept.values())
        rows = [headings, *(_row(kid, kept) for kid in party.kids)]
    return download(on_thread(lambda: spreadsheet(rows)), XLSX, party, "xlsx")


def _row(kid: Guest, fields: Iterable[str]) -> tuple[str | float | None, ...]:
    details = (getattr(kid.details, field) for field in fields)
    return kid.name, words.character(kid.character), words.presence(kid.presence), *details
