"""Games: starting one, looking at it, and sending it a command."""

from typing import Any

from flask import Blueprint, Response, request

from kiosk.party.game import Game
from kiosk.party.keys.access import viewer_of
from kiosk.party.party import Party
from kiosk.party.referee import take_from
from kiosk.party.rows import GameRow, Receipt
from kiosk.party.starting import start_game, station_keys
from kiosk.web.http.bodies import LARGEST_COMMAND_BYTES, answer, sent
from kiosk.web.http.guards import EVERY_ROLE, allow, caller, callers_party
from kiosk.web.http.retries import on_retry
from kiosk.web.kiosk import kiosk

routes = Blueprint("games", __name__, url_prefix="/api")


def _started(receipt: Receipt, party_id: str) -> Response:
    party = callers_party(party_id)
    return answer(game_json(party, party.game(receipt.id_of(GameRow))), 201)


@routes.post("/parties/<party_id>/games")
@allow("host")
@on_retry(_started)
def start(party_id: str) -> Response:
    party, order = callers_party(party_id), sent()
    with party.change() as draft:
        game = start_game(party, draft, order)
    return answer(game_json(party, game), 201)


@routes.get("/games/<game_id>")
@allow(*EVERY_ROLE)
def look(game_id: str) -> Response:
    return _callers_view(*callers_game(game_id))


@routes.post("/games/<game_id>/commands")
@allow(*EVERY_ROLE)
@on_retry(lambda _receipt, game_id: look(game_id))
def command(game_id: str) -> Response:
    request.max_content_length = LARGEST_COMMAND_BYTES
    party, game = callers_game(game_id)
    take_from(party, game, caller(), sent())
    return _callers_view(party, game)


def game_json(party: Party, game: Game) -> dict[str, object]:
    keys: dict[str, Any] = {}
    for key in station_keys(party, game):
        if key.seat:
            keys.setdefault(f"{key.role}s", {})[key.seat] = key.secret
        else:
            keys[key.role] = key.secret
    return {"id": game.id, "area": party.games[game.id].area_id, "keys": keys}


def callers_game(game_id: str) -> tuple[Party, Game]:
    party = kiosk().venue.party_of_game(game_id)
    game = party.game(game_id)
    viewer_of(party, caller(), game)
    return party, game


def _callers_view(party: Party, game: Game) -> Response:
    return answer(party.with_version(game, party.view(game, viewer_of(party, caller(), game))))
