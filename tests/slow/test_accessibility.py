"""axe reads whole parties' pages, on large screens and small. None may be too wide for its own."""

import pytest

from tests.rig.api import HOST_KEY, NAMES
from tests.rig.browser import LAPTOP, PHONE, TABLET, accessibility_faults, scrolls, settled
from tests.rig.games import lose_a_round

LONG_NAME = "Maximiliana-Josephine Wolfeschlegelsteinhausen"
UNFOLD = "document.querySelectorAll('.fold').forEach((fold) => { fold.open = true; })"


class Reader:
    """One device, and the faults of all that it has shown."""

    def __init__(self, server, page):
        self.server, self.page, self.faults = server, page, []

    def visits(self, *places):
        for key, path in places:
            self.page.goto(self.server.page_of(key, path))
            if path.startswith("picture"):
                self.page.locator("#picture-save").wait_for()
            self.reads()

    def reads(self):
        settled(self.page)
        self.page.evaluate(UNFOLD)
        too_wide = [("too wide", "")] if "x" in scrolls(self.page) else []
        found = accessibility_faults(self.page) + too_wide
        self.faults += [f"{self.page.title()}: {rule} {html[:160]}" for rule, html in found]


@pytest.mark.parametrize(
    ("size", "theme", "language"), [(LAPTOP, "space", "en"), (PHONE, "dinosaurs", "de")]
)
def test_a_birthday_from_its_questions_to_its_pictures(server, room, size, theme, language):
    party = server.api.party([*NAMES[:11], LONG_NAME], "Ben’s birthday", language=language)
    server.api.ok("PATCH", f"{party.path}/birthday", {"theme": theme})
    kid, at_party = party.kids[1]["key"], f"party={party.id}"
    family = server.api.ok("POST", f"{party.path}/kids/{party.kids[11]['id']}/pass", {})["key"]
    reader, phones = Reader(server, room.device(size)), [(kid, ""), (family, "")]
    host = [(HOST_KEY, f"{path}?{at_party}") for path in ("birthday", "paper", "characters")]
    reader.visits((HOST_KEY, "guests?new"), *host, *phones, (kid, "characters"))

    game = party.game(dragon=2, mages=False)
    screens = [(HOST_KEY, f"laptop?{at_party}"), *phones]
    screens += [(game.keys["board"], "")] if size == LAPTOP else []
    for _step in range(2):
        lose_a_round(game)
        reader.visits(*screens)
    game.do("end_game")
    reader.visits(*screens, (HOST_KEY, f"picture?game={game.id}"), (family, "picture"))
    assert not reader.faults, "\n".join(reader.faults)


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_a_round_at_a_table_and_on_the_one_screen(server, room, size):
    party = server.api.party([*NAMES[:7], LONG_NAME])
    game = party.game(dragon=5, starting_cones=4)
    screens = [(game.keys["tables"]["hearts"], ""), (HOST_KEY, f"laptop?party={party.id}")]
    reader = Reader(server, room.device(size))
    reader.visits(*screens)
    game.do("deal")
    reader.visits(*screens)
    for move in ("place", "close_round", "confirm_hands"):
        game.play(until=lambda view, move=move: move in [each["type"] for each in view["moves"]])
        reader.visits(*screens)
    assert not reader.faults, "\n".join(reader.faults)


def test_the_crews_pages_and_the_doors(server, room):
    party = server.api.party([*NAMES[:7], LONG_NAME], safe_pick_up=True)
    details = {"alert": "Nuts", "contact": "07700 900123", "pick_up": "Gran", "barred": "Rex"}
    party.change(party.kids[0]["id"], details=details)
    game, keys = party.game(), party.now()["keys"]
    job = {"name": "Sam", "job": {"role": "mage", "seat": "sun"}}
    mage = server.api.ok("POST", f"{party.path}/crew", job)["key"]
    game.play_round()

    phone = Reader(server, room.device(PHONE))
    phone.visits((keys["crew"], ""), (mage, ""), (mage, "jobs"), (mage, "pretend"))
    door = ("roll-call", "register", f"pick-up?kid={party.kids[0]['id']}", "pick-up", "")
    phone.visits((keys["join"], ""), *((keys["door"], path) for path in door))
    phone.page.locator(f"[data-kid='{party.kids[0]['id']}']").first.click()
    phone.page.locator(".crowd-card").wait_for()
    phone.reads()
    laptop = Reader(server, room.device(LAPTOP))
    laptop.visits(*((HOST_KEY, f"{path}?party={party.id}") for path in ("crew", "play", "guests")))
    assert not phone.faults + laptop.faults, "\n".join(phone.faults + laptop.faults)
