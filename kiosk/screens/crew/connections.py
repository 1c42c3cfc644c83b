"""Whether a job has a screen: its volunteer's phone, or a device with the station's own code."""

from kiosk.crew.jobs import holders
from kiosk.party.rows import Job, Key
from kiosk.web.visit import Visit


def has_had_a_screen(visit: Visit, job: Job) -> bool:
    key = visit.party.key(job.role, job.seat, job.area)
    return job in holders(visit.party) or (key is not None and has_been_used(visit, key))


def has_been_used(visit: Visit, key: Key) -> bool:
    """Since the server started."""
    connections = visit.kiosk.connections
    return connections.is_connected(key) or connections.seconds_offline(key) is not None
