from pathlib import Path

import pytest

from kiosk.network.adapters import Adapter
from kiosk.party.rows import Arrival
from kiosk.screens.host.desk.steps import next_step
from kiosk.store.checking import Recovery
from kiosk.web.other_devices import OtherDevices
from tests.rig.host import Host

PAGES = ("game", "play", "laptop", "results", "settings")
LONELY = "No phone or tablet has connected yet"


@pytest.fixture
def host(laptop):
    return Host(laptop)


def join_wifi(laptop):
    laptop.adapters.append(Adapter("wlan0", "192.168.1.20"))
    laptop.kiosk.reach.refresh()


@pytest.mark.parametrize("page", PAGES)
def test_a_host_with_no_party_is_sent_to_the_guests(host, page):
    assert "Add the guests" in host.reads(page)


def test_the_next_step_follows_the_party(host, api):
    assert host.reads("") == host.reads("guests")
    party = api.party(kids=0)
    assert next_step(host.party) == "guests"
    for name in ("Ada", "Ben", "Cleo", "Dan"):
        party.add(name)
    assert next_step(host.party) == "birthday"
    game = host.draws()
    assert next_step(host.party) == "devices"
    game.do("deal")
    assert "Round 1" in host.reads("")
    game.do("end_game")
    assert "A shared win!" in host.reads("")
    host.presses("results", "Rematch")
    assert "Ready to deal" in host.reads("")


def test_the_strip_counts_the_kids_who_are_here(host, api):
    api.party(kids=4, name="<b>Ada's").add("Noor", "expected")
    assert "<b>Ada's" in host.reads("game")
    assert "4 of 5 here" in host.reads("game")


def test_a_failing_save_comes_before_every_other_warning(host, api, laptop):
    api.party(paused=True)
    laptop.venue.storage.trouble = "disk is full"
    assert "Saving is not working (+2)" in host.reads("game")
    assert "disk is full" in host.reads("game")


def test_a_pause_can_be_ended_from_any_page(host, api):
    api.party(paused=True)
    host.presses("settings", "Go on playing")
    assert not host.party.settings.paused


def test_a_waiting_check_in_is_announced(host, api):
    api.party()
    with host.party.change() as draft:
        draft.put(Arrival(key_id=host.party.key("join").id, name="Noor"))
    assert "1 check-in is waiting" in host.reads("game")


def test_printed_codes_are_out_of_date_once_the_address_changes(host, api, laptop):
    api.party(printed_for=laptop.kiosk.reach.url)
    assert "out of date" not in host.reads("game")
    join_wifi(laptop)
    assert "The printed codes are out of date" in host.reads("game")


def test_a_minute_with_no_other_device_is_mentioned(host, api, laptop, monkeypatch):
    api.party()
    assert "not on a network" in host.reads("game")
    join_wifi(laptop)
    monkeypatch.setattr(OtherDevices, "lonely_seconds", 59)
    assert LONELY not in host.reads("game")
    monkeypatch.setattr(OtherDevices, "lonely_seconds", 60)
    assert LONELY in host.reads("game")


def test_a_party_on_the_laptop_alone_hears_nothing_of_networks(host, api):
    api.party().game().do("deal")
    assert "not on a network" not in host.reads("play")


@pytest.mark.parametrize(
    ("backup", "told"), [(None, "no good backup"), (1_700_000_000.0, "All that happened after it")]
)
def test_a_damaged_file_is_explained_until_the_host_has_read_it(host, laptop, backup, told):
    laptop.store.recovery = Recovery(Path("damaged/1"), backup)
    assert told in host.reads("game")
    host.presses("game", "Got it")
    assert told not in host.reads("game")


def test_colours_that_look_alike_are_named_until_a_safe_set_is_chosen(host, api):
    api.party()
    assert host.reads("settings").count(" colour blindness") == 3
    host.presses("settings", "Colour-blind safe")
    assert "easy to tell apart" in host.reads("settings")
