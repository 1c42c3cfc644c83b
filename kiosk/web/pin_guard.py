"""Which pages lock a device of the host's, and which of them then take the host's PIN.

It keeps kids from tapping their way to the details. Programs never meet it, and neither does a
party that keeps too little to vet its families' phones.
"""

from contextlib import suppress

from kiosk.party.arrivals import vets_phones
from kiosk.refusals import Forbidden, Missing
from kiosk.web.kiosk import ROLES_WITH_DETAILS
from kiosk.web.visit import Visit

ALL_TABLES = "laptop"
BEFORE_HANDING_OVER = (ALL_TABLES, "side-games")


class NeedsPin(Forbidden):
    """Its page asks for the PIN, or for a first one."""


def note_use(visit: Visit) -> None:
    """A game's page has been opened, tapped or brought to the front."""
    pin, device = visit.kiosk.pin, visit.hosts_device
    if device and pin.kept.digest and _is_for_kids(visit) and vets_phones(visit.party):
        pin.lock(device, visit.party.id, way_back=visit.here())


def require_pin(visit: Visit) -> None:
    if not visit.hosts_device or visit.key.role not in ROLES_WITH_DETAILS:
        return
    kept = visit.kiosk.pin.kept
    if (party_id := kept.locked.get(visit.hosts_device)) and not _is_for_kids(visit):
        with suppress(Missing):  # the party may have been forgotten from another device
            if vets_phones(visit.kiosk.venue.party(party_id)):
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
