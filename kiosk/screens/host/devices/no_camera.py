"""The address that a TV can type, and the routes by which it is given a station."""

from flask import Blueprint, Response, request
from msgspec import Struct

from kiosk.party.keys.pairing import MoveToHttps
from kiosk.party.rows import Key
from kiosk.refusals import Missing, Unknown
from kiosk.screens.host.devices.network import in_language
from kiosk.web.frame import render_keyless_page
from kiosk.web.http.bodies import answer, body, done
from kiosk.web.http.guards import allow, is_private, needs_no_key, request_language
from kiosk.web.kiosk import SECURE_PATH, kiosk, path_of
from kiosk.web.render.language import gettext, speaking
from kiosk.web.render.parts import Screen, part

routes = Blueprint("no_camera", __name__)


class Asking(Struct):
    secret: str


class Giving(Struct):
    digits: str
    key: str


@routes.get("/")
@needs_no_key
def show_digits() -> str:
    is_laptop = not kiosk().reach.is_other_device(request.remote_addr)
    with speaking(request_language()):
        page = part("devices/digits.html", is_laptop=is_laptop)
        screen = Screen(gettext("Hello!"), page, ("devices/welcome.css",), ("devices/pairing.js",))
        return render_keyless_page(kiosk(), screen, here=in_language)


@routes.post("/api/pairing/ask")
@needs_no_key
def ask() -> Response:
    secret, address = body(Asking).secret, request.remote_addr or ""
    found = kiosk().pairing.ask(secret, address, privately=is_private())
    if isinstance(found, MoveToHttps):
        return answer({"link": SECURE_PATH})
    return answer({"link": path_of(found)} if isinstance(found, Key) else {"digits": found})


@routes.post("/api/pairing/give")
@allow("host")
def give() -> Response:
    giving = body(Giving)
    try:
        key = kiosk().venue.key(giving.key)
    except Unknown:
        raise Missing("no_such_key", "There is no such link to give.") from None
    kiosk().pairing.give(giving.digits, key)
    return done()
