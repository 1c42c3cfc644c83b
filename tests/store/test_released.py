"""Stored parties keep opening, whole. scripts/sample_party.py saves one of each format."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from kiosk.store.checking import FILE_NAME
from kiosk.store.schema import MIGRATIONS
from tests.rig.api import HOST_KEY
from tests.rig.laptop import Laptop
from tests.rig.party_files import open_party

RELEASED = Path(__file__).with_name("released")
FORMATS = range(1, len(MIGRATIONS) + 1)
PUBLIC_FIELDS = {
    *("game", "id", "version", "status", "winners", "round", "tables", "kids", "me", "turn"),
    *("victory_card", "hand", "cup", "rivers", "mandalas", "deck_size", "discards", "scores"),
}


def all_that_shows(laptop, party_id):
    """The party's rows, and the public fields of each game for the host and for one kid."""
    party = laptop.venue.party(party_id)
    listed = laptop.api.ok("GET", f"/api/parties/{party_id}")
    views = [
        laptop.api.ok("GET", f"/api/games/{game}", key=key)
        for game in party.games
        for key in (HOST_KEY, listed["kids"][0]["key"])
    ]
    tables = (party.guests, party.areas, party.keys, party.arrivals, party.lobbies, party.games)
    tables += (party.register, party.roll_calls, party.family_calls)
    rows = [party.settings, *(row for table in tables for row in table.values())]
    rows = [row for row in rows if row != party.key("crew")]  # which a migration makes up
    return {
        "party": listed,
        "rows": json.loads(json.dumps(msgspec.to_builtins(rows, order="deterministic"))),
        "views": [
            {field: view[field] for field in view if field in PUBLIC_FIELDS} for view in views
        ],
    }


def as_it_was_then(now, then):
    """`now`, without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {field: as_it_was_then(now[field], then[field]) for field in then if field in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_it_was_then, now, then))
    return now


@pytest.mark.parametrize("version", FORMATS)
@pytest.mark.parametrize("opened_as", ["a party file", "the data file"])
def test_a_party_of_a_released_format_opens_whole_and_plays_on(tmp_path, version, opened_as):
    file = RELEASED / f"format-{version}.mana"
    then = json.loads(file.with_suffix(".json").read_text("utf-8"))
    for kid in then["party"]["kids"]:
        kid["character"] = kid.pop("animal", None) or kid["character"]
    for row in then["rows"]:  # tests/care/test_migration.py follows these into their families
        if "animal" in row:
            row["character"] = row.pop("animal")
        if version < 3 and row.pop("siblings", None) is None and row.get("role") == "pass":
            del row["seat"]
    if opened_as == "the data file":
        shutil.copy(file, tmp_path / FILE_NAME)
    laptop = Laptop(tmp_path)
    if opened_as == "a party file":
        open_party(laptop.venue, file.read_bytes())

    assert as_it_was_then(all_that_shows(laptop, then["party"]["id"]), then) == then
    running = next(view for view in then["views"] if view["status"] == "playing")
    laptop.api.ok("POST", f"/api/games/{running['id']}/commands", {"id": "new", "type": "end_game"})
    laptop.store.close()


def test_a_party_of_format_1_gets_details_passes_and_a_register(tmp_path):
    shutil.copy(RELEASED / "format-1.mana", tmp_path / FILE_NAME)
    laptop = Laptop(tmp_path)
    api, path = laptop.api, f"/api/parties/{laptop.venue.newest_party().id}"
    ada, ben, *_ = api.ok("GET", path)["kids"]
    assert set(ada["details"].values()) == {None}
    assert api.ok("GET", f"{path}/register") == {"day": 1, "entries": []}

    api.ok("PATCH", f"{path}/kids/{ada['id']}", {"details": {"alert": "Nuts"}})
    api.ok("PATCH", path, {"safe_pick_up": True})
    code = api.ok("POST", f"{path}/kids/{ada['id']}/pass", {})["code"]
    api.ok("POST", f"{path}/pick-ups", {"kids": [ada["id"], ben["id"]], "code": code})
    laptop.restart()
    assert api.ok("GET", path)["kids"][0]["details"]["alert"] == "Nuts"
    entries = api.ok("GET", f"{path}/register")["entries"]
    assert [(entry["presence"], entry["by_code"]) for entry in entries] == [("gone", True)] * 2
    laptop.store.close()
