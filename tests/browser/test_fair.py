import time
from datetime import datetime

from playwright.sync_api import expect

from tests.care.fair import Fair
from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, accessibility_faults, scrolls, settled
from tests.rig.server import eventually


def button(page, name):
    return page.get_by_role("button", name=name)


def faults(page):
    page.evaluate("scrollTo(0, 0)")  # a button that is half under the strip would count as small
    return accessibility_faults(page) + ["scrolls sideways"] * ("x" in scrolls(page))


def test_the_door_finds_a_kid_by_any_spelling_and_asks_before_it_adds_a_double(server, room):
    party = server.api.party([])
    wholes = {"Grace": "Grace Hughes", "Odile": "Odile Quist", "Hugo": "Hugo Graf"}
    for name in (*wholes, "Jürgen", "Noah", "Mia K.", "Mia R."):
        party.change(party.add(name, "expected")["id"], details={"full_name": wholes.get(name)})
    door = room.open(server.page_of(party.keys["door"]), PHONE)
    cards = []
    door.on("request", lambda sent: "/card" in sent.url and cards.append(sent.url))
    for typed, found in [
        ("Grace Hughes", ["Grace"]),
        ("Odile Q", ["Odile"]),
        ("juergen", ["Jürgen"]),
        ("gr", ["Grace"]),
        ("gra", ["Grace", "Hugo"]),
        ("quist", ["Odile"]),
        ("Noah Smith", ["Noah"]),
        ("Mia Rossi", ["Mia R."]),
        ("Grace Kelly", []),
    ]:
        door.get_by_label("Find a kid").fill(typed)
        expect(door.locator("#crowd .tile:visible .name")).to_have_text(found)

    card = door.locator(".crowd-card")
    door.get_by_label("Find a kid").fill("grace")
    button(door, "Add").click()
    expect(door.get_by_text("Is this the same kid?")).to_be_visible()
    assert faults(door) == []
    button(door, "Yes, Grace from the list").click()
    expect(card).to_contain_text("Checked in!")
    settled(door)
    assert len(cards) == 1

    door.get_by_label("Find a kid").fill("Pai")
    button(door, "Add").click()
    button(card, "Undo Pai").click()
    expect(card).to_be_hidden()
    assert [kid["presence"] for kid in party.now()["kids"]] == ["here", *["expected"] * 6]


def at_the_door(server, room, fair, page="", **options):
    address = f"{server.secure_url}/k/{fair.key}/{page}".rstrip("/")
    return room.open(address, PHONE, ignore_https_errors=True, **options)


def test_what_the_door_does_offline_keeps_its_time_and_its_question(server, room):
    fair = Fair(server.api)
    door = at_the_door(server, room, fair, timezone_id="Asia/Kathmandu")
    door.clock.set_system_time(time.time() - 600)
    door.context.set_offline(True)
    door.get_by_role("link", name="Pick-up").click()
    expect(door.get_by_text("that page cannot open")).to_be_visible()
    door.get_by_label("Not on the list?").fill("Zoë")
    door.get_by_label("any allergy").fill("Bees")
    button(door, "Add").click()
    button(door, "Tom").click()
    door.clock.set_system_time(time.time())
    door.context.set_offline(False)

    expect(door.locator("#kid-" + fair.tom)).to_have_attribute("data-presence", "here")
    door.get_by_label("Someone else?").fill("Zoë Ott")
    button(door, "No, add a new kid").click()
    expect(door.locator(".crowd-card")).to_contain_text("Bees")
    for entry in fair.register()[-2:]:
        assert datetime.fromisoformat(entry["at"]).timestamp() < time.time() - 500


def test_the_hosts_device_tells_a_server_elsewhere_the_partys_time_zone(server, room):
    party = server.api.party(2)
    room.open(server.page_of(HOST_KEY, f"guests?party={party.id}"), timezone_id="Pacific/Chatham")
    register = f"{party.path}/register"
    eventually(lambda: server.api.ok("GET", register)["entries"][0]["at"].endswith(":45"))


def test_every_tap_of_a_roll_call_counts_even_offline_and_no_row_moves(server, room):
    fair = Fair(server.api)
    fair.door("POST", "roll-calls")
    one, other = (at_the_door(server, room, fair, "roll-call") for _ in range(2))
    assert faults(one) == []

    def row(phone, name):
        return phone.locator(".roll-kid", has_text=name)

    place = row(one, "Zoë").bounding_box()
    row(other, "Ada").click()
    expect(one.get_by_text("2 not ticked yet")).to_be_visible()
    assert row(one, "Zoë").bounding_box() == place

    one.context.set_offline(True)
    for name, missing in (("Zoë", 1), ("Zoë", 2), ("Leo", 1)):
        row(one, name).click()
        expect(one.get_by_text(f"{missing} not ticked yet")).to_be_visible()
    one.context.set_offline(False)
    expect(other.get_by_role("checkbox", name="Leo")).to_be_checked()
    button(other, "Only the missing").click()
    expect(other.locator(".roll-kid:visible .name")).to_have_text(["Zoë"])
    row(other, "Zoë").click()
    expect(one.get_by_text("Every kid is ticked!")).to_be_visible()
