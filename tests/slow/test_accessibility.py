"""axe reads a birthday's pages, on a laptop and on a phone. Nothing may be too wide for either."""

import pytest

from tests.rig.api import HOST_KEY, NAMES
from tests.rig.browser import LAPTOP, PHONE, accessibility_faults, scrolls, settled
from tests.rig.games import lose_a_round

LONG_NAME = "Maximiliana-Josephine Wolfeschlegelsteinhausen"


@pytest.mark.parametrize(
    ("size", "theme", "language"), [(LAPTOP, "space", "en"), (PHONE, "dinosaurs", "de")]
)
def test_a_birthday_has_no_faults_from_its_questions_to_its_pictures(
    server, room, size, theme, language
):
    party = server.api.party([*NAMES[:11], LONG_NAME], "Ben’s birthday", language=language)
    server.api.ok("PATCH", f"{party.path}/birthday", {"theme": theme})
    kid, at_party = party.kids[1]["key"], f"party={party.id}"
    family = server.api.ok("POST", f"{party.path}/kids/{party.kids[11]['id']}/pass", {})["key"]
    page, faults = room.device(size), {}

    def reads(moment, *places):
        for key, path in places:
            page.goto(server.page_of(key, path))
            settled(page)
            if path.startswith("picture"):
                page.locator("#picture-save").wait_for()
            page.evaluate("document.querySelectorAll('.fold').forEach((f) => { f.open = true; })")
            too_wide = [("too wide", "")] if "x" in scrolls(page) else []
            if found := accessibility_faults(page) + too_wide:
                faults[moment, page.title()] = found

    phones, one_screen = [(kid, ""), (family, "")], (HOST_KEY, f"laptop?{at_party}")
    host = [(HOST_KEY, f"{path}?{at_party}") for path in ("birthday", "paper", "characters")]
    reads("before", (HOST_KEY, "guests?new"), *host, *phones, (kid, "characters"))
    game = party.game(dragon=2, mages=False)
    screens = [one_screen, (game.keys["tables"]["hearts"], ""), *phones]
    screens += [(game.keys["board"], "")] if size == LAPTOP else []
    lose_a_round(game)
    reads("between rounds", *screens)
    lose_a_round(game)
    reads("at the cake", *screens)
    game.do("end_game")
    reads("over", *screens, (HOST_KEY, f"picture?game={game.id}"), (family, "picture"))
    assert faults == {}
