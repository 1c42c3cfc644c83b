"""Answering a birthday's questions, and Play."""

from typing import Literal

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.games.characters import Theme
from kiosk.games.people import KidId
from kiosk.main_game.birthday import answers
from kiosk.party.characters import set_theme
from kiosk.party.rows import Ages, Birthday, GrownUps
from kiosk.screens.host.birthday import set_up
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, callers_party

routes = Blueprint("birthday", __name__, url_prefix="/api/parties/<party_id>/birthday")


class Answers(Struct):
    ages: Ages | None = None
    grown_ups: GrownUps | None = None
    honoured: list[KidId] | None = None
    theme: Theme | None = None


class Play(Struct):
    on: Literal["one_screen", "tablets"] = "one_screen"


@routes.patch("")
@allow("host")
def answer(party_id: str) -> Response:
    party, sent = callers_party(party_id), body(Answers)
    with party.change() as draft:
        old = answers(party)
        birthday = Birthday(sent.ages or old.ages, sent.grown_ups or old.grown_ups)
        honoured = set_up.guests_of_honour(party) if sent.honoured is None else sent.honoured
        set_up.answer(party, draft, birthday, honoured)
        set_theme(party, draft, sent.theme or party.row.theme)
    return done()


@routes.post("/play")
@allow("host")
def play(party_id: str) -> Response:
    """Tablets are scanned before the deal."""
    party, deals = callers_party(party_id), body(Play).on == "one_screen"
    with party.change() as draft:
        set_up.play(party, draft, deals=deals)
    return done()
