"""Which pages lock the laptop, and which of them then take the host's PIN.

It keeps kids from tapping their way to the details. Programs, and other devices, never meet it, and
neither does a party that keeps too little to vet its families' phones.
"""

from contextlib import suppress

from kiosk.party.arrivals import vets_phones
from kiosk.refusals import Forbidden, Missing
from kiosk.web.kiosk import PRIVATE_ROLES
from kiosk.web.visit import Visit

ALL_TABLES = "laptop"
BEFORE_HANDING_OVER = (ALL_TABLES, "side-games")


class NeedsPin(Forbidden):
    """Its page asks for the PIN, or for a first one."""


def note_use(visit: Visit) -> None:
    """A game's page has been opened, tapped or brought to the front."""
    pin = visit.kiosk.pin
    if visit.on_laptop and pin.kept.digest and _is_for_kids(visit) and vets_phones(visit.party):
        pin.way_back = visit.here()
        pin.lock(visit.party.id)


def require_pin(visit: Visit) -> None:
    if not visit.on_laptop or visit.key.role not in PRIVATE_ROLES:
        return
    kept = visit.kiosk.pin.kept
    if kept.locked_for and not _is_for_kids(visit):
        with suppress(Missing):  # the party may have been forgotten from another device
            if vets_phones(visit.kiosk.venue.party(kept.locked_for)):
                raise NeedsPin("needs_pin", "That takes the host's PIN.")
    hands_over = visit.key.role == "host" and visit.page in BEFORE_HANDING_OVER
    if hands_over and not kept.digest and visit.party_if_any and vets_phones(visit.party):
        raise NeedsPin("needs_pin", "Choose the host's PIN first.")


def _is_for_kids(visit: Visit) -> bool:
    if visit.key.role == "host":
        return visit.page == ALL_TABLES and visit.party_if_any is not None
    if visit.key.role in ("kid", "tablet"):
        return visit.game is not None and visit.game.rules.side_table
    return visit.key.role == "table"
