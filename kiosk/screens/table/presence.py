"""A game master says that a kid steps out, or is back."""

from typing import Literal

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.care.letting_in import check_is_current
from kiosk.games.people import Presence
from kiosk.party.keys.access import viewer_of
from kiosk.party.presence import set_presence
from kiosk.web.api.games import callers_game
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, caller, not_yours
from kiosk.web.markers import SecondsAgo, marker

routes = Blueprint("table", __name__)


class AtTable(Struct):
    presence: Literal["here", "break", "gone"]
    was: Presence | None = None  # what the game master saw
    seconds_ago: SecondsAgo = 0


@routes.patch("/api/games/<game_id>/kids/<kid_id>")
@allow("table", "host")
def come_or_go(game_id: str, kid_id: str) -> Response:
    """A table says this of its own kids, and learns nothing of the guest list."""
    party, game = callers_game(game_id)
    change, viewer = body(AtTable), viewer_of(party, caller(), game)
    by = marker(change.seconds_ago)._replace(role="table")  # also on the host's one screen
    with party.change() as draft:
        rules, state = game.rules, game.state
        kids = rules.kids(state) if viewer.role == "host" else rules.in_charge_of(state, viewer)
        if kid_id not in kids or party.is_superseded(game):
            raise not_yours()
        kid = party.guest(kid_id)
        check_is_current(party, kid, change.was, change.presence, by)
        set_presence(party, draft, kid, change.presence, by=by)
    return done()
