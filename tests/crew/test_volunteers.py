import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from kiosk.store.checking import FILE_NAME
from tests.crew.hall import DOOR, Hall, mage, table
from tests.rig.api import HOST_KEY
from tests.rig.laptop import Laptop
from tests.rig.reading import refusal
from tests.store.test_released import RELEASED

ANOTHER_DEVICE = {"environ_base": {"REMOTE_ADDR": "192.168.1.9"}}


def test_a_volunteers_key_acts_as_their_stations(hall):
    sam = hall.joins("Sam", table("hearts"))
    assert list(hall.game.view(sam["key"])["tables"]) == ["hearts"]
    assert list(hall.game.view(hall.game.keys["tables"]["hearts"])["tables"]) == ["hearts"]
    job = {**table("hearts"), "area": hall.game.area}
    assert hall.crew()["Sam"] == {
        "id": sam["id"],
        "name": "Sam",
        "job": job,
        "waits": False,
        "online": False,
        "needs": None,
    }


def test_a_taken_job_is_refused_with_who_has_it(hall):
    hall.joins("Sam", mage("sun"))
    response = hall.asks("Kim", mage("sun"))
    assert refusal(response) == (409, "job_taken")
    assert "Sam" in response.text


def test_of_several_who_tap_one_job_at_once_one_gets_it(server):
    hall = Hall(server.api)
    with ThreadPoolExecutor(4) as phones:
        answers = phones.map(lambda name: hall.asks(name, mage("sun")).status_code, "ABCD")
    assert sorted(answers) == [201, 409, 409, 409]


@pytest.mark.parametrize(
    ("name", "job", "expected"),
    [
        (" \u200b", mage("sun"), (400, "bad_name")),
        ("Sam", {"role": "host"}, (400, "bad_job")),
        ("Sam", {"role": "board", "seat": "sun"}, (400, "bad_job")),
        ("Sam", {"role": "table"}, (400, "bad_job")),
        ("Sam", table("clubs"), (404, "no_such_job")),
        ("Sam", {**mage("sun"), "area": "barn"}, (404, "no_such_area")),
    ],
)
def test_a_bad_name_or_job_is_refused(hall, name, job, expected):
    assert refusal(hall.asks(name, job)) == expected
    assert hall.crew() == {}


def test_with_several_areas_a_job_names_its_own(hall):
    for name in "WXYZ":
        hall.party.add(name, "expected")
    late = [kid["id"] for kid in hall.party.now()["kids"][4:]]
    barn = hall.party.game({"hearts": late[:2], "spades": late[2:]})
    assert refusal(hall.asks("Sam", table("hearts"))) == (400, "which_area")
    sam = hall.joins("Sam", {**table("hearts"), "area": barn.area})
    assert list(barn.view(sam["key"])["kids"]) == late[:2]


def test_a_retry_joins_once(hall):
    again = {"headers": {"Idempotency-Key": "once"}}
    assert hall.joins("Sam", mage("sun"), **again) == hall.joins("Sam", mage("sun"), **again)


def test_a_move_to_a_taken_job_swaps_the_two_and_outlasts_a_restart(laptop, hall):
    sam, kim = hall.joins("Sam", table("hearts")), hall.joins("Kim", mage("sun"))
    hall.moves(sam, mage("sun"))
    laptop.restart()
    assert hall.game.view(sam["key"])["mana"] == "sun"
    assert list(hall.game.view(kim["key"])["tables"]) == ["hearts"]
    station = laptop.venue.party(hall.party.id).key("mage", "sun", hall.game.area)
    assert station.secret == hall.game.keys["mages"]["sun"]


def test_a_removed_volunteers_key_is_void_and_their_job_free(hall):
    sam = hall.joins("Sam", table("hearts"))
    hall.api.ok("DELETE", f"{hall.path}/crew/{sam['id']}")
    assert hall.api.call("GET", hall.game.path, key=sam["key"]).status_code == 401
    hall.joins("Kim", table("hearts"))


def test_the_door_opens_only_once_the_host_agrees_and_never_gives_its_shared_key(hall):
    sam = hall.joins("Sam", DOOR)
    assert hall.api.call("GET", hall.path, key=sam["key"]).status_code == 403
    assert (hall.crew()["Sam"]["job"], hall.crew()["Sam"]["waits"]) == (DOOR, True)
    hall.moves(sam, DOOR)
    assert list(hall.api.ok("GET", hall.path, key=sam["key"])["keys"]) == ["join"]
    kim = hall.joins("Kim", DOOR, key=HOST_KEY)
    assert hall.api.call("GET", hall.path, key=kim["key"]).status_code == 200
    assert hall.party.now()["keys"] == hall.party.keys


def test_the_door_is_not_asked_for_in_clear(hall):
    assert refusal(hall.asks("Sam", DOOR, **ANOTHER_DEVICE)) == (403, "needs_https")
    hall.joins("Sam", DOOR, **ANOTHER_DEVICE, base_url="https://localhost")


def test_a_key_that_crossed_the_wifi_in_clear_never_opens_the_door(hall):
    sam = hall.joins("Sam", mage("sun"), **ANOTHER_DEVICE)
    hall.moves(sam, DOOR)
    hall.moves(sam, DOOR)
    assert hall.api.call("GET", hall.path, key=sam["key"]).status_code == 403


def test_the_code_opens_nothing_else_and_can_be_replaced(hall):
    for path in (hall.path, f"{hall.path}/crew", hall.game.path):
        assert hall.api.call("GET", path, key=hall.code).status_code == 403
    sam = hall.joins("Sam", mage("sun"))
    assert hall.asks("Kim", mage("moon"), key=sam["key"]).status_code == 403
    hall.api.ok("POST", "/api/keys/replace", {"key": hall.code})
    assert hall.asks("Kim", mage("moon")).status_code == 401
    assert hall.game.view(sam["key"])["mana"] == "sun"


def test_the_code_is_rate_limited(hall, monkeypatch):
    monkeypatch.setattr("kiosk.web.rate_limit.PENALTY_SECONDS", 0)
    monkeypatch.setattr("kiosk.web.rate_limit.time.monotonic", lambda: 1000.0)
    answers = [hall.asks("Sam", mage("sun")).status_code for _ in range(40)]
    assert (answers[0], answers[30], answers[-1]) == (201, 409, 429)


@pytest.mark.parametrize("version", [1, 2])
def test_a_party_of_an_earlier_format_gets_a_code_for_its_crew(tmp_path, version):
    shutil.copy(RELEASED / f"format-{version}.mana", tmp_path / FILE_NAME)
    laptop = Laptop(tmp_path)
    path = f"/api/parties/{laptop.venue.newest_party().id}"
    code = laptop.api.ok("GET", path)["keys"]["crew"]
    assert laptop.api.ok("POST", f"{path}/crew", {"name": "Sam", "job": DOOR}, key=code)["key"]
    laptop.store.close()
