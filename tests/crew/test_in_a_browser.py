from contextlib import closing

from playwright.sync_api import expect

from tests.crew.hall import Hall, mage
from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, accessibility_faults, scrolls
from tests.rig.moments import halves
from tests.rig.proxy import Proxy


def test_a_call_that_cannot_be_sent_says_so_and_is_never_sent_later(server, room):
    hall = Hall(server.api)
    sam = hall.joins("Sam", mage("sun"))["key"]
    hall.party.set(paused=True)  # which must not cover the bell
    with closing(Proxy(server)) as wifi:
        phone = room.open(f"{wifi.url}/k/{sam}", PHONE)
        wifi.go_down()
        phone.get_by_role("button", name="Call the host").last.click()
        phone.get_by_role("button", name="Toilet").click()
        expect(phone.get_by_text("Not sent!")).to_be_visible()
        assert accessibility_faults(phone) == []
        wifi.come_back()
        expect(phone.locator("html")).to_have_attribute("data-link", "saved")
        assert hall.crew()["Sam"]["needs"] is None


def test_scanning_again_finds_the_own_page_until_the_volunteer_is_removed(server, room):
    hall = Hall(server.api)
    phone = room.open(server.page_of(hall.code), PHONE)
    assert (accessibility_faults(phone), scrolls(phone).strip("y")) == ([], "")
    phone.get_by_label("Your first name").fill("Sam")
    phone.get_by_role("button", name="Sun mage").click()
    phone.wait_for_url("**/pretend")
    phone.goto(server.page_of(hall.code), wait_until="commit")
    expect(phone.locator(".mage-page")).to_be_visible()
    hall.api.ok("DELETE", f"{hall.path}/crew/{hall.crew()['Sam']['id']}")
    expect(phone.get_by_text("no longer in the crew")).to_be_visible()
    phone.goto(server.page_of(hall.code))
    expect(phone.get_by_role("button", name="Sun mage")).to_contain_text("Free")


def test_a_mage_sees_thirteen_kids_without_scrolling(server, room):
    party = server.api.party(26)
    game = halves(party)
    game.do("deal")
    for kid in party.ids(13):
        game.do("set_cones", table="hearts", kid=kid, cones=["sun"])
    phone = room.open(server.page_of(game.keys["mages"]["sun"]), PHONE)
    expect(phone.locator("#owed .tile")).to_have_count(13)
    assert scrolls(phone) == ""


def test_the_alerts_of_a_whole_game_fit_one_page(server, room):
    alerts = ["Peanuts", "Asthma, inhaler in her bag", "EGGS AND SESAME. EPIPEN IN THE RED BAG"]
    party = server.api.party(48)
    suits = ("hearts", "spades", "diamonds", "clubs")
    party.game({suit: party.ids(12 * n, 12 * n + 12) for n, suit in enumerate(suits)})
    for number, kid in enumerate(party.ids()):
        party.change(kid, details={"alert": alerts[number % 3]})
    sheet = room.device()
    sheet.goto(server.page_of(HOST_KEY, f"paper/alerts?party={party.id}"))
    expect(sheet.locator(".paper-alert")).to_have_count(48)
    page, columns = (
        sheet.locator(each).bounding_box() for each in (".paper-page", ".paper-columns")
    )
    assert columns["y"] + columns["height"] <= page["y"] + page["height"]
    expect(sheet.locator("h3", has_text=" of 12")).to_have_count(2)  # the team that is split
