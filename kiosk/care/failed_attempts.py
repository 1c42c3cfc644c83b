"""Counts wrong guesses, of a name at the sign or of a code at the door. A restart forgets them."""

import time
from collections import deque
from weakref import WeakKeyDictionary

from kiosk.party.party import Party

MISS_MINUTES = 5
MOST_PER_ADDRESS = 10
MOST_PER_PARTY = 100


class FailedAttempts:
    def __init__(self) -> None:
        self._recent: WeakKeyDictionary[Party, deque[tuple[float, str]]] = WeakKeyDictionary()

    def note(self, party: Party, address: str) -> None:
        self._recent.setdefault(party, deque()).append((time.monotonic(), address))

    def limit_reached(self, party: Party, address: str) -> int | None:
        """Past it a right guess must be refused too, or the refusal would tell which is which."""
        misses = self._recent.get(party, deque())
        while misses and misses[0][0] < time.monotonic() - MISS_MINUTES * 60:
            misses.popleft()
        if sum(missed_from == address for _, missed_from in misses) >= MOST_PER_ADDRESS:
            return MOST_PER_ADDRESS
        return MOST_PER_PARTY if len(misses) >= MOST_PER_PARTY else None
