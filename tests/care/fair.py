"""A school fair with safe pick-up, as its door sees it."""

from kiosk.care.joining import requests_of
from tests.rig.reading import words_in

ADA = {
    "full_name": "Ada Featherstone",
    "age": 7,
    "group": "Pines",
    "alert": "NUTS - EpiPen",
    "contact": "Mum 07700 900123",
    "pick_up": "Mum only - NOT dad",
    "barred": None,
}


class Fair:
    """Ada and Leo are siblings. They and Zoë are here, and Tom is expected."""

    def __init__(self, api):
        self.api = api
        self.party = party = api.party(["Ada", "Leo", "Zoë"])
        self.ada, self.leo, self.zoe = party.ids()
        self.tom = party.add("Tom", "expected")["id"]
        self.key = party.keys["door"]
        party.change(self.ada, siblings=[self.leo], details=ADA)
        api.ok("PATCH", party.path, {"safe_pick_up": True})

    def door(self, method, path, body=None, **options):
        return self.api.call(method, f"{self.party.path}/{path}", body, key=self.key, **options)

    def pass_of(self, kid):
        return self.door("POST", f"kids/{kid}/pass", {}).json()

    def collect(self, *kids, **proof):
        return self.door("POST", "pick-ups", {"kids": kids, **proof})

    def card(self, kid, query=""):
        return self.door("GET", f"kids/{kid}/card{query}").json()["html"]

    def reads(self, page, key=None):
        return words_in(self.api.call("GET", f"/k/{key or self.key}/{page}", key=None).text)

    def register(self):
        return self.door("GET", "register").json()["entries"]

    def presences(self):
        return {kid["name"]: kid["presence"] for kid in self.party.now()["kids"]}

    def lets_in(self, laptop, link):
        """The door agrees to all that this phone has asked for at the sign."""
        for arrival in requests_of(laptop.venue.party(self.party.id), laptop.venue.key(link)):
            assert self.door("POST", f"arrivals/{arrival.id}", {}).ok
        return link

    def undoes(self, laptop, *kids):
        marks = laptop.venue.party(self.party.id).last_marks
        return self.door("POST", "undo", {"entries": [marks[kid].id for kid in kids]})
