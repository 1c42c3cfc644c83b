import re

from playwright.sync_api import expect

from tests.care.fair import Fair
from tests.rig.browser import PHONE, accessibility_faults, scan, scrolls, settled


def button(page, name):
    return page.get_by_role("button", name=name)


def is_sound(page):
    return accessibility_faults(page) == [] and "x" not in scrolls(page)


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
    expect(card.get_by_role("heading")).to_have_text("Is this the same kid?")
    assert is_sound(door)
    button(card, "Yes, Grace from the list").click()
    expect(card).to_contain_text("Checked in!")
    settled(door)
    assert len(cards) == 1

    door.get_by_label("Find a kid").fill("Pai")
    button(door, "Add").click()
    button(card, "Undo Pai").click()
    expect(card).to_be_hidden()
    assert [kid["presence"] for kid in party.now()["kids"]] == ["here", *["expected"] * 6]


def test_a_family_gets_its_pass_is_called_and_collects_with_a_scan_and_a_tap(server, room):
    fair = Fair(server.api)
    fair.party.change(fair.ada, presence="expected")
    door = room.open(server.page_of(fair.key), PHONE)
    door.get_by_label("Find a kid").fill("ad")
    button(door, "Ada").click()
    card = door.locator(".crowd-card")
    expect(card).to_contain_text("NUTS - EpiPen")
    parent = room.open(scan(card.locator(".qr-code")), PHONE)
    assert is_sound(door)
    assert is_sound(parent)

    button(card, "Call the family to the door").click()
    button(parent, "On my way").click()
    expect(card).to_contain_text("The family saw the call")
    card.get_by_text("Details", exact=True).click()
    card.get_by_label("Age").fill("8")
    card.get_by_label("Group").click()
    expect(card).to_contain_text("Age 8")

    scanned = scan(parent.locator(".qr-code"))
    stranger = parent.context.new_page()
    stranger.goto(scanned)
    expect(stranger.get_by_text("Only the door's own phone")).to_be_visible()
    assert fair.presences()["Ada"] == "here"

    door.goto(scanned)
    expect(door.get_by_text("Mum only - NOT dad")).to_be_visible()
    settled(door)
    assert is_sound(door)
    door.context.set_offline(True)
    expect(door.get_by_text("Use the paper register")).to_be_visible()
    expect(button(door, "Hand over")).to_be_hidden()
    door.context.set_offline(False)
    button(door, "Hand over").click()
    expect(door.get_by_role("heading", name="Handed over!")).to_be_visible()
    expect(parent.get_by_text(re.compile(r"Collected at \d"))).to_have_count(2)

    door.get_by_role("link", name="Next family").click()
    settled(door)
    door.get_by_label("Type the code").press_sequentially(fair.pass_of(fair.zoe)["code"].lower())
    expect(door.get_by_text("Code matches")).to_be_visible()

    door.goto(server.page_of(fair.key, "roll-call"))
    button(door, "Start a roll call").click()
    expect(door.get_by_text("1 not ticked yet")).to_be_visible()
    assert is_sound(door)
    door.context.set_offline(True)
    button(door, "Zoë").click()
    expect(door.locator(".door-task-tick")).not_to_have_css("color", "rgba(0, 0, 0, 0)")
    door.context.set_offline(False)
    expect(door.get_by_text("Every kid is ticked!")).to_be_visible()
    expect(button(door, "Zoë")).to_be_hidden()
