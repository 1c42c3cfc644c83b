import sys
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from kiosk.network.addresses import Adapter, Reach
from kiosk.network.problems import CannotStart

LOOPBACK = Adapter("lo", "127.0.0.1")
DOCKER = Adapter("docker0", "172.17.0.1")
VPN = Adapter("tun0", "10.8.0.2")
CABLE = Adapter("enp3s0", "10.0.0.4")
WIFI = Adapter("wlp2s0", "192.168.8.20")


def reach(adapters, host="0.0.0.0", **options):
    return Reach(host, 7777, adapters=lambda: adapters, **options)


def test_codes_hold_the_wifi_address_among_docker_and_a_vpn():
    laptop = reach([LOOPBACK, DOCKER, VPN, CABLE, WIFI])
    assert (laptop.url, laptop.local_url) == ("http://192.168.8.20:7777", "http://127.0.0.1:7777")
    assert [choice.kind for choice in laptop.choices] == ["wifi", "cable", "vpn", "virtual"]
    assert laptop.on_a_network


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("wifi", ["wlan0", "en0", "Wi-Fi (Intel(R) Wi-Fi 6 AX201)", "WLAN (Realtek 802.11ac)"]),
        ("cable", ["eth0", "eno1", "enx00e04c", "en7", "Ethernet (Realtek PCIe GbE)"]),
        ("hotspot", ["ap0", "Local Area Connection* 2 (Microsoft Wi-Fi Direct Virtual Adapter)"]),
        ("vpn", ["utun3", "wg0", "tailscale0", "Ethernet 2 (Cisco AnyConnect Virtual Adapter)"]),
        ("virtual", ["br-1a2b", "virbr0", "bridge100", "vEthernet (WSL)", "Ethernet (VirtualBox)"]),
        ("other", ["bond0"]),
    ],
)
def test_adapters_are_known_by_their_names(monkeypatch, kind, names):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert {name: Adapter(name, "10.0.0.2").kind for name in names} == dict.fromkeys(names, kind)


def test_wifi_that_no_router_answered_comes_after_a_cable():
    assert reach([Adapter("wlan0", "169.254.3.4"), CABLE]).address == CABLE.address


def test_codes_follow_wifi_that_comes_up_late_and_then_moves():
    adapters = [LOOPBACK, DOCKER]
    laptop = reach(adapters)
    assert not laptop.on_a_network
    adapters.append(WIFI)
    assert laptop.refresh()
    assert (laptop.address, laptop.on_a_network) == (WIFI.address, True)
    adapters.reverse()
    assert not laptop.refresh()
    adapters[0] = Adapter(WIFI.name, "192.168.8.99")
    assert laptop.refresh()
    assert laptop.address == "192.168.8.99"


def test_a_laptop_on_no_network_still_serves_itself():
    laptop = reach([LOOPBACK])
    assert (laptop.url, laptop.choices, laptop.on_a_network) == (laptop.local_url, [], False)


def test_the_host_picks_another_address_and_takes_it_back():
    laptop = reach([WIFI, VPN])
    laptop.chosen = VPN.address
    assert laptop.address == VPN.address
    laptop.chosen = None
    assert laptop.address == WIFI.address


def test_a_chosen_address_counts_only_while_its_adapter_is_there():
    adapters = [WIFI]
    laptop = reach(adapters, chosen=CABLE.address)
    assert laptop.address == WIFI.address
    adapters.append(CABLE)
    laptop.refresh()
    assert laptop.address == CABLE.address


@pytest.mark.parametrize(
    ("host", "url", "on_a_network"),
    [
        ("10.0.0.4", "http://10.0.0.4:7777", True),
        ("localhost", "http://127.0.0.1:7777", False),
        ("::1", "http://[::1]:7777", False),
    ],
)
def test_bound_to_one_address_it_uses_that_one(host, url, on_a_network):
    laptop = reach([LOOPBACK, WIFI, CABLE], host, chosen=WIFI.address)
    assert (laptop.url, laptop.local_url, laptop.on_a_network) == (url, url, on_a_network)


def test_a_public_url_wins():
    laptop = reach([LOOPBACK], public_url="https://Party.example:8443/")
    assert (laptop.url, laptop.on_a_network) == ("https://party.example:8443", True)


@pytest.mark.parametrize(
    "url",
    [
        *("", "party.example", "ftp://a", "http://", "http://a b", "http://a:99999", "http://["),
        *("http://a/party", "http://a?b", "http://me:pw@a"),
    ],
)
def test_a_bad_public_url_stops_the_start(url):
    with pytest.raises(CannotStart, match="--public-url"):
        reach([WIFI], public_url=url)


def test_the_laptops_own_browser_is_no_other_device():
    laptop = reach([LOOPBACK, WIFI])
    own = ["127.0.0.1", "::1", "::ffff:127.0.0.1", WIFI.address, None]
    assert not any(map(laptop.is_other_device, own))
    assert laptop.is_other_device("192.168.8.21")


def test_real_adapters_come_from_ifaddr(monkeypatch):
    ips = [ifaddr.IP(("fe80::1", 0, 3), 64, "Wi-Fi"), ifaddr.IP("192.168.1.5", 24, "Wi-Fi")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("{1}", "Intel", ips)])
    monkeypatch.setattr(psutil, "net_if_stats", dict)
    (choice,) = Reach("0.0.0.0", 7777).choices
    assert (choice.address, choice.adapter, choice.kind) == ("192.168.1.5", "Wi-Fi (Intel)", "wifi")


def test_on_windows_the_home_wifis_last_address_does_not_beat_the_travel_routers(monkeypatch):
    adapters = [
        ifaddr.Adapter("{1}", "Intel", [ifaddr.IP("192.168.1.5", 24, "Wi-Fi")]),
        ifaddr.Adapter("{2}", "Realtek", [ifaddr.IP("192.168.8.20", 24, "Ethernet")]),
    ]
    states = {"Wi-Fi": SimpleNamespace(isup=False), "Ethernet": SimpleNamespace(isup=True)}
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    laptop = Reach("0.0.0.0", 7777, chosen="192.168.1.5")
    assert [choice.address for choice in laptop.choices] == [laptop.address] == ["192.168.8.20"]
    states["Wi-Fi"].isup = True
    assert laptop.refresh()
    assert laptop.address == "192.168.1.5"
