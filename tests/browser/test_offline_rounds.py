"""One set of rules: whatever a table plays with no network, it shows what the laptop decides."""

import sys
from random import Random

import pytest

from kiosk.web.render import words
from tests.rig.api import MANAS
from tests.rig.browser import settled
from tests.rig.moments import halves
from tests.rig.scene import (
    button_for,
    come_back,
    go_offline,
    open_table,
    scene_of,
    tap_hastily,
    waiting_taps,
)
from tests.rig.server import Server

GAMES = [
    {"tie": "stars"},
    {"dragon": 6, "piles": "consecutive", "auto_call": False},
    {"tie": "stars", "kid_cards": "real", "table_cards": "real"},
    {"kid_cards": "real", "mages": False},
    {"tie": "stars", "table_cards": "real"},
]
WEIGHTS = {"place": 3, "discard": 9, "no_show": 1, "undo": 3, "call": 3, "claim": 3}


@pytest.fixture
def server(tmp_path, seed):
    """Its shuffles are seeded too."""
    shuffling = f"import random, kiosk.party.referee as it; it._rng = random.Random({seed})"
    program = (sys.executable, "-c", f"{shuffling}; from kiosk.cli import main; main()")
    server = Server(tmp_path, program=program).start()
    yield server
    server.stop()
    assert "Traceback" not in server.output


def gist(command):
    """A page names the card where a program gives a stamp, and its Undo always keeps asides."""
    ignored = ("at", "saw", "past_asides")
    return str(sorted(item for item in command.items() if item[0] not in ignored))


def assert_shows(scene, view):
    """The view is Python's own account of the table, which the page's script never sees."""
    panel, names = view["panels"]["hearts"], view["kids"]
    offered = {gist(move) for move in view["moves"] if move["type"] != "close_round"}
    assert {gist(each) for each in scene["commands"] if each["type"] != "close_round"} == offered
    if panel["phase"] in ("dealt", "cones"):
        assert scene["left"] is None
        return
    called, hint = view["tables"]["hearts"]["called"] or {}, panel.get("hint")
    assert scene["card"] == (words.card(called["rank"], "hearts") if called else None)
    assert scene["name"] == (names[called["kid"]]["name"] if called.get("kid") else None)
    assert scene["hint"] == (hint and f"{hint['face']['name']} needs {hint['mana'].title()}")
    assert scene["left"] == f"{panel['cards_left']} left"
    stars = view["dragon"]["has"] if view["dragon"] else panel.get("stars")
    assert scene["stars"] == (None if stars is None else str(stars))
    for pile in panel["piles"] if scene["piles"] else ():
        shown, helps = scene["piles"][pile["mana"]], hint and hint["mana"] == pile["mana"]
        assert shown["cards"] == pile["cards"][::-1]
        snug = [
            end for end in ("high", "low") for key in shown["keys"] if end in key and "snug" in key
        ]
        assert sorted(snug) == sorted(pile.get("snug", []))
        wanted = "cheering" if pile.get("lacked") or helps else "calm"
        assert shown["mood"] == ("asleep" if pile.get("why_not") else wanted)
        reason = {"between": "never between", "not_next": "very next"}.get(pile.get("why_not"), "")
        assert reason in " ".join(shown["buttons"])


def taps_at_random(page, kids, rng):
    commands = [each for each in scene_of(page)["commands"] if "saw" in each]
    commands.sort(key=lambda each: kids.index(each.get("kid", kids[0])))  # ids are random
    [command] = rng.choices(commands, [WEIGHTS[each["type"]] for each in commands])
    tap_hastily(page, button_for(command))


def disturb(game, party, rng):
    """Between two drops, with the laptop in reach."""
    kid = rng.choice(party.ids(9))
    if rng.random() < 0.5:
        game.do("set_cones", table="hearts", kid=kid, cones=rng.sample(MANAS, rng.choice([3, 5])))
    else:
        for presence in ("break", "here")[: rng.choice([1, 2])]:
            party.change(kid, presence=presence)


@pytest.mark.parametrize("seed", [0])
def test_after_any_offline_taps_and_undos_the_scene_is_the_laptops(server, room, wifi, seed):
    """tests/slow/ plays more seeds, and every kind of game."""
    play_offline_at_random(server, room, wifi, seed)


def play_offline_at_random(server, room, wifi, seed):
    rng, party = Random(seed), server.api.party(18)
    game = halves(party, **GAMES[seed % len(GAMES)])
    key = game.keys["tables"]["hearts"]
    for kid in party.ids(9):
        game.do(
            "set_cones", table="hearts", kid=kid, cones=rng.sample(MANAS, rng.choice([2, 4, 5, 5]))
        )
    game.do("deal")
    page = open_table(room, f"{wifi.url}/k/{key}")

    for is_judged_at_once in (True, False, True):
        go_offline(page, wifi)
        for _ in range(12):
            taps_at_random(page, party.ids(), rng)
            if is_judged_at_once:  # by another way, so that each tap is compared, and comes twice
                assert_shows(scene_of(page), game.do(**waiting_taps(page)[-1], key=key))
        offline = scene_of(page)
        come_back(page, wifi)
        assert waiting_taps(page) == []
        assert page.locator(".outbox-refusals .notice").count() == 0
        assert_shows(offline, game.view(key))
        page.reload()
        settled(page)
        if offline["left"]:  # else the laptop's cone time has taken the tablet's place
            assert {**scene_of(page), "commands": 0} == {**offline, "commands": 0}
        disturb(game, party, rng)
        page.reload()
        settled(page)
        assert_shows(scene_of(page), game.view(key))
