"""JSON in and out, within the limits of size and nesting."""

from typing import Any, TypeVar

import msgspec
from flask import Response, request

from kiosk.games.reading import read
from kiosk.refusals import Malformed
from kiosk.web.http.request_ids import content_digest
from kiosk.web.kiosk import kiosk

LARGEST_BODY_BYTES = 1_000_000
LARGEST_COMMAND_BYTES = 16_000
DEEPEST_NESTING = 16

T = TypeVar("T")


def body(shape: type[T]) -> T:
    return read(sent(), shape)


def sent() -> dict[str, Any]:
    data = request.get_data()
    # A body with no declared length is cut off at the limit, and only reading on refuses it.
    request.stream.read(1)
    try:
        found = msgspec.json.decode(data)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeError):
        raise Malformed("not_json", "That was not understood: it is not JSON.") from None
    whole = shallow(found)
    kiosk().venue.storage.receipts.note_content(lambda: content_digest(whole))
    return whole


def shallow(found: object) -> dict[str, Any]:
    """An object that is safe to walk."""
    whole: dict[str, Any] = read(found, dict[str, Any])
    level: list[Any] = [whole]
    for _ in range(DEEPEST_NESTING):
        below = (each.values() if isinstance(each, dict) else each for each in level)
        level = [child for each in below for child in each if isinstance(child, dict | list)]
        if not level:
            return whole
    raise _too_deep()


def answer(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def done() -> Response:
    return Response(status=204)


def _too_deep() -> Malformed:
    return Malformed(
        "too_deep", "That is nested more than %(most)s levels deep.", most=DEEPEST_NESTING
    )
