"""Starting a side game, at the host's desk or in a guest's lobby.

An answer's `page` is where the caller's own screen goes next.
"""

from typing import Annotated, Any

from flask import Blueprint, Response, request
from msgspec import Meta, Struct

from kiosk.party.game import Game
from kiosk.party.guests.guest_list import Newcomer, admit
from kiosk.party.keys.access import viewer_of
from kiosk.party.party import Party
from kiosk.party.rows import GameRow, Key, Lobby, Receipt
from kiosk.side_games import lobbies
from kiosk.side_games.seating import play_again, start_side_game, tablet_key
from kiosk.web.api.games import game_json
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.guards import allow, caller, callers_party, not_yours
from kiosk.web.http.retries import on_retry, repeatable
from kiosk.web.kiosk import kiosk, path_of

MOST_AT_ONCE = 20  # far more than any table seats, so that the rules give the reason

routes = Blueprint("side_tables", __name__, url_prefix="/api")


class Seating(Struct):
    game: str
    players: list[str] = []
    grown_ups: Annotated[list[str], Meta(max_length=MOST_AT_ONCE)] = []  # names
    bots: Annotated[int, Meta(ge=0, le=MOST_AT_ONCE)] = 0
    settings: dict[str, Any] = {}


class Opening(Struct):
    game: str


class Start(Struct):
    settings: dict[str, Any] = {}


class Joining(Struct):
    name: str = ""
    key: str | None = None  # instead of a name: a guest's own


def _started(receipt: Receipt, **_arguments: str) -> Response:
    party = callers_party(receipt.party_id)
    game = party.game(receipt.id_of(GameRow))
    return answer({"id": game.id, "page": _page_of(party, game)}, 201)


def _joined(receipt: Receipt, lobby_id: str) -> Response:
    made = callers_party().keys.get(receipt.id_of(Key))
    return _seated(made or _own_key(body(Joining).key or ""))


@routes.post("/parties/<party_id>/side-games")
@allow("host")
@on_retry(_started)
def start(party_id: str) -> Response:
    party, order = callers_party(party_id), body(Seating)
    newcomers = [Newcomer(name, "here", kind="grown_up") for name in order.grown_ups]
    with party.change() as draft:
        grown_ups = admit(draft, newcomers, party.guests.values())
        players = [*order.players, *(guest.id for guest in grown_ups)]
        game = start_side_game(party, draft, order.game, players, order.settings, bots=order.bots)
    return answer({**game_json(party, game), "page": _page_of(party, game)}, 201)


@routes.post("/games/<game_id>/again")
@allow("host", "kid", "tablet")
@repeatable
def start_again(game_id: str) -> Response:
    party = kiosk().venue.party_of_game(game_id)
    with party.change() as draft:
        old = party.game(game_id)
        viewer_of(party, caller(), old)
        game = play_again(party, draft, old, by_host=caller().role == "host")
    return answer({"id": game.id, "page": _page_of(party, game)}, 201)


@routes.post("/games/<game_id>/tablet")
@allow("host")
@repeatable
def hand_out_tablet(game_id: str) -> Response:
    """Its key sees each player's cards in turn, so no player may ask for it."""
    party = kiosk().venue.party_of_game(game_id)
    with party.change() as draft:
        key = tablet_key(party, draft, party.game(game_id))
    return answer({"key": key.secret})


@routes.post("/lobbies")
@allow("kid")
@on_retry(lambda receipt: _opened(lobbies.find_lobby(callers_party(), receipt.id_of(Lobby))))
def open_lobby() -> Response:
    party, kind = callers_party(), body(Opening).game
    with party.change() as draft:
        lobby = lobbies.open_lobby(party, draft, str(caller().seat), kind)
    return _opened(lobby)


@routes.post("/lobbies/<lobby_id>/players")
@allow("invite")
@on_retry(_joined)
def join(lobby_id: str) -> Response:
    party, joining = callers_party(), body(Joining)
    if lobby_id != caller().seat and lobby_id in party.lobbies:
        raise not_yours()
    key = _own_key(joining.key) if joining.key else None
    if key and caller().seat in party.games:
        game = lobbies.game_of_invite(party, caller(), str(key.seat))
        return answer({"id": key.seat, "key": key.secret, "page": path_of(key, game=game.id)})
    with party.change() as draft:
        lobby = lobbies.find_lobby(party, lobby_id)
        if key:
            lobbies.join(party, draft, lobby, party.guest(str(key.seat)).id)
        else:
            key = lobbies.join_by_name(party, draft, lobby, joining.name)
    return _seated(key)


@routes.post("/lobbies/<lobby_id>/bots")
@allow("kid")
def add_bot(lobby_id: str) -> Response:
    party = callers_party()
    with party.change() as draft:
        lobby = lobbies.find_lobby(party, lobby_id)
        lobbies.check_leads(party, lobby, caller().seat)
        lobbies.add_bot(party, draft, lobby)
    return done()


@routes.delete("/lobbies/<lobby_id>/players/<player>")
@allow("kid")
def free_seat(lobby_id: str, player: str) -> Response:
    party = callers_party()
    with party.change() as draft:
        lobby = lobbies.find_lobby(party, lobby_id)
        if player != caller().seat:
            lobbies.check_leads(party, lobby, caller().seat)
        lobbies.leave(party, draft, lobby, player)
    return done()


@routes.post("/lobbies/<lobby_id>/start")
@allow("kid")
@on_retry(_started)
def start_from_lobby(lobby_id: str) -> Response:
    party, settings = callers_party(), body(Start).settings
    with party.change() as draft:
        lobby = lobbies.find_lobby(party, lobby_id)
        lobbies.check_leads(party, lobby, caller().seat)
        game = lobbies.start(party, draft, lobby, settings)
    return answer({"id": game.id, "page": _page_of(party, game)}, 201)


@routes.delete("/parties/<party_id>/lobbies/<lobby_id>")
@allow("host")
def close_lobby(party_id: str, lobby_id: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        lobbies.close(party, draft, lobbies.find_lobby(party, lobby_id))
    return done()


def _opened(lobby: Lobby) -> Response:
    invite = callers_party().key("invite", lobby.id)
    return answer({"id": lobby.id, "invite": invite and invite.secret}, 201)


def _own_key(secret: str) -> Key:
    key = kiosk().identify(secret, request.environ, 1)
    if (key.role, key.party_id) != ("kid", caller().party_id):
        raise not_yours()
    return key


def _seated(key: Key) -> Response:
    return answer({"id": key.seat, "key": key.secret, "page": path_of(key, "side-games")}, 201)


def _page_of(party: Party, game: Game) -> str:
    key = caller()
    if key.role == "host":
        return path_of(key, "side-games", party=party.id, table=game.id)
    return path_of(key, game=game.id if key.role == "kid" else None)
