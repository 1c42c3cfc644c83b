"""The register, on a page and as a spreadsheet."""

from itertools import islice

from flask import Blueprint, Response

from kiosk.background import on_thread
from kiosk.party.party import Party
from kiosk.party.register import todays_marks
from kiosk.party.rows import Guest, Mark
from kiosk.party.time_zones import local, time_zones
from kiosk.screens.door.facts import marked_by, remark
from kiosk.screens.door.frame import door_frame
from kiosk.web.http.downloads import download, named_party
from kiosk.web.http.guards import allow, caller, callers_party
from kiosk.web.http.pages import this_visit
from kiosk.web.render import words
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Screen, part
from kiosk.web.render.spreadsheets import XLSX, spreadsheet
from kiosk.web.render.times import local_time
from kiosk.web.visit import Visit

MOST_SHOWN = 100

routes = Blueprint("register", __name__)


def page(visit: Visit) -> Screen:
    party, title = visit.party, gettext("Register")
    lines = tuple(
        (
            entry,
            party.faces[entry.kid],
            local_time(party, entry.at),
            marked_by(entry),
            remark(entry),
        )
        for entry in islice(todays_marks(party), MOST_SHOWN)
    )
    more = len(party.register) > len(lines)
    content = part(
        "door/register.html",
        party=party.id,
        lines=lines,
        more=more,
        zone=party.settings.time_zone,
        zones=time_zones() if visit.key.role == "host" else None,
    )
    return door_frame(title, content)


@routes.get("/k/<key>/register.xlsx")
@allow("host", "door")
def export(key: str) -> Response:
    party = named_party() if caller().role == "host" else callers_party()
    entries = [(entry, party.guests[entry.kid]) for entry in party.register.values()]
    language = this_visit().language
    sheet = on_thread(lambda: _spreadsheet(party, entries, language))
    return download(sheet, XLSX, party, "register.xlsx")


def _spreadsheet(party: Party, entries: list[tuple[Mark, Guest]], language: str) -> bytes:
    with speaking(language):
        headings = (
            *(gettext("Day"), gettext("Date"), gettext("Time"), gettext("Name")),
            *(gettext("Whole name"), gettext("Group"), gettext("Presence")),
            *(gettext("Marked by"), gettext("Collected by"), gettext("Note")),
        )
        return spreadsheet([headings, *(_row(party, entry, kid) for entry, kid in entries)])


def _row(party: Party, entry: Mark, kid: Guest) -> tuple[str | int, ...]:
    date, time = local(party, entry.at).strftime("%Y-%m-%d %H:%M:%S").split()
    return (
        *(entry.day, date, time, kid.name, kid.details.full_name or "", kid.details.group or ""),
        *(words.presence(entry.presence), marked_by(entry)),
        *(entry.collector or "", remark(entry)),
    )
