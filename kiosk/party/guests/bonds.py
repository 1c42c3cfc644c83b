"""The kids whom the draw keeps together, or apart."""

from collections.abc import Collection
from typing import Any, Literal

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.rows import Guest

Bond = Literal["together", "apart"]
BONDS: tuple[Bond, ...] = ("together", "apart")


def set_bond(party: Party, draft: Draft, kid: KidId, bond: Bond, others: Collection[KidId]) -> None:
    """Bonds run both ways. A pair is kept together or apart, never both."""
    guests = draft.applied_to(party.guests, Guest)
    wanted = {party.guest(other).id for other in others} - {kid}
    opposite = "apart" if bond == "together" else "together"
    for changed in wanted ^ getattr(guests[kid], bond):
        for one, other in ((kid, changed), (changed, kid)):
            row = guests[one]
            bonds: dict[str, Any] = {
                bond: getattr(row, bond) ^ {other},
                opposite: getattr(row, opposite) - {other},
            }
            guests[one] = draft.put(replace(row, **bonds))
