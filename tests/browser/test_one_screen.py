"""All of a game's factions in one queue on the host's screen, under real touches."""

from playwright.sync_api import expect

from tests.rig.api import HOST_KEY, MANAS
from tests.rig.browser import PHONE, TABLET, accessibility_faults, scrolls, settled
from tests.rig.moments import fill_hands, halves
from tests.rig.scene import open_table, scene_of


def touch(page, selector):
    """By its place on the screen, where a driver's own scrolling cannot help."""
    button = page.locator(selector)
    expect(button).to_be_in_viewport(ratio=1)
    box = button.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settled(page)


def one_screen(server, room, party, size):
    return open_table(room, server.page_of(HOST_KEY, f"laptop?party={party.id}"), size)


def test_on_a_phone_the_factions_take_turns_with_one_undo_and_one_cone_time(server, room):
    party = server.api.party(5)
    game = halves(party, tie="stars")
    game.do("deal")
    page = one_screen(server, room, party, PHONE)
    touch(page, "#first-call")
    first = scene_of(page)
    assert (first["faction"], scrolls(page), accessibility_faults(page)) == ("Hearts", "", [])
    touch(page, "#pile-moon")
    expect(page.locator("#undo")).to_have_text(f"Undo {first['name']}’s turn")
    touch(page, "#undo")
    assert scene_of(page) == first

    turns = {}
    for mana in MANAS:
        scene = scene_of(page)
        turns[scene["name"]] = (scene["faction"].lower(), [mana])
        touch(page, f"#pile-{mana}")
    assert [faction for faction, _ in turns.values()] == ["hearts", "spades"] * 2 + ["spades"]
    expect(page.locator(".table-hands .table-figure:visible")).to_have_count(5)
    touch(page, "#close-round")
    assert {
        kid["name"]: (kid["faction"], kid["cones"]) for kid in game.view()["kids"].values()
    } == turns
    touch(page, "#undo")
    assert len(game.moves(type="close_round")) == 2


def test_one_tap_passes_both_finger_checks_and_there_is_one_ending(server, room):
    party = server.api.party(4)
    game = halves(party)
    for faction in ("hearts", "spades"):
        fill_hands(game, faction)
    game.play(until=lambda view: len([m for m in view["moves"] if m["type"] == "close_round"]) == 1)
    while moves := [m for m in game.moves() if m["type"] in ("call", "discard", "close_round")]:
        game.do(**moves[0])
    page = one_screen(server, room, party, TABLET)
    touch(page, "#all-here")
    assert game.view()["winners"] == ["hearts", "spades"]
    expect(page.locator(".finale")).to_have_count(1)
    touch(page, "button:has-text('Rematch')")
    expect(page.get_by_text("Deal the cards")).to_be_visible()


def test_side_by_side_is_a_choice_only_where_there_is_room(server, room):
    party = server.api.party(4)
    halves(party).do("deal")
    page = one_screen(server, room, party, PHONE)
    page.locator("#menu").evaluate("menu => { menu.open = true; }")
    choice = page.get_by_text("Tables side by side")
    expect(choice).to_be_hidden()
    page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    choice.tap()
    for faction in ("hearts", "spades"):
        expect(page.frame_locator(f"#frame-{faction}").locator("#first-call")).to_be_visible()
