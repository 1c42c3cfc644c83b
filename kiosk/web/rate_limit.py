"""Limits how fast one key, or one address without a key, may ask."""

import time

from kiosk.background import pause
from kiosk.party.rows import Key
from kiosk.refusals import TooFast

BURST = 2000
PER_SECOND = 200
PAGE_COST = 10  # drawing a page is that much more work than a command
PENALTY_SECONDS = 0.5
MOST_REMEMBERED = 10_000


class RateLimit:
    def __init__(self) -> None:
        # When each asker's allowance will be whole again, on the monotonic clock.
        self._rested_at: dict[str, float] = {}

    def charge_key(self, key: Key, cost: int = 1) -> None:
        if key.role != "host":
            self.charge(key.id, cost)

    def charge(self, asker: str, cost: int = 1) -> None:
        now = time.monotonic()
        rested_at = max(self._rested_at.get(asker, now), now) + cost / PER_SECOND
        if rested_at - now > BURST / PER_SECOND:
            # Answering at once would let a flood keep the server as busy as before.
            pause(PENALTY_SECONDS)
            raise TooFast("too_fast", "That was too much at once. Wait a moment, then try again.")
        if len(self._rested_at) > MOST_REMEMBERED:
            self._rested_at = {who: at for who, at in self._rested_at.items() if at > now}
        self._rested_at[asker] = rested_at
