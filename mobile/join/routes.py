"""What a parent's phone may ask. No answer holds a name that was not typed."""

from contextlib import suppress

from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.care import joining
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.rows import Key, Receipt
from kiosk.refusals import Unknown
from kiosk.web.http.bodies import LARGEST_COMMAND_BYTES, answer, body, done
from kiosk.web.http.fragments import fragment
from kiosk.web.http.guards import allow, caller, callers_party
from kiosk.web.http.retries import on_retry
from kiosk.web.kiosk import kiosk
from kiosk.web.render.parts import part
from mobile.join.matches import discreet_names

routes = Blueprint("join", __name__, url_prefix="/api")


class Search(Struct):
    name: str
    place: int = 0  # among the names that this page has looked up


class Family(Struct):
    kids: dict[str, joining.Claim] = {}  # by their place on the page
    link: str = ""  # the key that this phone got earlier, if it remembers one


@routes.before_request
def keep_it_small() -> None:
    request.max_content_length = LARGEST_COMMAND_BYTES


@routes.post("/following/search")
@allow("join", "follower")
def search() -> Response:
    asked = body(Search)
    typed = checked_name(asked.name)
    kids = joining.look_up(callers_party(), typed, _address())
    names = discreet_names([kid.name for kid in kids], typed)
    matches = [(kid.id, name, kid.look) for kid, name in zip(kids, names, strict=True)]
    found = part("join/found.html", typed=typed, place=asked.place, matches=matches)
    return fragment(lambda _visit: found)


def _followed(receipt: Receipt) -> Response:
    key = callers_party().keys.get(receipt.id_of(Key))
    return answer({"key": key.secret}, 201) if key else done()


@routes.post("/following")
@allow("join", "follower")
@on_retry(_followed)
def follow() -> Response:
    family = body(Family)
    claims = [*family.kids.values()]
    link = caller() if caller().role == "follower" else _remembered(family.link)
    return answer({"key": joining.follow(callers_party(), claims, _address(), link).secret}, 201)


@routes.delete("/following/<kid_id>")
@allow("follower")
def stop_following(kid_id: str) -> Response:
    joining.stop_following(callers_party(), caller(), kid_id)
    return done()


@routes.delete("/following/requests/<arrival_id>")
@allow("follower")
def withdraw(arrival_id: str) -> Response:
    joining.withdraw(callers_party(), caller(), arrival_id)
    return done()


def _remembered(secret: str) -> Key | None:
    with suppress(Unknown):
        key = kiosk().venue.key(secret)
        if key.role == "follower" and key.party_id == caller().party_id:
            return key
    return None


def _address() -> str:
    return request.remote_addr or ""
