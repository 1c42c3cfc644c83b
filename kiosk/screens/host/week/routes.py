"""What the boards show, the crown, and the director's workbook."""

import time
from functools import partial
from typing import Literal

from flask import Blueprint, Response
from msgspec import Struct
from msgspec.structs import replace

from kiosk.background import on_thread
from kiosk.camp.attendance import attendance_of
from kiosk.camp.honours import honours
from kiosk.camp.standings import standings, teams_are_playing
from kiosk.refusals import Illegal
from kiosk.screens.host.week.workbook import workbook
from kiosk.web.http.bodies import body, done
from kiosk.web.http.downloads import download, named_party
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.render.language import speaking
from kiosk.web.render.spreadsheets import XLSX

routes = Blueprint("week", __name__)


class OnBoards(Struct):
    show: Literal["", "standings", "podium"]


@routes.patch("/api/parties/<party_id>/boards")
@allow("host")
def put_on_boards(party_id: str) -> Response:
    party, wish = callers_party(party_id), body(OnBoards)
    with party.change() as draft:
        draft.party = replace(draft.party, on_boards=wish.show)
    return done()


@routes.put("/api/parties/<party_id>/crown")
@allow("host")
def crown(party_id: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        if teams_are_playing(party):
            raise Illegal("teams_playing", "Some teams are still playing. End their game first.")
        draft.party = replace(draft.party, crowned_at=time.time(), on_boards="podium")
    return done()


@routes.delete("/api/parties/<party_id>/crown")
@allow("host")
def take_crown_back(party_id: str) -> Response:
    with callers_party(party_id).change() as draft:
        draft.party = replace(draft.party, crowned_at=None, on_boards="standings")
    return done()


@routes.get("/k/<key>/report.xlsx")
@allow("host")
def download_report(key: str) -> Response:
    party = named_party()
    write = partial(workbook, attendance_of(party), standings(party), honours(party))
    with speaking(party.settings.language):
        return download(on_thread(write), XLSX, party, "xlsx")
