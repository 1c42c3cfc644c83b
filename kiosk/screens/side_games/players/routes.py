"""Carrying on without a player: a bot takes their seat until they are back."""

from flask import Blueprint, Response

from kiosk.refusals import Illegal
from kiosk.screens.side_games.players.company import absence_of
from kiosk.side_games import absence
from kiosk.web.api.games import callers_game
from kiosk.web.http.bodies import done
from kiosk.web.http.guards import allow, caller, not_yours
from kiosk.web.kiosk import kiosk

routes = Blueprint("stand_ins", __name__, url_prefix="/api/games/<game_id>")


@routes.put("/stand-ins/<player>")
@allow("host", "kid", "tablet")
def stand_in(game_id: str, player: str) -> Response:
    party, game = callers_game(game_id)
    with party.change() as draft:
        absence.check_plays(party, game, player)
        if _speaks_of_another(player) and not absence_of(kiosk(), game, player):
            raise Illegal("is_back", "%(name)s is back.", name=party.faces[player].name)
        absence.stand_in(party, draft, game, player)
    return done()


@routes.delete("/stand-ins/<player>")
@allow("host", "kid", "tablet")
def come_back(game_id: str, player: str) -> Response:
    party, game = callers_game(game_id)
    if _speaks_of_another(player):
        raise not_yours()
    with party.change() as draft:
        absence.come_back(party, draft, game, player)
    return done()


@routes.post("/call-off")
@allow("tablet")
def call_off(game_id: str) -> Response:
    party, game = callers_game(game_id)
    with party.change() as draft:
        absence.call_off(party, draft, game)
    return done()


def _speaks_of_another(player: str) -> bool:
    return caller().role == "kid" and caller().seat != player
