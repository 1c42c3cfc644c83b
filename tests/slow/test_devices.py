from playwright.sync_api import expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, TV, accessibility_faults, scan, scrolls, settled


def digits_on(tv):
    expect(tv.locator("#digits > span").last).not_to_be_empty()
    return tv.locator("#digits").text_content()


def test_a_table_is_scanned_then_given_to_a_device_with_no_camera_then_replaced(server, room):
    party = server.api.party(["<b>Ada", "Ben", "Maximiliane-Wilhelmina von Hohenzollern", "李明"])
    link = server.page_of(party.game().keys["tables"]["hearts"])
    host = room.open(server.page_of(HOST_KEY, f"devices?party={party.id}"))
    tile = host.locator('[data-station="table:hearts"]')
    code, state = tile.locator("[data-qr]"), tile.get_by_role("status")
    ada = party.kids[0]
    assert scan(host.locator(f'[data-qr="kid:{ada["id"]}"]')) == server.page_of(ada["key"])
    expect(state).to_have_text("Not connected")

    code.click()
    assert scan(host) == link  # the only code left on the whole screen
    host.keyboard.press("Enter")
    room.open(link, PHONE)
    expect(state).to_have_text("Connected")

    tv = room.open(server.public_url, TV)
    digits = digits_on(tv)
    tv.reload()
    assert digits_on(tv) == digits
    assert (accessibility_faults(tv), scrolls(tv)) == ([], "")
    tile.locator("summary", has_text="No camera?").click()
    expect(tile.get_by_label("The four digits")).to_be_focused()
    host.keyboard.type(f"{digits}\n")
    expect(tv).to_have_url(link)
    expect(tile.get_by_text("2 devices run this table")).to_be_visible()
    expect(tile.get_by_label("The four digits")).to_be_hidden()
    assert accessibility_faults(host) == []

    host.once("dialog", lambda question: question.accept())
    tile.get_by_role("button", name="Replace this link").click()
    expect(state).to_have_text("Not connected")
    assert scan(code) != link
    host.set_viewport_size({"width": 375, "height": 553})
    assert "x" not in scrolls(host)


def test_the_host_tests_the_venue_and_then_replaces_their_own_link(own_server, room):
    own_server.api.party()
    host = room.open(own_server.page_of(HOST_KEY, "network"))
    host.get_by_label("The Wi-Fi's name").fill("Hall")
    host.get_by_role("button", name="Make the code").click()
    assert scan(host.locator('[data-qr="wifi"]')) == "WIFI:T:nopass;S:Hall;;"
    assert accessibility_faults(host) == []

    phone = room.open(scan(host.locator('[data-qr="test"]')), PHONE)
    expect(host.get_by_text("1 device has reached this laptop.")).to_be_visible()
    assert (accessibility_faults(phone), scrolls(phone)) == ([], "")
    host.get_by_role("button", name="Test again").click()
    expect(host.get_by_role("heading", name="Test at the venue")).to_be_visible()

    host.goto(own_server.page_of(HOST_KEY, "host-link"))
    host.get_by_role("button", name="Replace this link").click()
    host.wait_for_url("**/devices")
    settled(host)
    expect(host.get_by_role("heading", name="Devices")).to_be_visible()
    assert own_server.api.call("DELETE", "/api/visitors").status_code == 401
