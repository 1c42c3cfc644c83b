"""Whole rounds and games with no network."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline_rounds import GAMES, play_offline_at_random, server  # noqa: F401
from tests.rig.api import HOST_KEY, MANAS
from tests.rig.browser import settled
from tests.rig.game_masters import play_the_round_out
from tests.rig.moments import halves
from tests.rig.scene import button_for, go_offline, open_table, scene_of, tap_hastily, waiting_taps


@pytest.mark.parametrize("seed", range(1, len(GAMES)))
def test_after_any_offline_taps_the_scene_is_the_laptops(server, room, wifi, seed):  # noqa: F811
    play_offline_at_random(server, room, wifi, seed)


def snug_cards(taps, top):
    """From the taps alone. An ace is 1 at the low end, and follows the top card at the high."""
    piles, snug = {mana: [] for mana in MANAS}, 0
    for tap in taps:
        pile, card, is_high = piles[tap["mana"]], tap["saw"]["card"], tap["end"] == "high"
        if pile:
            low, high = (pile[-1], card) if is_high else (card, pile[0])
            snug += (top + 1 if high == 1 else high) - low == 1
        pile.insert(len(pile) if is_high else 0, card)
    return snug


@pytest.mark.parametrize("seed", [0])
def test_a_whole_game_with_no_network_in_any_round(server, room, wifi, seed):  # noqa: F811
    party = server.api.party(10)
    game = halves(party, tie="stars", starting_cones=2)
    view = game.view()
    cones = {kid: set(entry["cones"]) for kid, entry in view["kids"].items()}
    stars = Counter()
    tables = {
        name: open_table(room, f"{wifi.url}/k/{key}") for name, key in game.keys["tables"].items()
    }

    while view["status"] != "over":
        game.do("deal")
        for page in tables.values():
            page.locator("#first-call").wait_for()
            page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        for page in tables.values():
            go_offline(page, wifi)
        version = game.view()["version"]
        play_the_round_out(*tables.values())
        assert game.view()["version"] == version

        for faction, page in tables.items():
            places = [tap for tap in waiting_taps(page) if tap["type"] == "place"]
            stars[faction] += snug_cards(places, top=5)
            for mana in MANAS:
                earners = [tap["saw"]["kid"] for tap in places if tap["mana"] == mana]
                names = [view["kids"][kid]["name"] for kid in earners]
                expect(page.locator(f".table-earned .mana-{mana} li")).to_have_text(names)
                for kid in earners:
                    cones[kid].add(mana)
        wifi.come_back()
        for page in tables.values():
            page.locator("#close-round").wait_for()
        play_the_round_out(*tables.values())

        # These game masters take only cones that a kid needs, so there is no spare to give.
        view = game.view()
        assert {kid: set(entry["cones"]) for kid, entry in view["kids"].items()} == cones
        assert view["stars"] == {faction: stars[faction] for faction in tables}
    assert view["winners"]
    assert stars.total() > 0
    assert [page.locator(".outbox-refusals .notice").count() for page in tables.values()] == [0, 0]


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_in_one_queue_undo_walks_back_through_every_tap(server, room, seed):  # noqa: F811
    rng, party = Random(seed), server.api.party(11)
    party.game(4, **GAMES[seed]).do("deal")
    page = open_table(room, server.page_of(HOST_KEY, "laptop"))
    scenes = []
    while (scene := scene_of(page))["left"] or not scenes:
        scenes.append(scene)
        commands = [each for each in scene["commands"] if each["type"] != "undo"]
        tap_hastily(page, button_for(rng.choice(commands)))
    assert len({scene["faction"] for scene in scenes[1:]}) == 4
    for earlier in reversed(scenes):
        tap_hastily(page, "#undo")
        assert scene_of(page) == earlier
    settled(page)
    assert (scene_of(page), page.locator(".outbox-refusals .notice").count()) == (scenes[0], 0)
