"""What a volunteer's phone meets, and what anyone else on the Wi-Fi can read meanwhile."""

import re

import pytest
import requests
import socketio
from playwright.sync_api import Error, expect

from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, accessibility_faults, scrolls, settled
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
