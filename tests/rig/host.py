"""A host who reads their pages and presses their buttons, with no browser."""

import html
import json
import re
from io import BytesIO

from openpyxl import load_workbook

from tests.rig.api import HOST_KEY, Game
from tests.rig.reading import words_in

BUTTON = re.compile(r"<button([^>]*)>(.*?)</button>", re.DOTALL)
ATTRIBUTE = re.compile(r"""([\w-]+)=(["'])(.*?)\2""", re.DOTALL)


class Host:
    def __init__(self, laptop):
        self.laptop = laptop
        self.api = laptop.api

    @property
    def party(self):
        return self.laptop.venue.newest_party()

    def reads(self, page):
        return words_in(self.laptop.page(HOST_KEY, page))

    def downloads(self, file, sheet=None):
        """The rows of a workbook's sheet, each by its headings."""
        book = load_workbook(BytesIO(self.api.call("GET", f"/k/{HOST_KEY}/{file}").content))
        headings, *rows = (book[sheet] if sheet else book.active).values
        return [dict(zip(headings, row, strict=True)) for row in rows]

    def presses(self, page, label, nth=0, **fields):
        """Sends what that button would, with the `fields` of its form."""
        found = BUTTON.findall(self.laptop.page(HOST_KEY, page))
        tag = [tag for tag, inside in found if words_in(inside) == label][nth]
        button = {name: html.unescape(value) for name, _, value in ATTRIBUTE.findall(tag)}
        if "data-move" in button:
            return self.games()[-1].send(json.loads(button["data-command"]))
        sent = {**json.loads(button.get("data-body", "{}")), **fields}
        return self.api.call(*button["data-api"].split(), sent)

    def asks(self, method, route, **sent):
        return self.api.call(method, f"/api/parties/{self.party.id}/{route}", sent)

    def draws(self, **sent):
        response = self.asks("POST", "lineup", **sent)
        assert response.ok, response.text
        return self.games()[-1]

    def games(self):
        """Oldest first."""
        rows = self.party.games.values()
        return [Game(self.api, {"id": row.id, "area": row.area_id, "keys": {}}) for row in rows]


def factions_of(game):
    factions = {}
    for kid, entry in game.view()["kids"].items():
        factions.setdefault(entry["faction"], set()).add(kid)
    return factions
