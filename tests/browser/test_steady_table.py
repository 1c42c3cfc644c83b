"""The table and a mage's phone under hasty fingers, on small screens and with no connection."""

from playwright.sync_api import expect

from tests.rig.api import MANAS
from tests.rig.browser import PHONE, TABLET, accessibility_faults, settled, tap
from tests.rig.moments import close_round, fill_hands, halves, plays

REAL = {"kid_cards": "real", "table_cards": "real"}
SMALLEST_WORDS = """() => [...document.querySelectorAll(".table *:not(svg *)")]
    .filter((each) => [...each.childNodes].some((node) => node.data && node.data.trim()))
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => !each.closest(".visually-hidden"))
    .map((each) => [each.textContent.trim(), parseFloat(getComputedStyle(each).fontSize)])
    .filter(([, size]) => size < 12)"""
# Timed by the page, so that a busy machine cannot stretch the gap. It tells what the second hit.
TAP_TWICE = """async (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const hit = () => document.elementFromPoint(x + width / 2, y + height / 2).closest("button");
    const drawn = new Promise((done) => document.addEventListener("drawn", done));
    hit().click();
    await drawn;
    await new Promise((done) => setTimeout(done, 450));
    return hit() && hit().id;
}"""
IN_NEXT_FRAME = """(key) => new Promise(requestAnimationFrame)
    .then(() => getComputedStyle(key).transform)"""


def middle(button):
    box = button.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def table_of(server, room, game, size=TABLET, **options):
    return room.open(server.page_of(game.keys["tables"]["hearts"]), size, has_touch=True, **options)


def play_out(game, table):
    while not game.moves(type="close_round", table=table):
        game.do("discard" if game.view()["tables"][table]["called"] else "call", table=table)


def test_a_second_tap_on_close_round_neither_deals_nor_passes_the_finger_check(server, room):
    game = halves(server.api.party(4))
    page = table_of(server, room, game)
    for successor in ("#deal", "#all-here"):
        game.do("deal")
        close_round(game, "spades")
        if successor == "#all-here":
            fill_hands(game, "hearts")
        play_out(game, "hearts")
        assert page.locator("#close-round").evaluate(TAP_TWICE) is None
        settled(page)
        page.locator(f"{successor}[data-move]").click(trial=True)


def test_a_press_shows_at_once_and_the_last_card_is_seen_to_land_with_its_star(server, room):
    party = server.api.party(4)
    game = halves(party, tie="stars")
    page = table_of(server, room, game, reduced_motion="no-preference")
    game.do("deal")
    plays(game, party.ids()[0], "fire")
    key, cards = page.locator(".table-key-snug:visible").first, page.locator(".mana-fire .card")
    fingers, finger = page.context.new_cdp_session(page), middle(key)
    fingers.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    assert key.evaluate(IN_NEXT_FRAME) != "none"
    assert cards.count() == 1

    page.evaluate("""() => { window.seen = [];
        const count = (selector) => [...document.querySelectorAll(selector)]
            .filter((each) => each.checkVisibility()).length;
        document.addEventListener("drawn", () =>
            seen.push([count(".table-cards .card"), count("#close-round")]));
        new MutationObserver(() => { window.flew ||= count(".table-flying-star"); })
            .observe(document.body, { childList: true }); }""")
    fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#close-round")).to_be_visible()
    page.wait_for_function("() => window.flew")
    seen = page.evaluate("seen")
    assert (seen[0], seen[-1]) == ([2, 0], [0, 1])
    assert game.view()["stars"]["hearts"] == 1


def test_a_finger_is_told_why_it_is_turned_away_while_closing_the_round_waits(server, room):
    game = halves(server.api.party(4))
    game.do("deal")
    play_out(game, "hearts")
    page = table_of(server, room, game)
    page.context.set_offline(True)
    page.wait_for_selector('html[data-link="offline"]')
    page.touchscreen.tap(**middle(page.locator("#close-round")))
    expect(page.locator(".outbox-waiting")).to_contain_text("Close round")
    page.touchscreen.tap(**middle(page.locator("#undo")))
    expect(page.locator("#toast")).to_contain_text("The laptop did not answer")

    page.context.set_offline(False)
    settled(page)
    assert game.view()["panels"]["hearts"]["phase"] == "closed"


def test_a_small_phone_shows_legible_words_and_six_gifts(server, room):
    party = server.api.party(26, challenges=True)
    game, kids = halves(party, dragon=6, **REAL), party.ids(13)
    for kid in kids[6:]:
        game.do("set_cones", table="hearts", kid=kid, cones=MANAS)
    game.do("deal")
    page = table_of(server, room, game, PHONE)
    for rank, kid in enumerate(kids, start=1):
        game.do("call", table="hearts", rank=rank)
        view = game.do("claim", table="hearts", kid=kid)
        if rank == 8:
            expect(page.locator(".table-hint:visible")).to_be_visible()
            expect(page.locator(".table-snug:visible")).to_be_visible()
            assert (page.evaluate(SMALLEST_WORDS), accessibility_faults(page)) == ([], [])
        places = [move for move in view["moves"] if move["type"] == "place" and rank > 6]
        game.do(**places[0]) if places else game.do("discard", table="hearts")

    expect(page.locator(".table-gift:visible")).to_have_count(6)
    assert (
        min(
            each.bounding_box()["width"]
            for each in page.locator(".table-gift:visible .character").all()
        )
        >= 24
    )
    assert page.evaluate(SMALLEST_WORDS) == []
    tap(page.locator("#close-round"))
    expect(page.get_by_text("While we wait")).to_be_in_viewport(ratio=1)
    assert (page.evaluate(SMALLEST_WORDS), accessibility_faults(page)) == ([], [])


def test_a_tablet_left_on_the_lesson_comes_back_for_the_deal(server, room):
    party = server.api.party(4)
    game = halves(party)
    page = table_of(server, room, game)
    page.get_by_role("link", name="Learn the game").click()
    page.wait_for_selector('html[data-link="saved"] .lesson')
    game.do("deal")
    expect(page.locator("#first-call")).to_be_visible()


def test_a_mages_tile_keeps_its_place_whatever_the_tables_do(server, room):
    party = server.api.party(4)
    game, (ada, ben, chloe, _) = halves(party), party.ids()
    phone = room.open(server.page_of(game.keys["mages"]["sun"]), PHONE)
    game.do("deal")
    for kid, table in ((ada, "hearts"), (chloe, "spades")):
        plays(game, kid, "sun")
        close_round(game, table)
        expect(phone.locator(f"#owed-{kid}")).to_be_visible()
    place = phone.locator(f"#owed-{chloe}").bounding_box()
    tap(phone.locator(f"#owed-{ada}"))
    game.do("undo", table="hearts")
    expect(phone.locator(f"#back-{ada}")).to_be_visible()
    assert phone.locator(f"#owed-{chloe}").bounding_box() == place
    game.do("set_cones", table="hearts", kid=ben, cones=["sun"])
    expect(phone.locator(f"#owed-{ben}")).to_be_visible()
    assert phone.locator(f"#owed-{chloe}").bounding_box() == place
    assert accessibility_faults(phone) == []
    # The red tile has taken the gap, and the newcomer the next free place.
    assert phone.locator(f"#back-{ada}").bounding_box()["x"] < place["x"]
    assert phone.locator(f"#owed-{ben}").bounding_box()["x"] > place["x"]
