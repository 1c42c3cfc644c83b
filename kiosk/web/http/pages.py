"""The routes that every page needs: /k/KEY, the static files and the party's colours."""

import gzip

from flask import Blueprint, Response, current_app, request

from kiosk.party.colours import read_colours, stylesheet
from kiosk.party.rows import new_secret
from kiosk.web.frame import render_page
from kiosk.web.http.bodies import answer
from kiosk.web.http.device_language import in_its_language, remember_choice
from kiosk.web.http.guards import EVERY_ROLE, allow, caller, hosts_device, needs_no_key
from kiosk.web.http.secure import secure_page
from kiosk.web.kiosk import DEVICE_COOKIE, SECURE_PATH, kiosk
from kiosk.web.pin_guard import note_use
from kiosk.web.render.language import speaking
from kiosk.web.screens import Screens
from kiosk.web.visit import Visit

A_YEAR = 365 * 24 * 3600

routes = Blueprint("pages", __name__)


def this_visit(page: str = "") -> Visit:
    return in_its_language(Visit(kiosk(), caller(), page, request.args.to_dict(), hosts_device()))


@routes.get("/k/<key>", strict_slashes=False)
@routes.get("/k/<key>/<path:page>")
@allow(*EVERY_ROLE)
def page(key: str, page: str = "") -> Response:
    screens: Screens = current_app.extensions["screens"]
    visit = screens.forwarded(this_visit(page))
    note_use(visit)
    with speaking(visit.language):
        response = Response(render_page(visit, screens.render(visit)), mimetype="text/html")
    if visit.key.role == "table" and request.accept_encodings.quality("gzip"):
        # Its page holds every card and kid of a round, which pack to an eighth.
        response.set_data(gzip.compress(response.get_data(), compresslevel=4))
        response.content_encoding = "gzip"
    remember_choice(visit, response)
    if visit.key.role == "host" and not visit.hosts_device:
        response.set_cookie(DEVICE_COOKIE, new_secret(), A_YEAR, samesite="Lax", httponly=True)
    return response


@routes.get(SECURE_PATH)
@needs_no_key
def secure() -> str:
    return secure_page()


@routes.get("/static/<build>/<path:name>")
@needs_no_key
def static_file(build: str, name: str) -> Response:
    return kiosk().assets.serve(build, name)


@routes.get("/colours/<colours>.css")
@needs_no_key
def colours(colours: str) -> Response:
    pairs = (each.partition("_") for each in colours.split("-"))
    sheet = stylesheet(read_colours({mana: f"#{colour}" for mana, _, colour in pairs}))
    return Response(sheet, mimetype="text/css", headers={"Cache-Control": "max-age=3600"})


@routes.get("/healthz")
@needs_no_key
def health() -> Response:
    return answer({"ok": True})
