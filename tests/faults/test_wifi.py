"""The Wi-Fi drops, delays and swallows. Times are the page's own, so a slow machine passes too."""

import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.rig.browser import PHONE, TABLET, settled, tap
from tests.rig.server import eventually


def stop_the_clock(page):
    # Only a moment ahead can be stopped at, so the date is held still while it is named.
    now = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(now)
    page.clock.pause_at(now)


def link_is(page, state):
    expect(page.locator("html")).to_have_attribute("data-link", state)


def pile(page, nth=0):
    return page.locator("[data-move=place]").nth(nth)


def test_a_phone_that_slept_is_current_within_a_second_of_waking(tablet, wifi, table):
    stop_the_clock(tablet)
    wifi.swallow("up", "down", new_links_too=False)
    table.game.do("discard", table="hearts")
    assert not table.is_current_on(tablet)

    tablet.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tablet.clock.run_for(600)
    eventually(lambda: table.is_current_on(tablet))


def test_when_packets_vanish_there_is_a_warning_within_ten_seconds(tablet, wifi):
    stop_the_clock(tablet)
    wifi.swallow("up", "down")
    tablet.clock.run_for(10_000)
    link_is(tablet, "offline")
    expect(tablet.get_by_text("No connection. Play on!")).to_be_visible()


def test_a_tap_that_vanished_never_looks_saved_and_then_counts_once(tablet, wifi, table):
    wifi.swallow("up", "down")
    pile(tablet).click()
    expect(tablet.locator("html")).not_to_have_attribute("data-link", "saved")
    expect(tablet.locator(".table-status")).to_contain_text("1 tap waits", use_inner_text=True)
    expect(tablet.locator(".table-status")).not_to_contain_text("Saved", use_inner_text=True)
    assert table.cards_placed() == 0

    wifi.come_back()
    settled(tablet)
    assert table.cards_placed() == 1
    assert table.is_current_on(tablet)


def test_a_tap_that_vanished_outlasts_a_reload_and_counts_once(tablet, wifi, table):
    wifi.swallow("up", "down", new_links_too=False)
    stop_the_clock(tablet)  # or it would give up on that socket, and send the tap again
    pile(tablet).click()
    link_is(tablet, "saving")
    assert table.cards_placed() == 0

    wifi.go_down()
    wifi.come_back()
    for _ in range(2):
        tablet.reload()
        link_is(tablet, "saved")
        assert table.cards_placed() == 1
    assert table.is_current_on(tablet)
    expect(tablet.locator("#toast:not(:empty), :text('too late')")).to_have_count(0)


def test_a_tap_whose_acknowledgement_is_lost_counts_once(tablet, wifi, table):
    version = table.game.view()["version"]
    wifi.swallow("down", new_links_too=False)
    pile(tablet).click()
    eventually(table.cards_placed)
    expect(tablet.locator("html")).not_to_have_attribute("data-link", "saved")

    tablet.clock.run_for(5000)  # it gives up on that socket, and sends the tap on another
    settled(tablet)
    assert table.game.view()["version"] == version + 1
    expect(tablet.locator("#toast:not(:empty), :text('too late')")).to_have_count(0)


def test_on_a_slow_link_a_hasty_second_choice_is_turned_away(tablet, wifi, table):
    first, second = (pile(tablet, nth).bounding_box() for nth in (0, 1))
    version = table.game.view()["version"]
    stop_the_clock(tablet)
    wifi.delay_seconds = 0.2
    for box in (first, second):
        tablet.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    link_is(tablet, "saved")
    assert table.game.view()["version"] == version + 1
    expect(tablet.locator("#toast:not(:empty), :text('too late')")).to_have_count(0)


def test_two_taps_50_ms_apart_are_one_move_and_no_zoom(room, table):
    page = room.device(TABLET, has_touch=True, is_mobile=True)
    page.clock.install()
    page.goto(table.address)
    settled(page)
    discard = page.locator("[data-move=discard]")
    box, version = discard.bounding_box(), table.game.view()["version"]
    stop_the_clock(page)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        link_is(page, "saved")  # the worst case: the next card is there before the second tap
        page.clock.run_for(50)
    assert table.game.view()["version"] == version + 1
    assert page.evaluate("visualViewport.scale") == 1
    assert discard.evaluate("button => getComputedStyle(button).touchAction") != "auto"


def test_a_finger_that_went_down_on_the_last_card_does_not_play_the_next(room, table):
    page = room.open(table.address, TABLET)
    page.locator("[data-move=discard]").hover()
    page.mouse.down()
    version = table.game.do("discard", table="hearts")["version"]
    eventually(lambda: table.is_current_on(page))
    page.mouse.up()
    expect(page.get_by_text("too late")).to_be_visible()
    assert table.game.view()["version"] == version


def test_a_tablet_falls_back_to_polling_if_a_proxy_never_answers_its_handshake(tablet, wifi, table):
    wifi.websockets_swallow = {"up"}
    with tablet.expect_event("websocket"):
        wifi.come_back()
    link_is(tablet, "offline")
    tablet.clock.fast_forward(4000)
    settled(tablet)
    tap(pile(tablet))
    assert table.cards_placed() == 1


def test_polling_goes_on_while_the_answer_to_an_upgrade_is_lost(room, wifi, table):
    wifi.websockets_swallow = {"down"}
    page, sessions = room.device(TABLET), set()
    page.on("request", lambda request: sessions.update(re.findall(r"sid=(.+)", request.url)))
    with page.expect_event("websocket"):
        page.goto(f"{wifi.url}/k/{table.key}")
    settled(page)
    for _ in range(2):
        tap(page.locator("[data-move=discard]"))
    assert table.is_current_on(page)
    assert len(sessions) == 1


def test_with_websocket_and_storage_blocked_a_page_works_from_its_link_alone(room, wifi, table):
    wifi.refuses_websockets = True
    page = room.device(PHONE)
    page.add_init_script(
        """for (const [holder, name] of [
            [window, "localStorage"], [window, "sessionStorage"], [document, "cookie"],
        ]) Object.defineProperty(holder, name, { get() { throw new Error("blocked"); } });"""
    )
    page.goto(f"{wifi.url}/k/{table.key}")
    page.reload()
    settled(page)
    wifi.swallow("up", "down")
    pile(page).click()
    expect(page.locator(".is-pending")).to_have_count(1)
    assert page.locator(".table-cards .card").count() == 0  # it is stored nowhere yet
    wifi.come_back()
    settled(page)
    assert table.cards_placed() == 1
    table.game.do("discard", table="hearts")
    eventually(lambda: table.is_current_on(page))
    expect(page.get_by_text("Another device runs")).to_have_count(0)


@pytest.mark.parametrize("has_websockets", [True, False])
def test_after_a_minute_of_silence_a_page_is_live_within_five_seconds(
    room, wifi, table, has_websockets
):
    """The silent network holds on to every connection that it took, even once it has mended."""
    wifi.refuses_websockets = not has_websockets
    page = room.device(TABLET)
    page.clock.install()
    page.goto(f"{wifi.url}/k/{table.key}")
    settled(page)
    stop_the_clock(page)
    wifi.swallow("up", "down")
    for _ in range(60):
        page.clock.run_for(1000)
    link_is(page, "offline")

    wifi.mend()
    table.game.do("discard", table="hearts")
    for _ in range(10):
        page.clock.run_for(500)
        with suppress(AssertionError):
            expect(page.locator("html")).to_have_attribute("data-link", "saved", timeout=300)
    link_is(page, "saved")
    eventually(lambda: table.is_current_on(page))
