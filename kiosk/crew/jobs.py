"""The jobs that a party has, and who holds them."""

from kiosk.games.mana.state import ManaState
from kiosk.party.areas import games_with_stations, main_areas
from kiosk.party.party import Party
from kiosk.party.rows import Job, Key
from kiosk.refusals import Malformed, Missing

DOOR = Job(role="door")


def all_jobs(party: Party) -> list[Job]:
    """Each area's tables, then its mages if its game has any, and the door last."""
    jobs = [
        Job(role=each.role, seat=each.seat, area=party.games[game.id].area_id)
        for game in games_with_stations(party)
        for each in game.rules.stations(game.state)
        if each.role == "table" or (each.role == "mage" and game.state_as(ManaState).settings.mages)
    ]
    return [*jobs, DOOR]


def checked_job(party: Party, job: Job) -> Job:
    """With its area filled in."""
    if job.role == "door":
        return DOOR
    if job.role not in ("table", "mage") or job.seat is None:
        raise Malformed("bad_job", "A job is a table or a mage, each with its seat, or the door.")
    jobs = all_jobs(party)
    areas = [party.area(job.area).id] if job.area else list({each.area for each in jobs} - {None})
    if len(areas) > 1:
        raise Malformed("which_area", "This party has several areas. Say which one the job is in.")
    if not main_areas(party):
        raise Missing("no_game_yet", "No game has been set up yet.")
    if (found := Job(role=job.role, seat=job.seat, area=areas[0])) not in jobs:
        raise Missing("no_such_job", "This game has no such job.")
    return found


def crew_of(party: Party) -> list[Key]:
    """The volunteers' own keys, in the order of joining."""
    return [key for key in party.keys.values() if key.volunteer]


def job_of(key: Key) -> Job | None:
    """A volunteer who waits for the door has that job already, but not yet its key."""
    if key.role == "volunteer":
        return DOOR if key.volunteer and key.volunteer.door else None
    return key.job


def holders(party: Party) -> dict[Job, Key]:
    """Of the tables and mages, which take one volunteer each."""
    return {key.job: key for key in crew_of(party) if key.area_id}


def name_of(key: Key) -> str:
    """Empty for a station's own key."""
    return key.volunteer.name if key.volunteer else ""
