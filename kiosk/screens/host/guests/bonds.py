"""The routes that tie kids: on a kid's card, and whole families at once."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.games.people import KidId
from kiosk.party.guests import bonds
from kiosk.party.guests.guest_list import BONDS, Bond
from kiosk.web.http.bodies import body, done
from kiosk.web.http.guards import allow, callers_party

BOND = f"/kids/<kid_id>/<any({', '.join(BONDS)}):bond>"

routes = Blueprint("bonds", __name__, url_prefix="/api/parties/<party_id>")


class Other(Struct):
    kid: KidId


class Families(Struct):
    families: list[str] = []  # each has its kids' ids, with spaces between


@routes.post("/families")
@allow("host")
def tie_families(party_id: str) -> Response:
    party, families = callers_party(party_id), body(Families).families
    with party.change() as draft:
        bonds.tie_families(party, draft, map(str.split, families))
    return done()


@routes.post(BOND)
@allow("host")
def tie(party_id: str, kid_id: str, bond: Bond) -> Response:
    party, other = callers_party(party_id), body(Other).kid
    with party.change() as draft:
        bonds.tie(party, draft, party.guest(kid_id), bond, other)
    return done()


@routes.delete(f"{BOND}/<other>")
@allow("host")
def untie(party_id: str, kid_id: str, bond: Bond, other: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        bonds.untie(party, draft, party.guest(kid_id), bond, other)
    return done()
