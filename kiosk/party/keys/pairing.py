"""Gives a station to a device that has no camera.

The device shows four digits, which the host types. Anyone in the room can read those, so they
only label it: it collects its key with a long secret that it made itself. A listener can read
a secret that was sent in clear, so the door is never given to one.
"""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from kiosk.party.rows import Key
from kiosk.refusals import Forbidden, Illegal, Malformed, Missing, TooFast

LABEL_SECONDS = 300
MOST_WAITING = 100  # few enough that mistyped digits are unlikely to be another device's
MOST_WAITING_PER_ADDRESS = 10
SHORTEST_SECRET, LONGEST_SECRET = 24, 100
LABELS = range(1000, 10_000)
STATION_ROLES = ("table", "mage", "board", "tablet", "door")


@dataclass
class _Device:
    digits: str
    address: str
    since: float
    key: Key | None = None
    was_overheard: bool = False  # its secret has crossed the network in clear


class MoveToHttps:
    """The answer to a device that is to be the door, and must first ask anew over https."""


class Pairing:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._waiting: dict[str, _Device] = {}  # by secret

    def ask(self, secret: str, address: str, *, privately: bool) -> str | Key | MoveToHttps:
        """The digits that this device should show, or, just once, the key that it was given."""
        if not SHORTEST_SECRET <= len(secret) <= LONGEST_SECRET:
            raise Malformed(
                "bad_secret",
                "A device's secret has %(least)s to %(most)s characters.",
                least=SHORTEST_SECRET,
                most=LONGEST_SECRET,
            )
        self._drop_expired()
        device = self._waiting.get(secret) or self._admit(secret, address)
        device.was_overheard |= not privately
        if device.key is None:
            return device.digits
        del self._waiting[secret]
        return MoveToHttps() if _is_unsafe(device) else device.key

    def give(self, typed: str, key: Key) -> None:
        if key.role not in STATION_ROLES:
            raise Forbidden("not_a_station", "Only a station or the door can be given this way.")
        digits = "".join(typed.split())
        if not (len(digits) == 4 and digits.isdecimal()):
            raise Malformed("not_four_digits", "Type the four digits that the device shows.")
        self._drop_expired()
        device = next((each for each in self._waiting.values() if each.digits == digits), None)
        if device is None:
            raise Missing(
                "no_such_device",
                "No device shows %(digits)s. Look again: the digits change every five minutes.",
                digits=digits,
            )
        # A key that is given in the last second must still be there to collect.
        device.key, device.since = key, self._clock()
        if _is_unsafe(device):
            raise Illegal(
                "one_more_step",
                "The door's device now shows one more step. Follow it, then type its new digits.",
            )

    def _admit(self, secret: str, address: str) -> _Device:
        others = self._waiting.values()
        from_there = sum(device.address == address for device in others)
        if len(others) >= MOST_WAITING or from_there >= MOST_WAITING_PER_ADDRESS:
            raise TooFast(
                "too_many_waiting", "Too many devices are waiting. Try again in five minutes."
            )
        taken = {device.digits for device in others}
        while (digits := str(secrets.choice(LABELS))) in taken:
            pass
        device = self._waiting[secret] = _Device(digits, address, self._clock())
        return device

    def _drop_expired(self) -> None:
        oldest = self._clock() - LABEL_SECONDS
        self._waiting = {
            secret: device for secret, device in self._waiting.items() if device.since > oldest
        }


def _is_unsafe(device: _Device) -> bool:
    return device.was_overheard and device.key is not None and device.key.role == "door"
