"""Tells one request from another, by digests that give away nothing of either."""

import hashlib

import msgspec
from flask import request

from kiosk.party.rows import Key
from kiosk.refusals import Malformed

HEADER = "Idempotency-Key"
LONGEST_KEY = 64


def request_id(caller: Key) -> str | None:
    """The same when this caller sends this change again. None if they gave it no key."""
    chosen = request.headers.get(HEADER)
    if chosen is None or request.method in ("GET", "HEAD"):
        return None
    if not 1 <= len(chosen) <= LONGEST_KEY:
        raise Malformed(
            "bad_idempotency_key",
            "An Idempotency-Key has 1 to %(most)s characters.",
            most=LONGEST_KEY,
        )
    return _digest(caller.id, request.method, request.path)


def content_digest(body: dict[str, object]) -> str:
    """Salted with the request's key, which is stored nowhere. A tap's age grows with each try."""
    return _digest({name: each for name, each in body.items() if name != "seconds_ago"})[:8]


def _digest(*parts: object) -> str:
    salted = msgspec.json.encode([request.headers.get(HEADER), *parts], order="sorted")
    return hashlib.sha256(salted).hexdigest()[:32]
