"""Devices reload, die, double up and fall silent."""

import re

import pytest
from playwright.sync_api import expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, TABLET, settled, tap
from tests.rig.server import eventually

# Notes each clip and ends it at once. Like iOS, it blocks sound until it is asked inside a tap.
EARS = """
window.heard = [];
window.unlocked = false;
HTMLMediaElement.prototype.play = function () {
  window.unlocked = window.unlocked || Boolean(window.event && window.event.type === "click");
  if (!window.unlocked) return Promise.reject(new DOMException("", "NotAllowedError"));
  heard.push(this.dataset.clip || "");
  const source = this.src;
  setTimeout(() => this.src === source && this.onended && this.onended());
  return Promise.resolve();
};
"""


# The table's script fills its slots in, and moves cards, so those are left out.
TEXT = """(html) => {
    const page = html ? new DOMParser().parseFromString(html, "text/html") : document;
    const frame = page.querySelector("[data-part='/frame']").cloneNode(true);
    for (const each of frame.querySelectorAll("[data-slot]:not([data-slot=cover]), #table-cues"))
        each.remove();
    return frame.textContent;
}"""


def text_of(page, html=None):
    return page.evaluate(TEXT, html).split()


def shows_what_a_fresh_copy_would(server, page):
    fresh = server.api.call("GET", page.url.removeprefix(server.public_url), key=None).text
    expected = text_of(page, fresh)
    eventually(lambda: text_of(page) == expected)
    return expected


def test_every_page_reloads_as_it_was_in_every_phase_and_keeps_updating(server, room):
    party = server.api.party(4)
    game = party.game(starting_cones=4)
    keys = [game.keys["tables"]["hearts"], game.keys["mages"]["fire"], game.keys["board"]]
    addresses = [server.page_of(key) for key in (*keys, party.kids[0]["key"])]
    addresses.append(server.page_of(HOST_KEY, f"results?party={party.id}"))
    pages = [room.open(address) for address in addresses]
    asked_for = []
    for page in pages:
        page.on("request", lambda request: asked_for.append(request.url))

    for phase in ("place", "close_round", "confirm_hands", "the end"):
        game.play(until=lambda view, phase=phase: phase in [m["type"] for m in view["moves"]])
        for page in pages:
            expected = shows_what_a_fresh_copy_would(server, page)
            page.reload()
            settled(page)
            assert text_of(page) == expected
    own = (server.public_url, f"blob:{server.public_url}")  # a table keeps its clips in memory
    assert [url for url in asked_for if not url.startswith(own)] == []


def test_of_two_tablets_that_choose_differently_one_counts_and_both_say_so(room, wifi, table):
    first, second = room.open(table.address, TABLET), room.open(f"{wifi.url}/k/{table.key}", TABLET)
    wifi.swallow("up", "down")  # so that both choose for the same card
    tap(first.locator("[data-move=place]").first)
    second.locator("[data-move=discard]").click()
    wifi.come_back()
    expect(second.get_by_text("too late")).to_be_visible()
    for page in (first, second):
        expect(page.get_by_text("Another device runs")).to_be_visible()
        eventually(lambda page=page: table.is_current_on(page))
    assert table.cards_placed() == 1


def test_a_tablet_that_comes_and_goes_five_times_is_one_device(tablet, wifi, table):
    for leave in (tablet.reload, lambda: (tablet.goto("about:blank"), tablet.go_back())) * 3:
        wifi.swallow("up", "down", new_links_too=False, only_websockets=True)
        leave()
        settled(tablet)
        assert tablet.get_by_text("Another device runs").count() == 0


def test_any_phone_takes_over_from_a_dead_tablet(room, tablet, wifi, table):
    wifi.swallow("up", "down")
    phone = room.open(table.address, PHONE)
    tap(phone.locator("[data-move=place]").first)
    assert table.cards_placed() == 1


def test_every_screen_moves_to_the_next_game_by_itself(server, room, table):
    game, party = table.game, table.party
    keys = [table.key, game.keys["mages"]["fire"], game.keys["board"], party.kids[0]["key"]]
    pages = [room.open(server.page_of(key)) for key in keys]
    late_tap = game.moves(type="discard")[0]
    game.do("end_game")
    party.game().do("deal")
    for page in pages:
        shows_what_a_fresh_copy_would(server, page)
    expect(pages[0].locator("[data-move=call]")).to_be_visible()
    assert game.send(late_tap, table.key).status_code == 409


@pytest.fixture
def with_ears(room):
    def open_page(address):
        page = room.device(TABLET)
        page.add_init_script(EARS)
        page.goto(address)
        settled(page)
        return page

    return open_page


def calls_heard(page):
    return [clip for clip in page.evaluate("heard") if re.fullmatch(r"voice/\d+-hearts", clip)]


def test_blocked_sound_shows_holds_up_nothing_and_one_tap_mends_it(with_ears, table):
    page = with_ears(table.address)
    html = page.locator("html")
    for _ in ("at first", "after a sleep"):
        page.evaluate("unlocked = false; heard.length = 0")
        table.game.do("discard", table="hearts")
        expect(html).to_have_attribute("data-sound-state", "blocked")
        eventually(lambda: table.is_current_on(page))

        page.locator("#sound").click()
        expect(html).to_have_attribute("data-sound-state", "on")
        rank = table.game.do("discard", table="hearts")["tables"]["hearts"]["called"]["rank"]
        eventually(lambda rank=rank: calls_heard(page) == [f"voice/{rank}-hearts"])


def test_each_call_is_spoken_once_in_the_room_and_the_host_can_mute_all(server, with_ears, table):
    addresses = [server.page_of(table.game.keys["board"]), table.address, table.address]
    pages = list(map(with_ears, addresses))
    for page in pages:
        page.evaluate("unlocked = true")

    def next_call():
        table.game.do("discard", table="hearts")
        eventually(lambda: all(map(table.is_current_on, pages[1:])))

    next_call()
    eventually(lambda: calls_heard(pages[2]))
    table.party.set(muted=True)
    next_call()
    assert [len(calls_heard(page)) for page in pages] == [0, 0, 1]
    assert [page.locator("[data-hush]").count() for page in pages[1:]] == [1, 1]
