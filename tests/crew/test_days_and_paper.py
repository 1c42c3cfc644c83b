import re

import pytest

from kiosk.party.files.replacing import replace_party
from kiosk.party.files.transfer import checked_file, save_party
from tests.crew.hall import DOOR, mage
from tests.rig.api import HOST_KEY
from tests.rig.host import Host


@pytest.mark.parametrize(("same_crew", "status"), [(True, 200), (False, 401)])
def test_a_new_day_asks_whether_the_crew_is_the_same(laptop, hall, same_crew, status):
    assert "crew" not in Host(laptop).reads("new-day")
    sam = hall.joins("Sam", mage("sun"))["key"]
    hall.calls(sam, "cones")
    hall.game.do("end_game")
    assert "Is the crew the same? Yes, they keep their jobs Sam" in Host(laptop).reads("new-day")
    hall.api.ok("POST", f"{hall.path}/days", {"same_crew": same_crew})
    for key in (sam, hall.code):
        assert hall.api.call("GET", f"/k/{key}", key=None).status_code == status
    assert "Out of cones" not in Host(laptop).reads("play")


def test_volunteers_names_leave_every_file_with_the_details(laptop, hall):
    door = hall.joins("Wilhelmina", DOOR, key=HOST_KEY)["key"]
    hall.api.ok("PATCH", f"{hall.path}/kids/{hall.party.ids()[0]}", {"presence": "gone"}, key=door)
    hall.api.ok("DELETE", f"{hall.path}/details")
    files = [path for path in laptop.data.rglob("*") if path.is_file()]
    assert files
    assert [path.name for path in files if b"Wilhelmina" in path.read_bytes()] == []


def test_an_older_party_file_gives_no_volunteer_a_lost_job_back(laptop, hall):
    sam, kim, jo = (hall.joins(name, DOOR, key=HOST_KEY) for name in ("Sam", "Kim", "Jo"))
    file = checked_file(save_party(laptop.venue.party(hall.party.id)))
    hall.api.ok("DELETE", f"{hall.path}/crew/{sam['id']}")
    hall.moves(kim, mage("sun"))
    replace_party(laptop.venue, laptop.venue.party(hall.party.id), file)
    assert list(hall.crew()) == ["Jo"]
    assert hall.api.call("GET", hall.path, key=jo["key"]).ok


def test_the_snack_table_gets_alerts_by_team_and_no_phone_number(laptop, hall):
    ada, _, chloe, _ = hall.party.ids()
    hall.party.change(chloe, details={"alert": "No <nuts>", "contact": "0171 7654321"})
    hall.party.change(ada, details={"alert": "EpiPen 0.3 mg, then ring 0171 2345678"})
    sheet = Host(laptop).reads("paper/alerts")
    assert "Hearts table Ada : EpiPen 0.3 mg, then ring … Spades table Chloé : No <nuts>" in sheet
    assert ("0171" in sheet, "Ben" in sheet) == (False, False)


def test_the_hosts_page_times_the_game_as_play_does(laptop, api):
    api.party(26).game()
    host = Host(laptop)
    minutes = int(re.search(r"About (\d+) minutes", host.reads("play"))[1])
    assert re.search(rf" 13 Play\..* {13 + minutes} The podium", host.reads("paper/host"))


def test_a_stations_code_prints_with_its_three_steps(laptop, hall):
    sheet = Host(laptop).reads("paper/stations")
    assert (sheet.count("Tap Ready when"), sheet.count("Give a cone to each kid")) == (2, 5)
