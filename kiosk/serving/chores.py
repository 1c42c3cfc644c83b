"""Follows what nobody tells us of: the address, the time, the data file, and whether to stay up."""

import time
from collections.abc import Callable
from contextlib import suppress

from kiosk.background import on_thread
from kiosk.party.news import News
from kiosk.party.party import Party
from kiosk.party.register import in_care
from kiosk.party.rows import Receipt
from kiosk.party.saving import receipts
from kiosk.party.venue import IN_PLAY_SECONDS
from kiosk.refusals import Unsaved
from kiosk.store.problems import NotSaved
from kiosk.web.kiosk import Kiosk

LOOK_AROUND_SECONDS = 2
PRUNE_EVERY_SECONDS = 3600


class Chores:
    def __init__(self, kiosk: Kiosk, keep_awake: Callable[[bool], None]) -> None:
        self._kiosk = kiosk
        self._store = kiosk.venue.storage.store
        self._keep_awake = keep_awake
        self._prunes_at = time.monotonic()
        self._store.back_up_in_time()  # a crash may have come before the last change's backup

    def look_around(self) -> float:
        """Returns the seconds until the next look."""
        self._store.watch()
        with suppress(Unsaved, NotSaved):  # the store is seeing to its file
            self._follow_address()
            self._kiosk.venue.usual_party()  # so that its bots play on with nobody looking
            self._keep_awake(any(map(self._is_going_on, self._kiosk.venue.open_parties())))
            self._prune_receipts()
        return LOOK_AROUND_SECONDS

    def _follow_address(self) -> None:
        kiosk = self._kiosk
        address = kiosk.reach.url
        on_thread(kiosk.reach.refresh)  # Windows takes a while to list its adapters
        if kiosk.reach.url != address:
            kiosk.address_changed()
        else:
            kiosk.venue.publisher.publish(News())  # the host's pages show the time

    def _is_going_on(self, party: Party) -> bool:
        """A game runs, the door's page is open, or a kid who came today has yet to go home."""
        doors = (key for key in party.keys.values() if key.role == "door")
        marks = filter(None, (party.last_marks.get(kid.id) for kid in in_care(party)))
        return (
            any(not row.over for row in party.games.values())
            or any(map(self._kiosk.connections.is_connected, doors))
            or any(time.time() - mark.at < IN_PLAY_SECONDS for mark in marks)
        )

    def _prune_receipts(self) -> None:
        if time.monotonic() >= self._prunes_at:
            self._prunes_at = time.monotonic() + PRUNE_EVERY_SECONDS
            self._store.prune(Receipt, before=time.time() - receipts.KEPT_SECONDS)
