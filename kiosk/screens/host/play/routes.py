"""The time by which the host wants to finish, what a board shows, and the end of a practice."""

import time

from flask import Blueprint, Response
from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.mana.state import ManaState
from kiosk.main_game import house_rules
from kiosk.main_game.clock import read_time_of_day
from kiosk.party.rows import BoardCue
from kiosk.party.time_zones import zone_of
from kiosk.refusals import Illegal
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, caller, callers_party, not_yours

routes = Blueprint("play", __name__)


class FinishBy(Struct):
    time: str  # empty for none


class Practice(Struct):
    game: str


@routes.put("/api/parties/<party_id>/finish-by")
@allow("host")
def set_finish_by(party_id: str) -> Response:
    """The time is read by this laptop's clock, whichever device it was typed on."""
    party, text = callers_party(party_id), body(FinishBy).time
    moment = read_time_of_day(text, time.time(), zone_of(party)) if text else None
    with party.change() as draft:
        draft.party = replace(draft.party, settings=replace(party.settings, finish_by=moment))
    return done()


@routes.put("/api/parties/<party_id>/areas/<area_id>/board")
@allow("host")
def cue_board(party_id: str, area_id: str) -> Response:
    party, cue = callers_party(party_id), body(BoardCue)
    with party.change() as draft:
        draft.put(replace(party.area(area_id), cue=cue))
    return done()


@routes.post("/api/parties/<party_id>/real-game")
@allow("host", "table")
def start_real_game(party_id: str) -> Response:
    """A table may, once every table of its area has finished the practice."""
    party, key, game_id = callers_party(party_id), caller(), body(Practice).game
    with party.change() as draft:
        if row := party.games.get(game_id):  # else another table was quicker
            if party.areas[row.area_id].side_table or key.area_id not in (None, row.area_id):
                raise not_yours()
            practice = party.game(game_id)
            if key.role == "table" and not practice.state_as(ManaState).has_practised:
                raise Illegal("round_open", "Every table must finish the practice first.")
            house_rules.start_real_game(party, draft, practice)
    return done()
