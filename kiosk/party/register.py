"""The register: every arrival, break and departure, with its time and who marked it."""

import time
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kiosk.games.people import KidId, Presence
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.rows import Guest, Mark, PartyRow, Role

IN_CARE: tuple[Presence, ...] = ("here", "break")


class Marker(NamedTuple):
    """Who makes an entry, and when they tapped if that was not just now."""

    role: Role
    name: str | None = None
    at: float | None = None


HOST, SIGN = Marker("host"), Marker("join")


def in_care(party: Party) -> list[Guest]:
    return [kid for kid in party.kids if kid.presence in IN_CARE]


def todays_marks(party: Party) -> Iterator[Mark]:
    """Newest first."""
    return (entry for entry in reversed(party.register.values()) if entry.day == party.row.day)


def is_before_today(party: PartyRow, by: Marker) -> bool:
    """Whether the tap waited for the Wi-Fi while the host began a new day."""
    start = party.day_start
    return bool(start and by.at and by.at < start.at)


def mark(
    draft: Draft,
    kid: Guest,
    by: Marker,
    *,
    day: int | None = None,
    collector: str | None = None,
    by_code: bool = False,
    undo: bool = False,
    with_everyone: bool = False,
) -> None:
    """Enters the presence that the kid has now. Grown-ups and bots are in nobody's care."""
    if kid.kind == "kid":
        draft.put(
            Mark(
                day=day or draft.party.day,
                at=by.at or time.time(),
                kid=kid.id,
                presence=kid.presence,
                marked_by=by.role,
                by_name=by.name,
                collector=collector,
                by_code=by_code,
                undo=undo,
                with_everyone=with_everyone,
            )
        )


def attendance(party: Party) -> dict[int, set[KidId]]:
    """Who came on each day. A check-in that was taken back does not count."""
    days: dict[int, set[KidId]] = defaultdict(set)
    for entry in party.register.values():
        if entry.presence in IN_CARE:
            days[entry.day].add(entry.kid)
        elif entry.presence == "expected":
            days[entry.day].discard(entry.kid)
    # A kid may have come before the party kept a register.
    unmarked = (kid for kid in party.kids if kid.id not in party.last_marks)
    days[party.row.day].update(kid.id for kid in unmarked if kid.presence != "expected")
    return dict(days)
