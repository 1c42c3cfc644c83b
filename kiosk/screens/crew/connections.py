"""Who is there: a crew or a lone parent, and which jobs have a screen."""

from kiosk.crew.jobs import crew_of
from kiosk.party.rows import Key
from kiosk.web.visit import Visit

GIVEN_UP_SECONDS = 15 * 60


def is_alone(visit: Visit) -> bool:
    """A lone parent sees nothing of a crew."""
    party = visit.party
    return visit.kiosk.one_device or (party.row.has_one_grown_up and not crew_of(party))


def has_been_used(visit: Visit, key: Key) -> bool:
    """A station's own code has nobody to remove, so one that has long gone quiet is given up."""
    connections = visit.kiosk.connections
    gone = connections.seconds_offline(key)
    return connections.is_connected(key) or (gone is not None and gone < GIVEN_UP_SECONDS)
