"""A rematch, and the results as a file."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.main_game.rematch import rematch
from kiosk.screens.host.results.export import results_sheet
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, callers_party
from kiosk.web.http.pages import this_visit
from kiosk.web.render.language import speaking
from kiosk.web.render.spreadsheets import XLSX

routes = Blueprint("results", __name__)


class Rematch(Struct):
    new_draw: bool = False


@routes.post("/api/parties/<party_id>/areas/<area_id>/rematch")
@allow("host")
def start_rematch(party_id: str, area_id: str) -> Response:
    party, wish = callers_party(party_id), body(Rematch)
    with party.change() as draft:
        rematch(party, draft, area_id, new_draw=wish.new_draw)
    return done()


@routes.get("/k/<key>/results.xlsx")
@allow("host")
def download_results(key: str) -> Response:
    visit = this_visit()
    with speaking(visit.language):
        sheet = results_sheet(visit)
    headers = {"Content-Disposition": 'attachment; filename="results.xlsx"'}
    return Response(sheet, mimetype=XLSX, headers=headers)
