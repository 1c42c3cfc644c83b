"""The host's PIN, between a game on the laptop and the pages that show details."""

import re
import time

import pytest

from kiosk.party.keys import pin
from tests.rig.api import HOST_KEY
from tests.rig.reading import refusal

PHONE = {"environ_base": {"REMOTE_ADDR": "192.168.1.9"}, "base_url": "https://localhost"}
CHOOSE, LOCKED = "Host, choose a PIN", "For the host only"


@pytest.fixture
def party(api):
    party = api.party()
    party.change(party.ids()[0], details={"alert": "Peanuts"})
    party.table = party.game().keys["tables"]["hearts"]
    return party


@pytest.fixture
def _handed_over(laptop, party):
    assert types(laptop, new="2468").ok
    assert CHOOSE not in laptop.page(HOST_KEY, "laptop")


def types(laptop, **digits):
    return laptop.api.call("POST", "/api/pin", digits)


def is_locked(laptop):
    return LOCKED in laptop.page(HOST_KEY, "guests")


def test_a_birthday_with_only_names_never_meets_it(laptop, api):
    api.party().game()
    assert CHOOSE not in laptop.page(HOST_KEY, "laptop")
    types(laptop, new="2468")  # as from an earlier fair
    laptop.page(HOST_KEY, "laptop")
    assert not is_locked(laptop)


def test_with_details_the_host_chooses_one_before_handing_the_laptop_over(laptop, party):
    for page in ("laptop", "side-games"):
        assert CHOOSE in laptop.page(HOST_KEY, page)
    for bad in ("", "123", "123456789", "abcd"):
        assert refusal(types(laptop, new=bad)) == (400, "bad_pin")


@pytest.mark.usefixtures("_handed_over")
def test_every_page_and_download_with_details_takes_it_also_after_a_restart(laptop, api, party):
    laptop.restart()
    keys = {"host": HOST_KEY, "door": party.keys["door"]}
    for role, page in laptop.screens.pages:
        if role in keys and page != "laptop":
            assert LOCKED in laptop.page(keys[role], page), page
    assert api.call("GET", f"/k/{HOST_KEY}/party.mana").status_code == 403
    assert refusal(types(laptop, pin="1357", new="0000")) == (403, "wrong_pin")
    assert types(laptop, pin="2468").ok
    assert not is_locked(laptop)


@pytest.mark.usefixtures("_handed_over")
def test_programs_and_the_hosts_own_phone_go_on_as_before(laptop, api, party):
    assert party.now()["kids"][0]["details"]["alert"] == "Peanuts"
    assert LOCKED not in api.call("GET", f"/k/{HOST_KEY}/guests", **PHONE).text


def test_the_hosts_own_tablet_is_locked_by_itself(laptop, api, party):
    tablet, phone = laptop.app.test_client(), laptop.app.test_client()

    def shows(device, page):
        return device.get(f"/k/{HOST_KEY}/{page}", **PHONE).text

    shows(tablet, "play"), shows(phone, "play")
    assert CHOOSE in shows(tablet, "laptop")
    types(laptop, new="2468")
    shows(tablet, "laptop")
    assert not is_locked(laptop)
    assert LOCKED not in shows(phone, "guests")
    assert types(laptop, pin="2468").ok
    assert "Back to the game" in shows(tablet, "guests")
    bearer = {"Authorization": f"Bearer {HOST_KEY}"}
    tablet.post("/api/pin", json={"pin": "2468"}, headers=bearer, **PHONE)
    assert LOCKED not in shows(tablet, "guests")


def test_a_side_game_or_a_table_locks_the_laptop_only_if_it_is_played_there(laptop, api, party):
    types(laptop, new="2468")
    players = [party.add(name, "expected") for name in ("Uma", "Vito")]
    party.start(game="mandala", players=[kid["id"] for kid in players])
    for key in (players[0]["key"], party.table):
        assert api.call("GET", f"/k/{key}", **PHONE).ok
        assert not is_locked(laptop)
        laptop.page(key)
        assert is_locked(laptop)
        types(laptop, pin="2468")


@pytest.mark.usefixtures("_handed_over")
def test_guessing_is_slowed_down(laptop, monkeypatch):
    assert {types(laptop, pin=f"000{n}").status_code for n in range(pin.FREE_TRIES)} == {403}
    assert refusal(types(laptop, pin="2468")) == (429, "too_many_pins")
    monkeypatch.setattr(pin, "SECONDS_PER_FURTHER_TRY", 0)
    assert types(laptop, pin="2468", new="1357").ok
    assert (types(laptop, pin="2468").status_code, types(laptop, pin="1357").ok) == (403, True)


@pytest.mark.usefixtures("_handed_over")
def test_on_a_laptop_a_code_in_the_programs_window_recovers_it(laptop, api, caplog):
    api.ok("POST", "/api/pin/forgotten")
    [code] = re.findall(r"\d{8}", caplog.text)
    assert code not in laptop.page(HOST_KEY, "guests")
    assert types(laptop, pin=code).ok
    assert not is_locked(laptop)
    assert CHOOSE in laptop.page(HOST_KEY, "laptop")


@pytest.mark.usefixtures("_handed_over")
def test_on_one_device_it_lapses_once_the_game_is_left_alone(laptop, api, monkeypatch):
    def waits(minutes):
        then = time.time() + minutes * 60
        monkeypatch.setattr(time, "time", lambda: then)

    laptop.kiosk.one_device = True
    api.ok("POST", "/api/pin/forgotten")
    laptop.page(HOST_KEY, "laptop")  # the kids play on
    waits(20)
    assert is_locked(laptop)
    api.ok("POST", "/api/pin/forgotten")
    waits(14)
    assert "Leave the game alone until" in laptop.page(HOST_KEY, "guests")
    waits(2)
    assert not is_locked(laptop)
    assert CHOOSE in laptop.page(HOST_KEY, "laptop")
