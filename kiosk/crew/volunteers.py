"""Joining the crew, changing jobs and leaving.

A volunteer's key keeps its secret when its job changes, so their phone follows by itself. The door
is the exception: a secret that may have crossed the Wi-Fi in clear never opens it.
"""

from msgspec.structs import replace

from kiosk.crew.jobs import DOOR, crew_of, holders, job_of, name_of
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.party import Party
from kiosk.party.rows import DoorStep, Job, Key, Volunteer, new_secret
from kiosk.refusals import Illegal, Missing, TooBig

MOST_VOLUNTEERS = 300
MOST_WITHOUT_A_JOB = 40  # or else a leaked code could bury the host's page


def volunteer(party: Party, volunteer_id: str) -> Key:
    key = party.keys.get(volunteer_id)
    if key is None or key.volunteer is None:
        raise Missing("no_such_volunteer", "That volunteer is not in the crew.")
    return key


def join(party: Party, draft: Draft, name: str, job: Job | None, *, by_host: bool) -> Key:
    """For the door, the caller must have come over https or from the laptop itself."""
    new = Key(role="volunteer", volunteer=Volunteer(name=checked_name(name)))
    _require_free(party, job)
    new = _with(new, None, door="asked") if job == DOOR and not by_host else _with(new, job)
    crew = crew_of(party)
    jobless = sum(key.role == "volunteer" for key in crew)
    if len(crew) >= MOST_VOLUNTEERS or (new.role == "volunteer" and jobless >= MOST_WITHOUT_A_JOB):
        raise TooBig("crew_full", "The crew is full. Ask the host.")
    return draft.put(new)


def take_job(party: Party, draft: Draft, key: Key, job: Job) -> None:
    """A volunteer's own choice."""
    if job != job_of(key):
        _require_free(party, job)
        _send(draft, key, job)


def move(party: Party, draft: Draft, key: Key, job: Job | None) -> None:
    """The host's choice. It swaps with whoever has that job, or agrees to the door."""
    if job == DOOR and key.volunteer and key.volunteer.door == "asked":
        draft.put(_with(key, DOOR))
    elif job != job_of(key):
        if job and (other := holders(party).get(job)):
            _send(draft, other, job_of(key))
        _send(draft, key, job)


def ask_for_door(draft: Draft, key: Key) -> Key:
    """Over https, so that the new secret is the phone's alone."""
    return draft.put(replace(_with(key, None, door="asked"), secret=new_secret()))


def mark_learnt(draft: Draft, key: Key) -> None:
    if key.volunteer and (job := job_of(key)):
        learnt = key.volunteer.learnt | {job.role}
        draft.put(replace(key, volunteer=replace(key.volunteer, learnt=learnt)))


def remove(party: Party, draft: Draft, key: Key) -> None:
    """Their call for first aid outlasts them, since the child still needs it."""
    draft.drop(key)
    for call in party.help_calls.values():
        if call.key_id == key.id and call.needs != "first_aid":
            draft.drop(call)


def dismiss_crew(party: Party, draft: Draft) -> None:
    """The code changes too, or else the old crew could join again."""
    for key in (crew := crew_of(party)):
        draft.drop(key)
    if crew and (code := party.key("crew")):
        draft.put(replace(code, secret=new_secret()))
    drop_messages(party, draft)


def drop_messages(party: Party, draft: Draft) -> None:
    for row in (*party.help_calls.values(), *party.crew_lines.values()):
        draft.drop(row)


def _require_free(party: Party, job: Job | None) -> None:
    if job and (other := holders(party).get(job)):
        raise Illegal("job_taken", "%(name)s has that job. Choose another.", name=name_of(other))


def _send(draft: Draft, key: Key, job: Job | None) -> None:
    draft.put(_with(key, None, door="sent") if job == DOOR else _with(key, job))


def _with(key: Key, job: Job | None, door: DoorStep | None = None) -> Key:
    assert key.volunteer
    job = job or Job(role="volunteer")
    person = replace(key.volunteer, door=door)
    return replace(key, role=job.role, seat=job.seat, area_id=job.area, volunteer=person)
