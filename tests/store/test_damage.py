"""A fair whose data file is damaged, while the server is stopped or while it runs."""

import shutil

import pytest

from kiosk.background import pause
from kiosk.serving.chores import Chores
from kiosk.store.checking import FILE_NAME
from tests.rig.api import HOST_KEY
from tests.rig.laptop import Laptop
from tests.rig.server import eventually

TOLD = "The data file was damaged."


@pytest.fixture
def party(laptop, api):
    party = api.party(6, safe_pick_up=True)
    laptop.store.back_up()
    return party


def after_a_crash_and_damage(laptop, folder):
    """Another laptop, with the files as they are now and the data file spoilt."""
    shutil.copytree(laptop.data, folder, ignore=lambda *_: [f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"])
    (folder / FILE_NAME).write_bytes(b"nonsense")
    return Laptop(folder)


@pytest.fixture
def restored(laptop, tmp_path_factory):
    opened = []

    def restore():
        opened.append(after_a_crash_and_damage(laptop, tmp_path_factory.mktemp("later") / "data"))
        return opened[-1]

    yield restore
    for each in opened:
        each.store.close()


def test_hand_overs_with_no_game_reach_a_backup_which_pushes_no_milestone_out(
    laptop, api, party, restored, monkeypatch
):
    monkeypatch.setattr("kiosk.store.store.BACK_UP_WITHIN_SECONDS", 0)
    backups = laptop.store.backups
    milestones = backups.newest_first()
    for kid in party.ids(3):
        before = backups.newest_first()[0]
        api.ok("POST", f"{party.path}/pick-ups", {"kids": [kid], "to": "Aunt May"})
        eventually(lambda last=before: pause(0.01) or backups.newest_first()[0] != last)
    eventually(lambda: backups.newest_first()[1:] == milestones)
    assert restored().api.ok("GET", party.path) == party.now()


def test_no_link_that_was_replaced_after_the_backup_works_again(
    laptop, api, party, restored, monkeypatch
):
    given = api.ok("POST", f"{party.path}/kids/{party.ids()[0]}/pass", {})
    laptop.store.back_up()
    monkeypatch.setattr(laptop.store, "back_up_soon", lambda: None)  # the crash comes first
    void = [party.keys["door"], given["key"], HOST_KEY]
    for key in void:
        api.ok("POST", "/api/keys/replace", {"key": key})
    later = restored()
    host = later.venue.host_key.secret
    assert {later.api.call("GET", f"/k/{key}", key=None).status_code for key in void} == {401}
    collecting = {"kids": party.ids(1), "code": given["code"]}
    assert later.api.call("POST", f"{party.path}/pick-ups", collecting, key=host).status_code == 409
    assert later.page(party.keys["join"])


def test_a_volunteer_who_was_removed_after_the_backup_has_no_job(
    laptop, api, party, restored, monkeypatch
):
    sam = api.ok("POST", f"{party.path}/crew", {"name": "Sam", "job": {"role": "door"}})
    laptop.store.back_up()
    monkeypatch.setattr(laptop.store, "back_up_soon", lambda: None)  # the crash comes first
    api.ok("DELETE", f"{party.path}/crew/{sam['id']}")
    assert restored().api.ok("GET", f"{party.path}/crew") == {"crew": []}


def spoil(laptop, how):
    laptop.store.empty_log()
    with (laptop.data / FILE_NAME).open("r+b") as file:
        how(file)


DAMAGES = {
    "overwritten": lambda file: file.write(b"nonsense" * 100_000),
    "emptied": lambda file: file.truncate(0),
    "pages spoilt": lambda file: (file.seek(8192), file.write(b"\xff" * 40_000)),
}


@pytest.mark.parametrize("how", DAMAGES)
def test_damage_while_it_runs_is_mended_at_once_and_the_host_is_told(laptop, api, party, how):
    door = party.keys["door"]
    void = party.kids[0]["key"]
    api.ok("POST", "/api/keys/replace", {"key": void})
    laptop.store.back_up()
    spoil(laptop, DAMAGES[how])

    def walk_in():
        return api.call("POST", f"{party.path}/kids", {"name": "Noor"}, key=door).status_code

    assert walk_in() in (201, 503)  # SQLite's cache may hide the damage
    Chores(laptop.kiosk, lambda _awake: None).look_around()
    eventually(lambda: pause(0.01) or (laptop.store.recovery and laptop.venue.open_parties()))
    assert TOLD in laptop.page(HOST_KEY, "guests")
    assert walk_in() == 201
    assert api.call("GET", f"/k/{void}", key=None).status_code == 401
    laptop.restart()
    assert [kid["name"] for kid in party.now()["kids"]][-2:] == ["Fatima", "Noor"]
