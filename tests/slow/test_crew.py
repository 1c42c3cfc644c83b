"""A crew of strangers, from their one code to the podium, through the pages alone."""

from contextlib import closing

from playwright.sync_api import expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, TABLET, accessibility_faults, press, scan, settled
from tests.rig.game_masters import deal_unless_over, play_the_round_out, taps_once
from tests.rig.moments import halves
from tests.rig.proxy import Proxy
from tests.rig.server import eventually

CHIMES = """() => {
    window.played = [];
    const play = Audio.prototype.play;
    Audio.prototype.play = function () { played.push(this.src); return play.call(this); };
}"""


def takes_a_job(room, code, name, job):
    phone = room.open(code, PHONE, ignore_https_errors=True)
    phone.get_by_label("Your first name").fill(name)
    press(phone, job)
    return phone


def starts_work(phone, *steps):
    for step in steps:
        press(phone, step)
    phone.locator("[data-calls-host]").wait_for()
    settled(phone)
    return phone


def learns_the_table(table):
    table.wait_for_url("**/pretend")
    while not table.locator("#learnt").is_visible():
        taps_once(table)
    return starts_work(table, "I am ready")


def agrees(host):
    host.once("dialog", lambda question: question.accept())
    press(host, "Agree")


def at_the_door(room, code, name, host):
    phone = takes_a_job(room, code, name, "Door")
    press(phone, "Ask for the door")
    press(phone, "Try the job")
    phone.locator("#pretend-name").fill("mi")
    for step in ("Mia", "Got it", "I am ready"):
        press(phone, step)
    expect(phone.get_by_role("status").first).to_contain_text("Show this to the host")
    agrees(host)
    phone.locator("#door").wait_for()
    return phone


def post_of(host, name):
    return host.locator(".roster-post").filter(has=host.locator(".roster-who", has_text=name))


def moves(host, name, job):
    post_of(host, name).locator("summary").click()
    press(post_of(host, name), job)
    host.locator(".roster-post[open] .popover-close").click()


def test_a_crew_goes_from_one_code_to_the_podium(server, room):
    party = server.api.party(4)
    party.change(party.ids()[0], details={"alert": "Asthma", "contact": "+49 171 2345678"})
    game = halves(party, starting_cones=4)
    host = room.open(f"{server.secure_url}/k/{HOST_KEY}/crew", PHONE, ignore_https_errors=True)
    code = scan(host.locator(".qr-code"))
    # Loopback passes for the laptop itself, which is never sent on to https.
    secure_code = code.replace(server.public_url, server.secure_url)

    with closing(Proxy(server)) as weak_wifi:
        jo = takes_a_job(room, code.replace(server.public_url, weak_wifi.url), "Jo", "Fire mage")
        starts_work(jo, "I know this job")
        weak_wifi.swallow("up", "down")  # The phone dies with no goodbye, while the others join.
        hearts = learns_the_table(takes_a_job(room, code, "Hana", "Hearts table"))
        sam = starts_work(takes_a_job(room, code, "Sam", "Spades table"), "I know this job")
        kim = takes_a_job(room, code, "Kim", "Sun mage")
        starts_work(kim, "Cone time!", "Mia", "Leo", "Noor", "Take back", "I am ready")
        door = at_the_door(room, secure_code, "Dev", host)
        assert game.view()["round"] == 0
        press(host, "On to the game")
        expect(host.locator("#needs-host")).to_contain_text("Jo · Fire mage")
        jo.close()
    jo = room.open(code, PHONE)
    press(jo, "I am Jo")
    expect(host.locator("#needs-host")).to_contain_text("Volunteers ready: 5 of 5")
    assert accessibility_faults(host) == []

    # A swap, which both phones follow.
    moves(host, "Sam", "Sun mage: swap with Kim")
    expect(sam.get_by_role("heading", name="Sun mage")).to_be_visible()
    kim.locator("#deal").wait_for()

    # A call for first aid.
    host.evaluate(CHIMES)
    for step in ("Call the host", "First aid"):
        press(hearts, step)
    ada = hearts.locator("#call-host").get_by_role("button", name="Ada")
    # For half a second, a tap counts as the second half of a double tap on First aid.
    eventually(lambda: ada.click() or ada.get_attribute("aria-pressed") == "true")
    for page in (host, door):
        expect(page.locator("#calls")).to_contain_text("Asthma")
    assert any("announcement" in clip for clip in host.evaluate("played"))
    press(host, "On my way")
    expect(hearts.locator(".crew-state")).to_contain_text("On my way")
    assert "Asthma" not in hearts.content()
    hearts.locator("#call-host .popover-close").click()
    press(host.locator("#calls"), "Done")
    expect(host.locator(".crew-call")).to_have_count(0)

    # No single table starts the game.
    board = room.open(server.page_of(game.keys["board"]), TABLET)
    hearts.locator("#deal").click()
    expect(host.get_by_role("button", name="Deal round 1")).to_contain_text("Not ready: Spades")
    kim.locator("#deal").click()
    expect(board.get_by_text("Here come the cards!")).to_be_visible()
    for table in (hearts, kim):
        table.locator("[data-move=call]").first.wait_for()

    play_the_round_out(hearts, kim)
    while deal_unless_over(hearts, kim):
        play_the_round_out(hearts, kim)
    expect(board.locator("#podium")).to_be_visible()
    press(host, "First award")
    expect(board.locator(".board-award")).to_be_visible()

    # The door changes hands, with no new scan and with a new key.
    post_of(host, "Dev").locator("summary").click()
    press(post_of(host, "Dev"), "Remove from the crew")
    expect(door.get_by_text("You are no longer in the crew")).to_be_visible()
    mages_link = jo.url
    moves(host, "Jo", "Door")
    for step in ("Take the door", "Ask for the door"):
        press(jo, step)
    agrees(host)
    expect(jo.locator("#door")).to_be_visible()
    assert not jo.url.startswith(mages_link)
