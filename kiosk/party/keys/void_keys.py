"""Keeps a backup or a party file from bringing a void link back."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from kiosk.party.guests.passes import code_of
from kiosk.party.rows import Key, VoidKey, new_secret


def is_void(key: Key, digests: Collection[str]) -> bool:
    return VoidKey.of(key).digest in digests


def renewed(keys: Sequence[Key], digests: Collection[str]) -> list[Key]:
    """Those of `keys` that are void, with new secrets. The door is told who is owed a pass."""
    void = [key for key in keys if is_void(key, digests)]
    codes = {code_of(key) for key in keys if key.role == "pass"} if void else set()
    fresh = []
    for key in void:
        if key.role == "pass":
            key = replace(key, owed=True, salt=new_secret())
        while code_of(key := replace(key, secret=new_secret())) in codes:
            pass
        codes.add(code_of(key))
        fresh.append(key)
    return fresh
