"""Between the host and the stations: a call for help one way, and a line the other."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from kiosk.games.people import KidId, Viewer
from kiosk.party.announcements import checked_line
from kiosk.party.keys.access import current_game
from kiosk.party.party import Party
from kiosk.party.register import in_care
from kiosk.party.rows import CrewLine, HelpCall, Job, Key, Need
from kiosk.refusals import Malformed, Missing


def call_of(party: Party, key: Key) -> HelpCall | None:
    return next((call for call in party.help_calls.values() if call.key_id == key.id), None)


def kids_near(party: Party, key: Key) -> list[KidId]:
    """Whom this station may name in a call: those whom its screen could show anyway."""
    if (game := current_game(party, key)) is None:
        return [kid.id for kid in in_care(party)] if key.role == "door" else []
    own = game.rules.in_charge_of(game.state, Viewer("table", key.seat))
    seated = game.rules.seated(game.state)
    return [kid for kid in seated if key.role == "mage" or kid in own]


def call_host(party: Party, key: Key, needs: Need | None, kid: KidId | None) -> None:
    """Takes the place of this key's last call. With no need, it only ends that."""
    if kid is not None and needs != "first_aid":
        raise Malformed("kid_not_needed", "Only a call for first aid names a child.")
    if kid is not None and kid not in kids_near(party, key):
        raise Missing("no_such_kid", "That kid is not in this game.")
    with party.change() as draft:
        last = call_of(party, key)
        draft.shown_to = _concerned(party, key.id, needs, last.needs if last else None)
        if last and last.needs == needs and (kid or not last.answered):
            draft.put(replace(last, kid=kid or last.kid))
            return
        if last:
            draft.drop(last)
        if needs:
            draft.put(HelpCall(key_id=key.id, job=key.job, needs=needs, kid=kid, at=time.time()))


def answer_call(party: Party, call_id: str, *, is_done: bool) -> None:
    """A call that its station has ended meanwhile needs no answer."""
    with party.change() as draft:
        if call := party.help_calls.get(call_id):
            draft.shown_to = _concerned(party, call.key_id, call.needs)
            if is_done:
                draft.drop(call)
            else:
                draft.put(replace(call, answered=True))


def line_for(party: Party, job: Job) -> CrewLine | None:
    return next((line for line in party.crew_lines.values() if line.job == job), None)


def send_line(party: Party, text: str, jobs: Iterable[Job]) -> None:
    """It takes the place of any that the job has not read."""
    text = checked_line(text)
    with party.change() as draft:
        for job in jobs:
            if unread := line_for(party, job):
                draft.drop(unread)
            draft.put(CrewLine(job=job, text=text))


def mark_read(party: Party, key: Key, line_id: str) -> None:
    with party.change() as draft:
        if (line := party.crew_lines.get(line_id)) and line.job == key.job:
            draft.drop(line)


def _concerned(party: Party, caller_id: str, *needs: Need | None) -> tuple[str, ...]:
    doors = (key.id for key in party.keys.values() if key.role == "door")
    return ("host", caller_id, *(doors if "first_aid" in needs else ()))
