"""Starting a new day."""

from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.camp import days
from kiosk.crew.volunteers import dismiss_crew, drop_messages
from kiosk.games.people import KidId
from kiosk.party.party import Party
from kiosk.web.http.bodies import answer, body
from kiosk.web.http.guards import allow, callers_party, request_language
from kiosk.web.http.retries import on_retry
from kiosk.web.markers import marker
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.table_names import table_names

routes = Blueprint("days", __name__)


class NewDay(Struct):
    staying: list[KidId] = []
    same_crew: bool = True


def _day_of(party: Party) -> Response:
    return answer({"day": party.row.day}, 201)


@routes.post("/api/parties/<party_id>/days")
@allow("host")
@on_retry(lambda _receipt, party_id: _day_of(callers_party(party_id)))
def new_day(party_id: str) -> Response:
    party = callers_party(party_id)
    wish = body(NewDay) if request.get_data() else NewDay()
    with party.change() as draft, speaking(request_language()):
        games = [table_names(party, game.id).area for game in days.games_in_play(party)]
        kids = [kid.name for kid in days.uncollected(party, wish.staying)]
        if games or kids:
            raise days.still_open([area or gettext("Mana-a-Mana") for area in games], kids)
        days.start_new_day(party, draft, wish.staying, marker())
        (drop_messages if wish.same_crew else dismiss_crew)(party, draft)
    return _day_of(party)
