"""A table's corrections and a player's way back to their seat, in a browser."""

from playwright.sync_api import expect

from tests.rig.browser import PHONE, scan, settled, tap
from tests.rig.moments import close_round, fill_hands, halves
from tests.rig.scene import come_back, go_offline, open_table, scene_of, tap_hastily


def test_two_cones_are_struck_at_once_and_the_table_then_gets_ready(server, room):
    party = server.api.party(4)
    game = halves(party)
    game.do("deal")
    for table in ("hearts", "spades"):
        close_round(game, table)
    game.do("ready", table="spades")
    fill_hands(game, "hearts")
    page = open_table(room, server.page_of(game.keys["tables"]["hearts"]))
    page.get_by_text("A cone is missing").first.click()
    for cone in ("Ada’s cone: Fire", "Ben’s cone: Moon"):
        page.get_by_label(f"Strike {cone}").check()
    tap(page.get_by_role("button", name="Strike these cones"))
    kids = game.view()["kids"]
    assert [kids[kid]["cones"] for kid in party.ids(2)] == [
        ["sun", "leaf", "water", "moon"],
        ["fire", "sun", "leaf", "water"],
    ]
    page.locator("[data-move=ready]:visible").click()
    expect(page.locator("#first-call")).to_be_visible()


def test_undo_gives_the_card_back_after_gone_home_once_the_wifi_is_back(server, room, wifi):
    party = server.api.party(8)
    game = halves(party)
    game.do("deal")
    called = game.do("call", table="hearts")["tables"]["hearts"]["called"]
    page = open_table(room, f"{wifi.url}/k/{game.keys['tables']['hearts']}")
    name = scene_of(page)["name"]
    party.change(called["kid"], presence="gone")
    undo = page.locator("#undo")
    expect(undo).to_contain_text(f"{name} going home")
    go_offline(page, wifi)
    tap_hastily(page, "#undo")
    expect(page.locator("#toast")).to_contain_text("That needs the laptop.")
    come_back(page, wifi)
    tap(undo)
    assert game.view()["tables"]["hearts"]["called"] == called
    assert {kid["presence"] for kid in party.now()["kids"]} == {"here"}


def test_a_kid_who_typed_their_name_finds_their_seat_by_the_invite_and_is_called(server, room):
    party = server.api.party(4, guests_start_games=True)
    ada = room.open(server.page_of(party.kids[0]["key"], "side-games"), PHONE)
    ada.get_by_role("button", name="Hands Up!").click()
    invite = scan(ada.locator(".qr-code"))
    ben = room.open(invite, PHONE)
    ben.get_by_label("Your name").fill("ben")
    ben.get_by_role("button", name="Join the game").click()
    expect(ben.get_by_text("will start the game")).to_be_visible()
    settled(ben)
    ben.goto("about:blank")
    settled(ada)
    ada.get_by_role("button", name="Deal the cards").click()
    expect(ada.get_by_role("heading", level=1)).to_have_text("Your turn!")

    stranger = room.open(invite, PHONE)
    expect(stranger.get_by_text("The cards are dealt.")).to_be_visible()
    ben.goto(invite)
    expect(ben.get_by_role("heading", level=1)).to_have_text("Ada’s turn")
    halves(party).do("deal")
    expect(ben.get_by_text("Hearts table")).to_be_visible()
