from playwright.sync_api import expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, accessibility_faults, scrolls, settled, tap


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_birthday_takes_its_answers_and_gets_its_rematch_in_one_click(server, room):
    party = server.api.party(11)
    host = room.open(server.page_of(HOST_KEY))
    host.get_by_role("radio", name="Dinosaurs").check()
    expect(host.locator("html")).to_have_attribute("data-theme", "dinosaurs")
    settled(host)
    host.get_by_role("checkbox", name="Ben").check()
    expect(host.locator("image[href*=party-hat]")).to_have_count(1)
    host.get_by_role("radio", name="9+").check()
    expect(host.get_by_role("heading", name="A race of teams!")).to_be_visible()
    button(host, "Play!").click()
    host.wait_for_url("**/laptop*")
    settled(host)
    expect(host.locator("[data-move=call]")).to_be_visible()
    assert (accessibility_faults(host), scrolls(host)) == ([], "")

    host.locator("html").evaluate("() => { window.neverReloaded = true; }")
    other = room.open(server.page_of(HOST_KEY, f"play?party={party.id}"))
    other.locator("summary", has_text="End the game").click()
    expect(other.get_by_text("this round will count for no faction")).to_be_visible()
    assert accessibility_faults(other) == []
    tap(other.locator("[data-move=end_game]"))
    button(host, "Rematch").click()
    expect(host.locator("[data-move=deal]")).to_be_visible()
    assert host.locator("html").evaluate("() => window.neverReloaded")


def test_the_host_adjusts_factions_and_rules_and_no_warning_moves_a_button(server, room):
    party = server.api.party(10)
    party.game()
    host = room.open(server.page_of(HOST_KEY, "game"))
    host.locator(".faction-spades").get_by_role("checkbox").first.check()
    button(host.locator(".faction-hearts"), "Move here").click()
    expect(host.get_by_role("heading", name="Hearts 6 kids")).to_be_visible()
    expect(host.get_by_role("checkbox", checked=True)).to_have_count(0)
    host.get_by_role("radio", name="Kids start with 3 cones").check()
    host.get_by_role("switch", name="A practice round first").check()
    expect(host.get_by_role("heading", name="Ready for a practice round!")).to_be_visible()
    expect(host.get_by_role("radio", name="Kids start with 3 cones")).to_be_checked()
    assert accessibility_faults(host) == []

    host.goto(server.page_of(HOST_KEY, "play"))
    settled(host)
    tap(button(host, "Deal round 1"))
    button(host, "Start the real game").click()
    expect(host.get_by_role("heading", name="Ready to deal")).to_be_visible()
    before = button(host, "Last round").bounding_box()
    tap(button(host, "Deal round 1"))
    button(host, "Pause all screens").click()
    host.locator("#desk-warnings summary").click()
    assert button(host, "Last round").bounding_box() == before
    assert accessibility_faults(host) == []
    button(host, "Go on playing").click()
    expect(button(host, "Pause all screens")).to_have_attribute("aria-pressed", "false")


def test_the_winners_and_the_settings_work_on_a_phone(server, room):
    game = server.api.party(4).game(starting_cones=4)
    game.play()
    host = room.open(server.page_of(HOST_KEY, "results"), PHONE)
    assert (accessibility_faults(host), scrolls(host)) == ([], "y")
    host.locator("#desk-more summary").click()
    host.get_by_role("link", name="Settings").click()
    host.wait_for_url("**/settings")
    settled(host)
    assert (accessibility_faults(host), scrolls(host)) == ([], "y")
    host.get_by_label("Sun").fill("#e23b2b")
    expect(host.get_by_text("Fire and Sun, for everyone")).to_be_visible()


def test_three_areas_show_at_a_glance_and_each_keeps_its_controls(server, room):
    party = server.api.party(24)
    for at, settings in enumerate([{"tie": "stars"}, {"dragon": 5}, {}]):
        kids = party.ids(8 * at, 8 * at + 8)
        party.start(game="mana", factions=4, kids=kids, settings=settings).do("deal")
    host = room.open(server.page_of(HOST_KEY, f"play?party={party.id}"))
    last = host.locator(".host-game").nth(2)
    expect(last).to_be_in_viewport(ratio=1)
    last.get_by_text("More", exact=True).click()
    button(last, "Last round").click()
    expect(last.get_by_role("heading", level=2)).to_contain_text("Round 1 is the last")
    assert accessibility_faults(host) == []
