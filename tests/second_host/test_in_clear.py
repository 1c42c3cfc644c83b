"""What a volunteer's phone meets, and what anyone else on the Wi-Fi can read meanwhile."""

import re

import pytest
import requests
import socketio
from playwright.sync_api import Error, expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, TABLET, accessibility_faults, press, scrolls, settled
from tests.rig.moments import halves
from tests.rig.server import eventually
from tests.rig.sockets import Listener
from tests.second_host import conftest as hosts

ALERT = "Peanuts"
NO_WEBSOCKET = "window.WebSocket = class { constructor() { throw new Error('refused'); } }"


@pytest.fixture
def party(server):
    party = server.api.party(safe_pick_up=True)
    party.change(party.ids()[0], details={"alert": ALERT})
    return party


def heard_of(secrets, on_the_air, phone, server, party):
    """A kid's link, which stays plain, shows that the listener has heard all before it."""
    kid = party.kids[1]["key"]
    phone.goto(server.page_of(kid))
    eventually(lambda: kid.encode() in on_the_air)
    return [secret for secret in secrets if secret.encode() in on_the_air]


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_the_door_works_through_a_restart_and_nothing_of_it_is_heard(
    server, party, room, on_the_air, transport
):
    door = party.keys["door"]
    phone = room.device(PHONE, ignore_https_errors=True)
    sockets = []
    phone.on("websocket", lambda socket: sockets.append(socket.url))
    if transport == "polling":
        phone.add_init_script(NO_WEBSOCKET)  # as iOS 12 to 14 do, for such a certificate
    phone.goto(f"{server.public_url}/secure#/k/{door}")
    expect(phone.get_by_text("Your connection is not private")).to_be_visible()
    assert (accessibility_faults(phone), scrolls(phone)) == ([], "")
    phone.get_by_role("link", name="Go on").click()
    expect(phone).to_have_url(f"{server.secure_url}/k/{door}")
    settled(phone)

    certificate = (server.data / "certificate.pem").read_bytes()
    server.kill()
    server.start()
    assert (server.data / "certificate.pem").read_bytes() == certificate
    party.add("Wilhelmina")
    eventually(lambda: "Wilhelmina" in phone.content())
    card = f"{server.secure_url}{party.path}"
    fetched = "([url, key]) => fetch(url, {headers: {Authorization: key}}).then((r) => r.text())"
    assert ALERT in phone.evaluate(fetched, [card, f"Bearer {door}"])
    eventually(lambda: phone.evaluate("true") and bool(sockets) == (transport == "websocket"))
    assert heard_of([door, ALERT], on_the_air, phone, server, party) == []


def test_the_warning_that_the_picture_shows_does_come(server, room):
    with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
        room.device(PHONE).goto(server.secure_url)


def test_the_consoles_code_opens_the_hosts_page_unheard(server, party, room, on_the_air):
    phone = room.device(PHONE, ignore_https_errors=True)
    phone.goto(re.search(r"On another device: (\S+)", server.output)[1])
    phone.get_by_role("link", name="Go on").click()
    expect(phone.get_by_text("Spring fair").first).to_be_attached()
    settled(phone)
    assert heard_of([HOST_KEY, ALERT], on_the_air, phone, server, party) == []


def test_the_door_is_paired_by_digits_unheard(server, party, room, on_the_air):
    door, phone = party.keys["door"], room.device(PHONE, ignore_https_errors=True)

    def host_types_its_digits():
        expect(phone.locator("#digits > span").last).not_to_be_empty()
        giving = {"digits": phone.locator("#digits").text_content(), "key": door}
        return server.api.call("POST", "/api/pairing/give", giving)

    phone.goto(server.public_url)
    assert "one more step" in host_types_its_digits().text
    phone.get_by_role("link", name="Go on").click()
    expect(phone).to_have_url(f"{server.secure_url}/")
    assert host_types_its_digits().ok
    expect(phone).to_have_url(f"{server.secure_url}/k/{door}")
    assert heard_of([door], on_the_air, phone, server, party) == []


def test_in_clear_both_keys_are_refused_and_a_table_plays(server, party, room, on_the_air):
    game = party.game()
    with hosts.on(hosts.PHONE), requests.Session() as session:
        session.trust_env = False
        for key in (HOST_KEY, party.keys["door"]):
            headers = {"Authorization": f"Bearer {key}"}
            refused = session.get(server.public_url + party.path, headers=headers)
            assert (refused.status_code, server.secure_url in refused.text) == (403, True)
            with pytest.raises(socketio.exceptions.ConnectionError):
                Listener(server.public_url, {"key": key})
    table = room.open(server.page_of(game.keys["tables"]["hearts"]))
    assert not table.evaluate("isSecureContext")
    game.do("deal")
    expect(table.locator("[data-move=call]").first).to_be_visible()
    assert heard_of([ALERT], on_the_air, table, server, party) == []


def test_a_volunteer_moves_from_a_table_to_the_door_and_first_aid_is_unheard(
    server, party, room, on_the_air
):
    ada, game = party.ids()[0], halves(party)
    party.change(ada, details={"contact": "0171 2345678"})
    code = server.api.ok("POST", f"{party.path}/kids/{ada}/pass", {})
    host = room.open(f"{server.secure_url}/k/{HOST_KEY}/play", PHONE, ignore_https_errors=True)
    phone = room.open(server.page_of(party.keys["crew"]), PHONE, ignore_https_errors=True)
    phone.get_by_label("Your first name").fill("Sam")
    press(phone, "Spades table")
    phone.wait_for_url("**/pretend")
    phone.goto(phone.url.removesuffix("/pretend"))
    [sam] = server.api.ok("GET", f"{party.path}/crew")["crew"]
    server.api.ok("PATCH", f"{party.path}/crew/{sam['id']}", {"job": {"role": "door"}})
    for step in ("Take the door", "Go on", "Ask for the door"):
        press(phone, step)
    expect(phone.get_by_role("status").first).to_contain_text("Show this to the host")
    host.once("dialog", lambda question: question.accept())
    press(host, "Agree")
    phone.locator("#door").wait_for()

    hearts = game.keys["tables"]["hearts"]
    table = room.open(server.page_of(hearts))
    server.api.ok("POST", f"{party.path}/help", {"needs": "first_aid", "kid": ada}, key=hearts)
    for page in (host, phone):
        expect(page.locator("[href^='tel:']").first).to_be_visible()
    room.open(server.page_of(code["key"]), PHONE)
    door = phone.url.rpartition("/")[2]
    secrets = [HOST_KEY, door, ALERT, "2345678", f">{code['code']}<"]
    assert heard_of(secrets, on_the_air, table, server, party) == []


def test_the_hosts_tablet_as_the_shared_screen_takes_the_pin_even_by_back(server, party, room):
    party.game()
    host = f"{server.secure_url}/k/{HOST_KEY}"
    phone = room.open(f"{host}/guests", PHONE, ignore_https_errors=True)
    tablet = room.open(f"{host}/guests", TABLET, ignore_https_errors=True)
    tablet.goto(f"{host}/laptop")
    tablet.get_by_label("4 to 8 digits").fill("2468")
    press(tablet, "Keep this PIN")
    tablet.get_by_role("link", name="Host's page").wait_for(state="attached")
    tablet.go_back()
    expect(tablet.get_by_role("heading", name="For the host only")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("Ada").first).to_be_visible()
    tablet.get_by_label("The host's PIN").fill("2468")
    tablet.keyboard.press("Enter")
    expect(tablet.get_by_text("Ada").first).to_be_visible()
