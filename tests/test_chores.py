"""What the server does by itself, every few seconds."""

import time

import pytest

from kiosk.party.rows import Receipt
from kiosk.serving.chores import Chores

DAY = 24 * 3600


@pytest.fixture
def stays_awake(laptop):
    def look():
        wishes = []
        Chores(laptop.kiosk, wishes.append).look_around()
        return wishes == [True]

    return look


def later(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


def test_the_laptop_stays_awake_from_the_first_check_in_to_the_last_pick_up(api, stays_awake):
    party = api.party([])
    kid = party.add("Ada", "expected")["id"]
    assert not stays_awake()
    party.change(kid, presence="here")
    assert stays_awake()
    party.change(kid, presence="gone")
    assert not stays_awake()


def test_an_open_door_keeps_it_awake_before_anyone_has_come(laptop, api, stays_awake, monkeypatch):
    door = api.party([]).keys["door"]
    monkeypatch.setattr(laptop.kiosk.connections, "is_connected", lambda key: key.secret == door)
    assert stays_awake()


def test_kids_whom_nobody_checked_out_do_not_keep_it_awake_for_ever(api, stays_awake, monkeypatch):
    api.party()
    later(monkeypatch, DAY)
    assert not stays_awake()


def test_a_receipt_is_kept_for_a_week(laptop, api, stays_awake, monkeypatch):
    party = api.party()
    api.call("POST", f"{party.path}/kids", {"name": "Noor"}, headers={"Idempotency-Key": "one"})
    for days, kept in ((6, 1), (2, 0)):
        later(monkeypatch, days * DAY)
        stays_awake()
        assert len(laptop.store.select(Receipt)) == kept
