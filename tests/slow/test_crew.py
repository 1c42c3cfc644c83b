"""A crew of strangers, from their one code to the podium, through the pages alone."""

from contextlib import closing

from playwright.sync_api import expect

from tests.crew.hall import DOOR, Hall
from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, TABLET, TV, accessibility_faults, scan, settled
from tests.rig.game_masters import deal_unless_over, play_the_round_out, taps_once
from tests.rig.moments import halves
from tests.rig.proxy import Proxy

CHIMES = """() => {
    window.played = [];
    const play = Audio.prototype.play;
    Audio.prototype.play = function () { played.push(this.src); return play.call(this); };
}"""


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def takes_a_job(room, code, name, job, size=PHONE):
    phone = room.open(code, size, ignore_https_errors=True)
    phone.get_by_label("Your first name").fill(name)
    press(phone, job)
    return phone


def starts_work(phone):
    press(phone, "I am ready")
    phone.locator("[data-calls-host]").wait_for()
    settled(phone)
    return phone


def game_master(room, code, name, job, size):
    table = takes_a_job(room, code, name, job, size)
    table.wait_for_url("**/pretend")
    while not table.locator("#learnt").is_visible():
        taps_once(table)
    return starts_work(table)


def mage(room, code, name, job):
    phone = takes_a_job(room, code, name, job)
    for step in ("Cone time!", "Mia", "Leo", "Noor", "Take back"):
        press(phone, step)
    return starts_work(phone)


def at_the_door(room, code, name, host):
    phone = takes_a_job(room, code, name, "Door")
    press(phone, "Ask for the door")
    press(phone, "Try the job")
    phone.locator("#pretend-name").fill("mi")
    for step in ("Mia", "Got it", "I am ready"):
        press(phone, step)
    expect(phone.get_by_role("status").first).to_contain_text("Show this to the host")
    host.once("dialog", lambda question: question.accept())
    press(host, "Agree")
    phone.locator("#door").wait_for()
    return phone


def post_of(host, name):
    return host.locator(".roster-post").filter(has=host.locator(".roster-who", has_text=name))


def test_a_crew_goes_from_one_code_to_the_podium(own_server, room):
    party = own_server.api.party(6)
    party.change(party.ids()[0], details={"alert": "Asthma", "contact": "+49 171 2345678"})
    game = halves(party, starting_cones=4)
    host = room.open(f"{own_server.secure_url}/k/{HOST_KEY}/crew", PHONE, ignore_https_errors=True)
    code = scan(host.locator(".qr-code"))
    # Loopback passes for the laptop itself, which is never sent on to https.
    secure_code = code.replace(own_server.public_url, own_server.secure_url)
    board = room.open(own_server.page_of(game.keys["board"]), TV)

    with closing(Proxy(own_server)) as weak_wifi:
        hearts = game_master(room, code, "Hana", "Hearts table", TABLET)
        sam = game_master(room, code, "Sam", "Spades table", PHONE)
        kim = mage(room, code, "Kim", "Sun mage")
        jo = mage(room, code.replace(own_server.public_url, weak_wifi.url), "Jo", "Fire mage")
        door = at_the_door(room, secure_code, "Dev", host)
        assert game.view()["round"] == 0
        press(host, "On to the game")
        expect(host.locator("#needs-host")).to_contain_text("Volunteers ready: 5 of 5")
        assert accessibility_faults(host) == []

        # A swap, which both phones follow.
        post_of(host, "Sam").locator("summary").click()
        post_of(host, "Sam").get_by_label("Move to").select_option(label="Sun mage: swap with Kim")
        expect(sam.get_by_role("heading", name="Sun mage")).to_be_visible()
        kim.locator("#deal").wait_for()
        host.locator(".roster-post[open] .popover-close").click()

        # No single table starts the game.
        hearts.locator("#deal").click()
        expect(host.get_by_role("button", name="Deal round 1")).to_contain_text("Not ready: Spades")
        kim.locator("#deal").click()
        expect(board.get_by_text("Here come the cards!")).to_be_visible()
        for table in (hearts, kim):
            table.locator("[data-move=call]").first.wait_for()

        # A phone dies with no goodbye.
        weak_wifi.swallow("up", "down")
        expect(host.locator("#needs-host")).to_contain_text("Jo · Fire mage")
        jo.close()
    jo = room.open(code, PHONE)
    press(jo, "I am Jo")
    expect(host.locator("#needs-host")).to_contain_text("Nobody needs you")

    # A call for first aid.
    host.evaluate(CHIMES)
    for step in ("Call the host", "First aid"):
        press(hearts, step)
    hearts.locator("#call-host").get_by_role("button", name="Ada").click()
    for page in (host, door):
        expect(page.locator("#calls")).to_contain_text("Asthma")
    assert any("announcement" in clip for clip in host.evaluate("played"))
    press(host, "On my way")
    expect(hearts.locator(".crew-state")).to_contain_text("On my way")
    assert "Asthma" not in hearts.content()
    hearts.locator("#call-host .popover-close").click()
    press(host.locator("#calls"), "Done")
    expect(host.locator(".crew-call")).to_have_count(0)

    play_the_round_out(hearts, kim)
    while deal_unless_over(hearts, kim):
        play_the_round_out(hearts, kim)
    expect(board.locator("#podium")).to_be_visible()
    press(host, "First award")
    expect(board.locator(".board-award")).to_be_visible()

    post_of(host, "Dev").locator("summary").click()
    press(post_of(host, "Dev"), "Remove from the crew")
    expect(door.get_by_text("You are no longer in the crew")).to_be_visible()


def test_a_mage_who_is_moved_to_the_door_follows_with_no_new_scan(server, room):
    hall = Hall(server.api)
    sam = hall.joins("Sam", {"role": "mage", "seat": "sun"})
    phone = room.open(server.page_of(sam["key"]), PHONE)
    hall.moves(sam, DOOR)
    for step in ("Take the door", "Ask for the door"):
        press(phone, step)
    expect(phone.get_by_text("Show this to the host")).to_be_visible()
    hall.moves(sam, DOOR)
    expect(phone.locator("#door")).to_be_visible()
    assert sam["key"] not in phone.url
