import re

from playwright.sync_api import expect

from tests.browser.test_fair import at_the_door, button, faults
from tests.care.fair import Fair
from tests.rig.browser import PHONE, scan, settled


def test_a_family_gets_its_pass_is_called_and_collects_with_a_scan_and_a_tap(server, room):
    fair = Fair(server.api)
    fair.collect(fair.ada, to="Mum")
    fair.party.change(fair.ada, presence="expected")
    door = at_the_door(server, room, fair)
    door.get_by_label("Find a kid").fill("ad")
    button(door, "Ada").click()
    card = door.locator(".crowd-card")
    expect(card).to_contain_text("NUTS - EpiPen")
    photographed = scan(card.locator(".crowd-pass .qr-code"))
    card.get_by_text("Let the parent's phone follow").click()
    parent = room.open(
        scan(card.locator("#crowd-follow .qr-code")), PHONE, ignore_https_errors=True
    )
    assert faults(door) == []
    assert faults(parent) == []

    button(card, "Call the family to the door").click()
    button(parent, "On my way").click()
    expect(card).to_contain_text("The family saw the call")
    card.get_by_text("Details", exact=True).click()
    card.get_by_label("Age").fill("8")
    card.get_by_label("Group").click()
    expect(card).to_contain_text("Age 8")

    stranger = parent.context.new_page()
    stranger.goto(photographed)
    expect(stranger.get_by_text("Only the door's own phone")).to_be_visible()

    door.goto(photographed)
    expect(door.get_by_text("Mum only - NOT dad")).to_be_visible()
    settled(door)
    assert faults(door) == []
    door.context.set_offline(True)
    expect(door.get_by_text("Use the paper register")).to_be_visible()
    expect(button(door, "Hand over")).to_be_hidden()
    door.context.set_offline(False)
    door.get_by_label("Who is collecting?").fill("Sam Featherstone")
    door.get_by_label("What are they to the kid?").fill("Father")
    button(door, "Hand over").click()
    fair.party.change(fair.ada, details={"group": "Oaks"})
    expect(door.get_by_text("Oaks")).to_be_visible()
    expect(door.locator(".door-task-refusal")).to_contain_text("Do not hand over!")
    settled(door)
    door.get_by_label("Who is collecting?").fill("Sue Featherstone")
    door.get_by_label("What are they to the kid?").fill("Mother")
    button(door, "Hand over").click()
    expect(door.get_by_role("heading", name="Handed over!")).to_be_visible()
    expect(parent.get_by_text(re.compile(r"Collected at \d"))).to_have_count(2)

    door.get_by_role("link", name="Next family").click()
    door.get_by_label("Type the code").wait_for()
    settled(door)
    door.get_by_label("Type the code").press_sequentially(fair.pass_of(fair.zoe)["code"].lower())
    expect(door.get_by_text("Code matches")).to_be_visible()
