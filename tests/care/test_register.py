"""The register tells what happened when, whatever waited for the Wi-Fi."""

import re
import time
from datetime import UTC, datetime

import pytest

from tests.rig.reading import refusal
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


def test_a_change_is_refused_if_the_kid_is_no_longer_as_its_sender_saw(fair):
    def taps(kid, was, presence, **more):
        return fair.door("PATCH", f"kids/{kid}", {"was": was, "presence": presence, **more})

    fair.collect(fair.ada, to="Mum")
    assert refusal(taps(fair.ada, "here", "break")) == (409, "gone_since")
    assert refusal(taps(fair.ada, "gone", "here", seconds_ago=60)) == (409, "gone_since")
    assert refusal(taps(fair.leo, "expected", "break")) == (409, "moved_on")
    assert taps(fair.leo, "expected", "here").ok
    assert len(fair.register()) == 4


def test_a_check_in_that_waited_has_the_time_of_its_tap_and_its_retry_counts_once(fair):
    for seconds in (600, 605):
        tap = {"presence": "here", "seconds_ago": seconds}
        assert fair.door("PATCH", f"kids/{fair.tom}", tap, headers={"Idempotency-Key": "a"}).ok
    [*_, zoe, tom] = [datetime.fromisoformat(each["at"]).timestamp() for each in fair.register()]
    assert zoe - 600 < tom < time.time() - 599


@pytest.mark.parametrize("seconds", [-1, 1e12, "5"])
def test_an_age_that_no_tap_has_is_refused(fair, seconds):
    tap = {"presence": "here", "seconds_ago": seconds}
    assert refusal(fair.door("PATCH", f"kids/{fair.tom}", tap)) == (400, "not_understood")


def test_a_check_in_that_waited_across_new_day_is_yesterdays_and_the_door_is_asked(api, fair):
    api.ok("POST", f"{fair.party.path}/days", {"staying": fair.party.ids()})
    assert fair.door("PATCH", f"kids/{fair.tom}", {"presence": "here", "seconds_ago": 60}).ok
    assert fair.door("POST", "walk-ins", {"name": "Pia", "seconds_ago": 60}).ok
    assert [(each["day"], each["presence"]) for each in fair.register()[-2:]] == [(1, "here")] * 2
    assert fair.presences()["Tom"] == fair.presences()["Pia"] == "expected"
    assert fair.reads("").count("Here today?") == 2
    assert "Ada" in fair.reads("register")
    fair.door("PATCH", f"kids/{fair.tom}", {"presence": "here"})
    assert fair.reads("").count("Here today?") == 1


def test_times_are_the_partys_wherever_the_server_stands(fair, monkeypatch):
    monkeypatch.setattr(time, "time", datetime(2030, 1, 2, 5, 54, tzinfo=UTC).timestamp)
    for zone in ("Mars/Olympus", "America/Los_Angeles", "Europe/Rome"):
        assert fair.door("PUT", "time-zone", {"time_zone": zone}).ok
    fair.party.change(fair.tom, presence="here")
    assert re.search(r"Here since 9:54\sPM", fair.card(fair.tom))
    assert fair.register()[-1]["at"] == "2030-01-01T21:54:00.000-08:00"


def test_undo_takes_the_later_hand_over_though_the_clock_was_set_back(laptop, fair, monkeypatch):
    fair.collect(fair.ada, to="Mum")
    earlier = time.time() - 3600
    monkeypatch.setattr(time, "time", lambda: earlier)
    fair.collect(fair.leo, to="Gran")
    done = laptop.page(fair.key, f"pick-up?kid={fair.leo}&done=1")
    entries = re.findall(r"[0-9a-f]{10}", re.search(r'/undo" data-body="([^"]*)"', done)[1])
    assert fair.door("POST", "undo", {"entries": entries}).ok
    assert (fair.presences()["Ada"], fair.presences()["Leo"]) == ("gone", "here")


def test_no_tap_from_before_a_hand_over_undoes_it(api, laptop, fair):
    late = {"presence": "here", "was": "expected", "seconds_ago": 60}
    fair.collect(fair.zoe, to="Gran")
    asks = fair.door("POST", "walk-ins", {"name": "Zoë", "seconds_ago": 60}).json()["asks"]
    assert fair.door("POST", f"arrivals/{asks}", {"same_as": fair.zoe}).ok
    assert fair.presences()["Zoë"] == "gone"

    api.ok("POST", f"{fair.party.path}/days", {"staying": [fair.ada, fair.leo]})
    assert refusal(fair.door("PATCH", f"kids/{fair.zoe}", late)) == (409, "gone_since")
    api.ok("DELETE", f"{fair.party.path}/days/newest")
    assert fair.presences()["Zoë"] == "gone"


def test_yesterdays_gone_home_takes_no_kid_out_of_todays_care(api):
    party = api.party(2)
    api.ok("POST", f"{party.path}/days")
    kid = party.change(party.ids()[0], presence="here")["id"]
    late = {"presence": "gone", "was": "here", "seconds_ago": 60}
    assert refusal(api.call("PATCH", f"{party.path}/kids/{kid}", late)) == (409, "moved_on")
