"""The routes that tie two kids on a card, and whole families at once."""

from flask import Blueprint, Response
from msgspec import Struct

from kiosk.games.people import KidId
from kiosk.party.guests.bonds import BONDS, Bond, set_bond
from kiosk.party.guests.families import join_families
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
    return _join(party_id, [family.split() for family in body(Families).families])


@routes.post("/kids/<kid_id>/siblings")
@allow("host")
def tie_siblings(party_id: str, kid_id: str) -> Response:
    return _join(party_id, [[kid_id, body(Other).kid]])


def _join(party_id: str, groups: list[list[KidId]]) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        join_families(party, draft, groups)
    return done()


@routes.post(BOND)
@allow("host")
def tie(party_id: str, kid_id: str, bond: Bond) -> Response:
    party, other = callers_party(party_id), body(Other).kid
    with party.change() as draft:
        set_bond(party, draft, kid_id, bond, getattr(party.guest(kid_id), bond) | {other})
    return done()


@routes.delete(f"{BOND}/<other>")
@allow("host")
def untie(party_id: str, kid_id: str, bond: Bond, other: str) -> Response:
    party = callers_party(party_id)
    with party.change() as draft:
        set_bond(party, draft, kid_id, bond, getattr(party.guest(kid_id), bond) - {other})
    return done()
