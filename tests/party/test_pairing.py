import secrets

import pytest

from kiosk.party.keys import pairing as limits
from kiosk.party.keys.pairing import Pairing
from kiosk.party.rows import Key
from kiosk.refusals import Forbidden, Malformed, Missing, TooFast

BOARD = Key(role="board")


class Room:
    def __init__(self):
        self.now = 0
        self.pairing = Pairing(clock=lambda: self.now)

    def asks(self, device, address="192.168.1.9"):
        return self.pairing.ask(f"the-long-secret-of-device-{device}", address, privately=False)


@pytest.fixture
def room():
    return Room()


def labels_drawn(monkeypatch, *labels):
    drawn = iter(labels)
    monkeypatch.setattr(secrets, "choice", lambda _labels: next(drawn))


def test_a_device_shows_the_same_four_digits_until_it_collects_its_key_once(room):
    digits = room.asks("tv")
    assert len(digits) == 4
    assert room.asks("tv") == digits

    room.pairing.give(digits, BOARD)

    assert room.asks("tv") == BOARD
    assert isinstance(room.asks("tv"), str)


def test_knowing_the_digits_gives_nobody_the_key(room):
    digits = room.asks("tv")
    room.pairing.give(digits, BOARD)

    with pytest.raises(Malformed):
        room.pairing.ask(digits, "192.168.1.9", privately=False)
    assert isinstance(room.pairing.ask(digits * 8, "192.168.1.9", privately=False), str)
    assert room.asks("tv") == BOARD


def test_no_two_waiting_devices_show_the_same_digits(room, monkeypatch):
    labels_drawn(monkeypatch, 4711, 4711, 1234)
    assert [room.asks("tv"), room.asks("tablet")] == ["4711", "1234"]


def test_digits_last_five_minutes_however_often_the_device_asks(room, monkeypatch):
    labels_drawn(monkeypatch, 4711, 1234)
    room.asks("tv")
    room.now = 299
    assert room.asks("tv") == "4711"

    room.now = 300
    with pytest.raises(Missing, match="No device shows 4711"):
        room.pairing.give("4711", BOARD)
    assert room.asks("tv") == "1234"


def test_a_key_given_in_the_last_second_is_still_collected(room):
    digits = room.asks("tv")
    room.now = 299.5
    room.pairing.give(digits, BOARD)
    room.now = 301
    assert room.asks("tv") == BOARD


def test_the_host_may_type_the_digits_with_spaces(room):
    room.pairing.give(" ".join(room.asks("tv")), BOARD)
    assert room.asks("tv") == BOARD


@pytest.mark.parametrize("typed", ["", "123", "12345", "12a4"])
def test_anything_but_four_digits_is_refused(room, typed):
    with pytest.raises(Malformed, match="four digits"):
        room.pairing.give(typed, BOARD)


@pytest.mark.parametrize("role", ["host", "kid", "follower", "join", "invite"])
def test_only_stations_and_the_door_are_given(room, role):
    digits = room.asks("tv")
    with pytest.raises(Forbidden):
        room.pairing.give(digits, Key(role=role))
    assert room.asks("tv") == digits


def test_one_address_cannot_crowd_out_the_others(room):
    shown = [room.asks(each) for each in range(limits.MOST_WAITING_PER_ADDRESS)]
    with pytest.raises(TooFast):
        room.asks("one more")
    assert room.asks(0) == shown[0]
    assert room.asks("tv", "192.168.1.10") not in shown


def test_a_full_waiting_room_empties_after_five_minutes(room):
    for each in range(limits.MOST_WAITING):
        room.asks(each, f"10.0.0.{each}")
    with pytest.raises(TooFast):
        room.asks("tv")
    room.now = 300
    assert room.asks("tv").isdecimal()
