from playwright.sync_api import expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import accessibility_faults, settled


def test_the_laptop_is_locked_in_every_tab_while_kids_play_on_it(own_server, room):
    party = own_server.api.party()
    party.change(party.ids()[0], details={"alert": "Peanuts"})
    party.game()
    other_tab = room.open(own_server.page_of(HOST_KEY, "guests"))
    page = room.open(own_server.page_of(HOST_KEY, "laptop"))
    page.get_by_label("4 to 8 digits").fill("2468")
    page.get_by_role("button", name="Keep this PIN").click()
    locked = other_tab.get_by_role("heading", name="For the host only")
    expect(locked).to_be_visible()
    assert accessibility_faults(other_tab) == []

    other_tab.get_by_label("The host's PIN").fill("2468")
    other_tab.keyboard.press("Enter")
    expect(locked).to_be_hidden()
    settled(other_tab)
    settled(page)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # back to the game
    expect(locked).to_be_visible()
