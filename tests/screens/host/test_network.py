import re

import pytest

from kiosk.network.adapters import Adapter
from kiosk.network.qr import qr_svg
from tests.rig.api import HOST_KEY
from tests.rig.reading import code_of, codes

DOCKER = Adapter("docker0", "172.17.0.1")
VPN = Adapter("tun0", "10.8.0.2")
WIFI = Adapter("wlan0", "192.168.1.20")


def plug(laptop, *adapters):
    laptop.adapters = list(adapters)
    laptop.kiosk.reach.refresh()


def page(laptop):
    return laptop.page(HOST_KEY, "network")


def codes_lead_to(laptop, party, address):
    door = codes(laptop.page(HOST_KEY, "devices"))["door"]
    test = codes(page(laptop))["test"]
    return (door, test) == (
        code_of(party.keys["door"], address, secure=True),
        qr_svg(f"http://{address}:7777/hello"),
    )


def is_green(laptop):
    return "network-test-passed" in page(laptop)


def choose(api, address):
    return api.call("PUT", "/api/address", {"address": address})


def test_among_docker_a_vpn_and_wifi_the_codes_hold_the_wifi(laptop, api):
    plug(laptop, DOCKER, VPN, WIFI)

    assert codes_lead_to(laptop, api.party(), WIFI.address)
    offered = re.findall(r'name="address" value="(.*?)"( checked)?', page(laptop))
    assert offered == [("", " checked"), *((each.address, "") for each in (WIFI, VPN, DOCKER))]


def test_the_host_picks_another_address_which_is_remembered(laptop, api):
    party = api.party()
    plug(laptop, DOCKER, VPN, WIFI)

    assert choose(api, VPN.address).status_code == 204
    assert codes_lead_to(laptop, party, VPN.address)
    assert laptop.venue.storage.recall("address") == VPN.address

    choose(api, "")
    assert codes_lead_to(laptop, party, WIFI.address)
    assert laptop.venue.storage.recall("address") == ""


def test_an_address_that_the_laptop_lacks_is_refused(laptop, api):
    plug(laptop, WIFI)

    assert choose(api, "192.168.7.7").json()["error"]["code"] == "no_such_address"
    assert laptop.venue.storage.recall("address") is None
    assert laptop.kiosk.reach.chosen is None


def test_the_codes_follow_an_address_that_changes(laptop, api):
    party = api.party()
    plug(laptop, WIFI)
    choose(api, WIFI.address)

    plug(laptop, Adapter("wlan0", "10.0.0.5"))

    assert codes_lead_to(laptop, party, "10.0.0.5")
    assert "You chose 192.168.1.20, which is gone" in page(laptop)


def test_the_test_waits_for_a_wifi_that_comes_up_late(laptop, api):
    party = api.party()
    plug(laptop, DOCKER)
    assert "<h2>This laptop is not on a network</h2>" in page(laptop)
    assert "test" not in codes(page(laptop))

    plug(laptop, DOCKER, WIFI)

    assert codes_lead_to(laptop, party, WIFI.address)


def test_a_public_url_overrides_the_adapters(laptop):
    plug(laptop, WIFI)
    laptop.kiosk.reach.public_url = "https://party.example.org"

    assert codes(page(laptop))["test"] == qr_svg("https://party.example.org/hello")
    assert "--public-url" in page(laptop)
    assert 'name="address"' not in page(laptop)


def test_the_wifis_code_is_on_both_pages(laptop, api):
    assert "add your guests first" in page(laptop)
    party = api.party()
    party.game()
    assert "wifi" not in codes(page(laptop))

    party.set(wifi_name='<b>"Hall";5', wifi_password="a:b")

    for html in (page(laptop), laptop.page(HOST_KEY, "devices")):
        assert codes(html)["wifi"] == qr_svg(r"WIFI:T:WPA;S:<b>\"Hall\"\;5;P:a\:b;;")
        assert '<b>"Hall' not in html


@pytest.mark.parametrize(
    ("path", "address", "counts"),
    [
        ("/hello", "192.168.1.9", True),
        ("/hello", "127.0.0.1", True),
        ("/healthz", "192.168.1.9", True),
        ("/healthz", WIFI.address, False),
    ],
    ids=["a phone", "behind a proxy", "any page", "the laptop itself"],
)
def test_the_test_turns_green_when_a_device_gets_through(laptop, path, address, counts):
    plug(laptop, WIFI)

    laptop.client.get(path, environ_base={"REMOTE_ADDR": address})

    assert is_green(laptop) == counts
    assert ("<summary>Nothing opens" in page(laptop)) == counts
    assert "<h3>The firewall on Windows</h3>" in page(laptop)


def test_the_test_starts_over_when_asked_and_at_another_address(laptop, api):
    plug(laptop, VPN, WIFI)
    for start_over in (lambda: api.ok("DELETE", "/api/visitors"), lambda: choose(api, VPN.address)):
        laptop.client.get("/hello")
        assert is_green(laptop)
        start_over()
        assert not is_green(laptop)


def test_the_network_is_the_hosts_alone(api):
    door = api.party().keys["door"]
    assert api.call("PUT", "/api/address", {"address": ""}, key=door).status_code == 403
    assert api.call("DELETE", "/api/visitors", key=door).status_code == 403
