"""The dragon has reached the cake: one more step is on offer before the game is lost."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.games.mana.commands import HoldDragon
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.pieces import ManaView
from kiosk.games.people import HOST
from kiosk.games.rules import EndGame
from kiosk.party.referee import take, too_late
from kiosk.web.api.games import callers_game
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit

routes = Blueprint("dragon", __name__, url_prefix="/api/games/<game_id>")


class Choice(Struct):
    one_more_step: bool
    at: str


def at_the_cake(visit: Visit, view: ManaView, *, with_buttons: bool = True) -> Part:
    stamp = visit.party.game(view.id).state_as(ManaState).stamp
    return part("show/at_the_cake.html", game=view.id, at=stamp if with_buttons else None)


@routes.post("/dragon")
@allow("host", "table")
def choose(game_id: str) -> Response:
    """The host's own choice, which any table may make: the kids are waiting there."""
    (party, game), choice = callers_game(game_id), body(Choice)
    # The stamp must be of this arrival, or a table could end a game that has gone on since.
    state = game.state
    if not (isinstance(state, ManaState) and state.may_hold_dragon and choice.at == state.stamp):
        raise too_late()
    command = HoldDragon(at=choice.at) if choice.one_more_step else EndGame(at=choice.at)
    take(party, game, HOST, command, command_id=f"dragon.{choice.at}")
    return done()
