"""Whom the register names for a request's changes."""

import time
from typing import Annotated

from msgspec import Meta

from kiosk.crew.jobs import name_of
from kiosk.party.register import Marker
from kiosk.web.http.guards import caller

# How long a tap waited on its device. No device's clock is believed.
SecondsAgo = Annotated[float, Meta(ge=0, le=7 * 24 * 3600)]


def marker(seconds_ago: float = 0) -> Marker:
    return Marker(
        caller().role,
        name_of(caller()) or None,
        at=time.time() - seconds_ago if seconds_ago else None,
    )
