"""`Idempotency-Key`: a request that is sent again is answered again, and not applied again.

No answer is stored, so none can outlive a forgotten kid. A receipt holds ids, from which the route
makes its answer anew. A route that does not say how is answered with 204.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps

from flask import Flask, Response

from kiosk.background import pause
from kiosk.party.rows import PartyRow, Receipt
from kiosk.refusals import Illegal, Missing
from kiosk.web.http.bodies import answer, done, sent
from kiosk.web.http.guards import caller
from kiosk.web.http.request_ids import content_digest, request_id
from kiosk.web.kiosk import kiosk

WAIT_SECONDS = 0.02

Route = Callable[..., Response]


def on_retry(anew: Route) -> Callable[[Route], Route]:
    """Says how a route answers a retry. `anew` gets the receipt, then the route's arguments."""

    def mark(route: Route) -> Route:
        vars(route)["on_retry"] = anew
        return route

    return mark


def its_party(receipt: Receipt, **_arguments: str) -> Response:
    """For `on_retry`, where the answer is the id of the party that was made or changed."""
    return answer({"id": receipt.party_id})


def repeatable(route: Route) -> Route:
    """For a route that needs no receipt, since running it twice is the same as running it once."""
    vars(route)["repeatable"] = True
    return route


def count_each_request_once(app: Flask) -> None:
    under_way: set[str] = set()
    for name, route in app.view_functions.items():
        if not vars(route).keys() & {"repeatable", "needs_no_key"}:
            app.view_functions[name] = _once(_outlasting_a_swap(route), under_way)


def _outlasting_a_swap(route: Callable[..., object]) -> Callable[..., object]:
    """A change that waited while a party file replaced its party is made to the new one."""

    @wraps(route)
    def patient(**arguments: str) -> object:
        try:
            return route(**arguments)
        except Missing as refusal:
            if refusal.code != "no_such_party":
                raise
        kiosk().venue.key_now(caller())
        return route(**arguments)

    return patient


def _once(route: Callable[..., object], under_way: set[str]) -> Route:
    @wraps(route)
    def guarded(**arguments: str) -> object:
        if (asked := request_id(caller())) is None:
            return route(**arguments)
        storage = kiosk().venue.storage
        with _alone(asked, under_way):
            for receipt in storage.select(Receipt, id=asked):
                return _answer_again(route, receipt, arguments)
            party_id = arguments.get("party_id") or caller().party_id
            is_stored = party_id and storage.select(PartyRow, id=party_id)
            receipt = Receipt(id=asked, party_id=party_id if is_stored else None, at=time.time())
            with storage.receipts.idempotent(receipt) as pending:
                response = route(**arguments)
                # Nothing had to change this time, but by the time of a retry something might.
                if pending.receipt:
                    storage.save([pending.receipt])
                return response

    return guarded  # type: ignore[return-value]


@contextmanager
def _alone(asked: str, under_way: set[str]) -> Iterator[None]:
    """An impatient device may ask again while its first try still waits for the disk."""
    while asked in under_way:
        pause(WAIT_SECONDS)
    under_way.add(asked)
    try:
        yield
    finally:
        under_way.remove(asked)


def _answer_again(
    route: Callable[..., object], receipt: Receipt, arguments: dict[str, str]
) -> Response:
    if receipt.content and receipt.content != content_digest(sent()):
        raise Illegal(
            "key_used", "That Idempotency-Key was used for another request. Choose a new one."
        )
    anew: Route | None = vars(route).get("on_retry")
    with suppress(Missing):  # what it made is gone by now, yet it did count
        if anew:
            return anew(receipt, **arguments)
    return done()
