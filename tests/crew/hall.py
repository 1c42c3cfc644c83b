"""A party with a game, whose crew joins as programs do."""

from tests.rig.moments import halves

DOOR = {"role": "door"}


def table(faction):
    return {"role": "table", "seat": faction}


def mage(mana):
    return {"role": "mage", "seat": mana}


class Hall:
    """Ada and Ben play hearts, and Chloé and Dario spades."""

    def __init__(self, api, **settings):
        self.api = api
        self.party = api.party(4)
        self.game = halves(self.party, **settings)
        self.code = self.party.keys["crew"]
        self.path = self.party.path

    def asks(self, name, job, **options):
        body = {"name": name, "job": job}
        return self.api.call("POST", f"{self.path}/crew", body, **{"key": self.code, **options})

    def joins(self, name, job, **options):
        response = self.asks(name, job, **options)
        assert response.status_code == 201, response.text
        return response.json()

    def moves(self, volunteer, job):
        self.api.ok("PATCH", f"{self.path}/crew/{volunteer['id']}", {"job": job})

    def calls(self, key, needs, **more):
        return self.api.call("POST", f"{self.path}/help", {"needs": needs, **more}, key=key)

    def crew(self):
        return {each["name"]: each for each in self.api.ok("GET", f"{self.path}/crew")["crew"]}
