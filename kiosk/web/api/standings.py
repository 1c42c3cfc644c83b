"""The championship's standings."""

from flask import Blueprint, Response

from kiosk.camp.standings import standings
from kiosk.web.http.bodies import answer
from kiosk.web.http.guards import allow, callers_party

FIELDS = ("name", "played", "points", "stars", "place")

routes = Blueprint("standings", __name__)


@routes.get("/api/parties/<party_id>/standings")
@allow("host")
def show_standings(party_id: str) -> Response:
    teams = standings(callers_party(party_id))
    return answer({"teams": [{field: getattr(team, field) for field in FIELDS} for team in teams]})
