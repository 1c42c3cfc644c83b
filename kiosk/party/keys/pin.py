"""The host's PIN, which locks the host's pages on a laptop or tablet that kids are playing on."""

import hashlib
import logging
import re
import secrets
import time
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from kiosk.party.news import News
from kiosk.party.rows import new_secret
from kiosk.party.saving.storage import Storage
from kiosk.refusals import Forbidden, Illegal, Malformed, TooFast, Unsaved

MEMO = "pin"
FORM = re.compile(r"[0-9]{4,8}")
FREE_TRIES = 5
SECONDS_PER_FURTHER_TRY = 60
# Longer than kids will leave a game alone, since any tap in it calls the wait off.
FORGOTTEN_MINUTES = 15
MOST_LOCKED_DEVICES = 50

log = logging.getLogger(__name__)


class Kept(msgspec.Struct, frozen=True):
    digest: str = ""  # hashed, since the host may use the same digits elsewhere
    salt: str = ""
    locked: dict[str, str] = {}  # by device, the party whose game has its screen
    lapses_at: float | None = None  # for a forgotten one


class Pin:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._kept = msgspec.json.decode(storage.recall(MEMO) or "{}", type=Kept)
        self.one_time_code: str | None = None
        self._wrong_tries = 0
        self._last_wrong_at = 0.0
        self.ways_back: dict[str, str] = {}  # by locked device, the path of its game's page

    @property
    def kept(self) -> Kept:
        has_lapsed = self._kept.lapses_at is not None and time.time() >= self._kept.lapses_at
        return Kept() if has_lapsed else self._kept

    def lock(self, device: str, party_id: str, way_back: str) -> None:
        locked = dict([*(self.kept.locked | {device: party_id}).items()][-MOST_LOCKED_DEVICES:])
        self.ways_back = {each: self.ways_back.get(each, "") for each in locked}
        self.ways_back[device] = way_back
        with suppress(Unsaved):  # it holds until a restart all the same
            self._keep(replace(self.kept, locked=locked, lapses_at=None))

    def unlock(self, device: str, typed: str, new: str) -> None:
        """`new` takes the place of the PIN, or is the first."""
        kept = self.kept
        if (new or not kept.digest) and not FORM.fullmatch(new):
            raise Malformed("bad_pin", "A PIN has 4 to 8 digits.")
        if kept.digest and not self._is_the_pin(typed):
            kept = Kept()  # it was the one-time code, so the next game asks for a new PIN
        if new:
            salt = new_secret()
            kept = replace(kept, digest=_digest(salt, new), salt=salt)
        locked = {each: party for each, party in kept.locked.items() if each != device}
        with suppress(Unsaved):  # a full disk must not lock the host out
            self._keep(replace(kept, locked=locked, lapses_at=None))

    def show_one_time_code(self) -> None:
        """In the program's window, which shows the host's own link too."""
        self.one_time_code = self.one_time_code or f"{secrets.randbelow(10**8):08}"
        log.warning("\nForgot the PIN? Type this in its place: %s\n", self.one_time_code)

    def let_lapse(self) -> None:
        """For the pocket edition, which has no other window."""
        if not self.kept.locked:
            raise Illegal("not_locked", "The host's pages are not locked.")
        lapses_at = self.kept.lapses_at or time.time() + FORGOTTEN_MINUTES * 60
        self._keep(replace(self.kept, lapses_at=lapses_at))

    def _is_the_pin(self, typed: str) -> bool:
        """False for the one-time code. Anything else is refused."""
        is_too_soon = time.monotonic() - self._last_wrong_at < SECONDS_PER_FURTHER_TRY
        if self._wrong_tries >= FREE_TRIES and is_too_soon:
            raise TooFast("too_many_pins", "That was too many tries. Wait a minute.")
        is_the_pin = _digest(self.kept.salt, typed) == self.kept.digest
        if not is_the_pin and typed != self.one_time_code:
            self._wrong_tries += 1
            self._last_wrong_at = time.monotonic()
            raise Forbidden("wrong_pin", "That is not the PIN.")
        self._wrong_tries, self.one_time_code = 0, None
        return is_the_pin

    def _keep(self, kept: Kept) -> None:
        before, self._kept = self._kept, kept
        if kept != before:
            if kept.locked.items() - before.locked.items():
                self._storage.publisher.publish(News(everyone=True))  # for the tabs that are open
            self._storage.remember(MEMO, msgspec.json.encode(kept).decode())


def _digest(salt: str, pin: str) -> str:
    return hashlib.sha256((salt + pin).encode()).hexdigest()
