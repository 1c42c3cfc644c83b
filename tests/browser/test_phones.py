from playwright.sync_api import expect

from tests.rig.browser import PHONE, accessibility_faults, scrolls, settled, tap
from tests.rig.moments import call_up, close_round, family_link, halves, plays, win

NAMES = ["Maximiliane-Friederike von Hohenzollerns", "محمد", "王小明", "<b>Ada"]
MOST_BYTES_FOR_A_KID = 200_000
BYTES_LOADED = """() => document.fonts.ready.then(() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((bytes, entry) => bytes + entry.transferSize, 0))"""


def test_a_kids_phone_follows_a_game_and_its_card_can_be_held_up(server, room):
    party = server.api.party(NAMES)
    kid = party.kids[0]
    phone = room.open(server.page_of(kid["key"]), PHONE)
    news = phone.locator("main").get_by_role("status")
    expect(news).to_have_text("Welcome!")
    game = halves(party)
    game.do("deal")
    card = phone.locator(".scene .card")
    assert card.bounding_box()["height"] >= PHONE[1] * 2 / 3
    assert 50_000 < phone.evaluate(BYTES_LOADED) <= MOST_BYTES_FOR_A_KID

    phone.get_by_role("checkbox").click()
    call_up(game, kid["id"])
    expect(news).to_contain_text("Your turn!")
    assert card.bounding_box()["height"] > PHONE[1] * 0.9
    phone.keyboard.press("Space")
    assert card.bounding_box()["height"] < PHONE[1] * 0.8
    assert (accessibility_faults(phone), scrolls(phone)) == ([], "")

    plays(game, kid["id"], "moon")
    expect(news).to_have_text("Go to the moon mage!")
    win(game, "hearts")
    expect(news).to_have_text("You won!")
    phone.set_viewport_size({"width": 320, "height": 500})  # the narrowest that WCAG asks for
    assert (accessibility_faults(phone), scrolls(phone)) == ([], "")


def test_a_family_sees_four_kids_at_once_and_can_let_one_go(server, room):
    party = server.api.party(NAMES)
    game = halves(party)
    game.do("deal")
    phone = room.open(server.page_of(family_link(party, *party.kids)), PHONE)
    call_up(game, party.kids[3]["id"])
    expect(phone.locator(".scene-called")).to_contain_text("<b>Ada")
    assert (accessibility_faults(phone), scrolls(phone)) == ([], "")

    phone.locator("#more > summary").click()
    phone.get_by_role("button", name="Not my child").last.click()
    expect(phone.locator(".family-row")).to_have_count(3)
    expect(phone.locator("main")).not_to_contain_text("<b>Ada")


def test_a_mages_ticked_tile_stays_in_place_and_keeps_the_focus(server, room):
    party = server.api.party(NAMES)
    game = halves(party)
    phone = room.open(server.page_of(game.keys["mages"]["sun"]), PHONE)
    game.do("deal")
    for kid in party.ids(0, None, 2):
        plays(game, kid, "sun")
    close_round(game, "spades")
    tile = phone.get_by_role("button", name="王小明")
    # A new tile takes no tap at first, and the driver would scroll the page while it tries again.
    expect(tile).to_have_css("pointer-events", "auto")
    before = tile.bounding_box()
    tap(tile)
    expect(tile).to_have_attribute("aria-pressed", "true")
    assert tile.bounding_box() == {**before, "y": before["y"] + 6}  # flat on its shadow
    assert accessibility_faults(phone) == []

    close_round(game, "hearts")
    expect(phone.locator("button.tile[data-move]")).to_have_count(2)
    expect(tile).to_be_focused()
    assert tile.bounding_box()["x"] == before["x"]
    phone.keyboard.press("Enter")
    settled(phone)
    expect(phone.locator("main").get_by_role("status")).to_have_text("Hand out 2 cones")
    assert "x" not in scrolls(phone)
