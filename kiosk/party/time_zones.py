"""A party's own time, which a server in another country does not share."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from kiosk.party.party import Party


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def zone_of(party: Party) -> ZoneInfo | None:
    """None stands for the laptop's own, until the party has one that this laptop knows."""
    name = party.settings.time_zone
    return ZoneInfo(name) if name and name in time_zones() else None


def local(party: Party, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, UTC).astimezone(zone_of(party))
