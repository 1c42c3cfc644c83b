"""Whether a job has a screen: its volunteer's phone, or a device with the station's own code."""

from kiosk.crew.jobs import holders
from kiosk.party.rows import Job, Key
from kiosk.web.visit import Visit

GIVEN_UP_SECONDS = 15 * 60


def has_had_a_screen(visit: Visit, job: Job) -> bool:
    key = visit.party.key(job.role, job.seat, job.area)
    return job in holders(visit.party) or (key is not None and has_been_used(visit, key))


def has_been_used(visit: Visit, key: Key) -> bool:
    """A station's own code has nobody to remove, so one that has long gone quiet is given up."""
    connections = visit.kiosk.connections
    gone = connections.seconds_offline(key)
    return connections.is_connected(key) or (gone is not None and gone < GIVEN_UP_SECONDS)
