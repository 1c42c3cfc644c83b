"""Follows what nobody tells us of: the laptop's address, the time, and whether to stay up."""

from collections.abc import Callable

from kiosk.background import on_thread
from kiosk.party.news import News
from kiosk.web.kiosk import Kiosk

LOOK_AROUND_SECONDS = 2


class Chores:
    def __init__(self, kiosk: Kiosk, keep_awake: Callable[[bool], None]) -> None:
        self._kiosk = kiosk
        self._keep_awake = keep_awake

    def look_around(self) -> float:
        """Returns the seconds until the next look."""
        kiosk = self._kiosk
        address = kiosk.reach.url
        on_thread(kiosk.reach.refresh)  # Windows takes a while to list its adapters
        if kiosk.reach.url != address:
            kiosk.address_changed()
        else:
            kiosk.venue.publisher.publish(News())  # the host's pages show the time
        kiosk.venue.usual_party()  # opens it, so that its bots play on with nobody looking
        rows = (row for party in kiosk.venue.open_parties() for row in party.games.values())
        self._keep_awake(any(not row.over for row in rows))
        return LOOK_AROUND_SECONDS
