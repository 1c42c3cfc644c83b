"""Serves single pictures of the sprite in a party's colours, for the scene's <img> elements.

A <use> is a copy of some twenty shapes, each of which a browser styles, lays out and paints.
"""

import re
from functools import cache

from flask import Blueprint, Response

from kiosk.party.colours import INK, read_colours, stylesheet
from kiosk.refusals import Missing
from kiosk.web.http.guards import needs_no_key
from kiosk.web.render.assets import STATIC
from kiosk.web.visit import Visit

MARGIN = 0.125  # of a picture's width and height, on each side: arms and outlines reach into it

routes = Blueprint("pictures", __name__)


def folder_of_pictures(visit: Visit) -> str:
    colours = "-".join(colour[1:] for colour in visit.settings.colours.values())
    return f"/pictures/{visit.kiosk.assets.build}/{colours}/"


@routes.get("/pictures/<build>/<colours>/<name>.svg")
@needs_no_key
def picture(build: str, colours: str, name: str) -> Response:
    if name not in _drawings():
        raise Missing("no_such_page", "There is no such page.")
    sheet = stylesheet(read_colours([f"#{colour}" for colour in colours.split("-")]))
    drawing = _drawings()[name].replace("currentColor", INK)
    for variable, colour in re.findall(r"(--[\w-]+):(#\w+)", sheet):
        drawing = drawing.replace(f"var({variable})", colour)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(drawing, mimetype="image/svg+xml", headers=headers)


@cache
def _drawings() -> dict[str, str]:
    sprite = (STATIC / "art/art.svg").read_text("utf-8")
    symbols = re.findall(r'<symbol id="(.+?)" viewBox="(.+?)"(.*?)</symbol>', sprite, re.DOTALL)
    return {
        name: f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_with_margin(box)}"{rest}</svg>'
        for name, box, rest in symbols
    }


def _with_margin(box: str) -> str:
    x, y, width, height = map(float, box.split())
    grown = 1 + 2 * MARGIN
    return f"{x - width * MARGIN} {y - height * MARGIN} {width * grown} {height * grown}"
