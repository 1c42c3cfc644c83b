"""Announcing a line, taking it down, and giving a kid the party hat."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.games.people import KidId
from kiosk.party import announcements
from kiosk.party.guests.guest_list import honour
from kiosk.party.rows import Hearers
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, callers_party

routes = Blueprint("show", __name__, url_prefix="/api/parties/<party_id>")


class Line(Struct):
    text: str
    to: tuple[Hearers, ...] = announcements.HEARERS
    pause: bool = False


class Honour(Struct):
    kid: KidId
    honoured: bool = True


@routes.put("/announcement")
@allow("host")
def announce(party_id: str) -> Response:
    party, line = callers_party(party_id), body(Line)
    announcements.announce(party, line.text, line.to, pause=line.pause)
    return done()


@routes.delete("/announcement")
@allow("host")
def take_down(party_id: str) -> Response:
    announcements.take_down(callers_party(party_id))
    return done()


@routes.post("/guests-of-honour")
@allow("host")
def honour_guest(party_id: str) -> Response:
    party, wish = callers_party(party_id), body(Honour)
    with party.change() as draft:
        honour(draft, party.guest(wish.kid), wish.honoured)
    return done()
