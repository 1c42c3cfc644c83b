import pytest

from tests.crew.hall import DOOR, mage, table
from tests.rig.api import HOST_KEY
from tests.rig.host import Host
from tests.rig.reading import refusal, words_in

DETAILS = {"alert": "Asthma, inhaler in bag", "contact": "+49 171 2345678"}


@pytest.fixture
def sees(laptop):
    return lambda key, page="": words_in(laptop.page(key, page))


def test_a_call_shows_on_every_page_of_the_hosts_until_it_is_done(laptop, hall, sees):
    sam = hall.joins("<b>Sam", mage("sun"))["key"]
    assert hall.calls(sam, "cones").status_code == 204
    assert hall.crew()["<b>Sam"]["needs"] == "cones"
    for page in ("play", "guests"):
        assert "Out of cones Sun mage · <b>Sam" in sees(HOST_KEY, page)
    assert "The host has been called" in sees(sam)
    Host(laptop).presses("guests", "On my way")
    assert "On my way" in sees(sam)
    Host(laptop).presses("guests", "Done")
    assert hall.crew()["<b>Sam"]["needs"] is None


def test_a_station_with_its_own_code_calls_too_and_can_end_its_call(hall, sees):
    hearts = hall.game.keys["tables"]["hearts"]
    hall.calls(hearts, "toilet")
    hall.calls(hearts, "toilet")
    assert sees(HOST_KEY, "play").count("Toilet Hearts table") == 1
    hall.calls(hearts, None)
    assert "Toilet" not in sees(HOST_KEY, "play")


def test_first_aid_shows_the_childs_details_to_host_and_door_alone(hall, sees):
    ada = hall.party.ids()[0]
    hall.party.change(ada, details=DETAILS)
    sam = hall.joins("Sam", table("hearts"))
    hall.calls(sam["key"], "first_aid", kid=ada)
    for page in (sees(HOST_KEY, "play"), sees(hall.party.keys["door"])):
        assert f"Ada {DETAILS['alert']} {DETAILS['contact']}" in page
    for key in (sam["key"], hall.game.keys["board"], hall.game.keys["mages"]["sun"], hall.code):
        assert "Asthma" not in sees(key)
    hall.api.ok("DELETE", f"{hall.path}/crew/{sam['id']}")
    assert "Asthma" in sees(HOST_KEY, "play")
    hall.api.ok("DELETE", f"{hall.path}/kids/{ada}")
    assert "First aid" not in sees(HOST_KEY, "play")


def test_a_bad_call_is_refused(hall):
    hearts, chloe = hall.game.keys["tables"]["hearts"], hall.party.ids()[2]
    assert hall.calls(hearts, "pizza").status_code == 400
    assert refusal(hall.calls(hearts, "first_aid", kid=chloe)) == (404, "no_such_kid")
    assert refusal(hall.calls(hearts, "cones", kid=chloe)) == (400, "kid_not_needed")
    assert hall.calls(hall.code, "cones").status_code == 403


def test_a_line_reaches_only_its_jobs_and_stays_until_it_is_read(laptop, hall, sees):
    sam, keys = hall.joins("Sam", mage("sun"))["key"], hall.game.keys
    line = {"text": "Come\x07 <closer>", "to": [mage("sun"), DOOR]}
    hall.api.ok("POST", f"{hall.path}/crew-lines", line)
    for key in (sam, keys["mages"]["sun"], hall.party.keys["door"]):
        assert "From the host Come <closer>" in sees(key)
    assert "closer" not in sees(keys["mages"]["moon"])
    assert "Line not read" in sees(HOST_KEY, "play")
    for line_id in list(laptop.venue.party(hall.party.id).crew_lines):
        hall.api.ok("DELETE", f"/api/volunteer/lines/{line_id}", key=sam)
    assert "closer" not in sees(sam)
    assert "closer" in sees(hall.party.keys["door"])
