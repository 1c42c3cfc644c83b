"""Forget, while other programs and accidents get in its way."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.background import pause
from kiosk.party.saving import erasing
from kiosk.store.backups import inspect
from kiosk.store.checking import FILE_NAME
from tests.rig.api import HOST_KEY
from tests.rig.server import eventually
from tests.web.api.test_parties import files_with

UNFINISHED = "Erasing is not finished"


@pytest.fixture
def party(laptop, api):
    party = api.party(["Wilhelmina", "Ben", "Chloé", "Dario", "Emil"])
    laptop.store.back_up()
    return party


def forget_first(api, party):
    return api.call("DELETE", f"{party.path}/kids/{party.kids[0]['id']}")


def reading(laptop):
    other_program = sqlite3.connect(laptop.data / FILE_NAME)
    other_program.execute("BEGIN")
    other_program.execute("SELECT * FROM guests").fetchall()
    return closing(other_program)


def test_a_reader_delays_it_and_the_host_is_told_until_it_has_finished_by_itself(
    laptop, api, party, monkeypatch
):
    monkeypatch.setattr(erasing, "TRY_AGAIN_SECONDS", 0.01)
    monkeypatch.setattr("kiosk.store.store.PAUSES_FOR_READERS", [0])
    game = party.game()
    with reading(laptop):
        answer = forget_first(api, party)
        assert (answer.status_code, answer.json()["erased"]) == (202, False)
        assert "not yet from every file" in answer.json()["message"]
        assert forget_first(api, party).status_code == 202
        desk = laptop.page(HOST_KEY, "guests")
        assert UNFINISHED in desk
        assert "Saving is not working" not in desk
        assert "Wilhelmina" not in desk
        assert inspect(laptop.store.backups.newest_first()[0])
        game.do("deal")
    eventually(lambda: pause(0.01) or laptop.venue.storage.eraser.obstacle is None)
    assert files_with("Wilhelmina", laptop.data) == []
    assert UNFINISHED not in laptop.page(HOST_KEY, "guests")


def test_a_backup_that_is_held_open_delays_it_across_a_restart(laptop, api, party, monkeypatch):
    held, unlink = laptop.store.backups.newest_first()[0], Path.unlink

    def as_on_windows(file, **options):
        if file == held:
            raise PermissionError("it is being used by another process")
        unlink(file, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", as_on_windows)
        assert api.call("DELETE", party.path).status_code == 202
        laptop.restart()
        assert "another process" in laptop.page(HOST_KEY, "parties")
        assert len(laptop.store.backups.newest_first()) == 2
    assert api.call("DELETE", party.path).status_code == 204
    assert files_with("Wilhelmina", laptop.data) == []
    assert api.call("DELETE", party.path).status_code == 404


def test_the_old_backups_stay_until_a_new_one_can_be_made(laptop, api, party, monkeypatch):
    def disk_is_full(**_options):
        raise OSError("No space left on device")

    before = laptop.store.backups.newest_first()
    monkeypatch.setattr(laptop.store.backups, "make", disk_is_full)
    assert forget_first(api, party).status_code == 202
    assert laptop.store.backups.newest_first() == before


def test_a_name_among_hundreds_leaves_no_trace_and_nothing_else_is_lost(laptop, api):
    game = api.party().game()
    party = api.party(["Wilhelmina", *(f"Guest {number}" for number in range(300))])
    game.play_round()
    kept, view = party.now()["kids"][1:], game.view()
    assert forget_first(api, party).status_code == 204
    assert files_with("Wilhelmina", laptop.data) == []
    laptop.restart()
    assert party.now()["kids"] == kept
    assert game.view() == view


def test_damage_after_a_forget_keeps_the_damaged_copy_that_it_names(laptop, api, party):
    assert forget_first(api, party).status_code == 204
    laptop.store.close()
    (laptop.data / FILE_NAME).write_bytes(b"torn" * 2000)
    laptop.restart()
    assert (laptop.store.recovery.set_aside_in / FILE_NAME).read_bytes() == b"torn" * 2000
    assert len(party.now()["kids"]) == 4
