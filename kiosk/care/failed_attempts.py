"""Limits the guessing of names at the join sign."""

import time

from kiosk.party.party import Party

MISS_MINUTES = 5
MOST_PER_ADDRESS = 10
MOST_PER_PARTY = 100


def note_miss(party: Party, address: str) -> None:
    party.missed_names.append((time.monotonic(), address))


def limit_reached(party: Party, address: str) -> int | None:
    """Past it a right guess must be refused too, or the refusal would tell which is which."""
    misses = party.missed_names
    while misses and misses[0][0] < time.monotonic() - MISS_MINUTES * 60:
        del misses[0]
    if sum(missed_from == address for _, missed_from in misses) >= MOST_PER_ADDRESS:
        return MOST_PER_ADDRESS
    return MOST_PER_PARTY if len(misses) >= MOST_PER_PARTY else None
