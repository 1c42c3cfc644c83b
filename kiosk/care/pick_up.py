"""Handing kids over to whoever collects them."""

import time
from collections.abc import Sequence

from msgspec.structs import replace

from kiosk.care.barred import forbidden_in, is_barred, is_named, is_spelt_out
from kiosk.care.family_calls import call_for
from kiosk.games.people import KidId
from kiosk.party.details import Details, added_to
from kiosk.party.guests.families import kin_of
from kiosk.party.guests.guest_list import set_details
from kiosk.party.guests.passes import holders_of, issue_passes, passes, switch_safe_pick_up
from kiosk.party.party import Party
from kiosk.party.presence import set_presence_unmarked
from kiosk.party.register import IN_CARE, Marker, mark
from kiosk.party.rows import Guest, Key
from kiosk.party.time_zones import local
from kiosk.refusals import Illegal, Malformed


def give_pass(party: Party, kid: KidId) -> Key:
    """The same each time, and for siblings. The family is owed none any more."""
    with party.change() as draft:
        guest = party.kid(kid)
        issue_passes(draft, [guest], party.keys)
        own = [key for key in passes(draft.applied_to(party.keys, Key)) if key.seat == guest.family]
        for key in own:
            if key.owed:
                draft.put(replace(key, owed=False))
    return own[0]


def check_code(party: Party, code: str, kids: Sequence[Guest] = ()) -> None:
    """Refuses a code that is nobody's, or that is not the code of all these `kids`."""
    holders = holders_of(party, code)
    if not holders:
        raise Illegal("wrong_code", "No pass has that code. Check the four letters.")
    for kid in kids:
        if kid not in holders:
            raise Illegal("wrong_code", "That is not the code for %(name)s.", name=kid.name)


def collect(
    party: Party, kids: Sequence[KidId], *, code: str | None, to: str | None, by: Marker
) -> None:
    """Hands over all of them, or none. `to` says who collects."""
    if not kids:
        raise Malformed("nobody_chosen", "Choose who is going home.")
    if code is None and to is None:
        raise Malformed("no_collector", "Give the code, or say who is collecting.")
    with party.change() as draft:
        leaving = [party.kid(kid) for kid in dict.fromkeys(kids)]
        if code is not None:
            check_code(party, code, leaving)
        by = by._replace(at=time.time())  # entries of one moment are one hand-over
        for kid in leaving:
            _check_in_care(party, kid)
            _check_collector(party, kid, to)
            gone = set_presence_unmarked(party, draft, kid, "gone")
            mark(draft, gone, by, collector=to, by_code=code is not None)
            if call := call_for(party, kid.id):
                draft.drop(call)


def settle_note(party: Party, kid_id: KidId, *, barred: bool) -> None:
    """The host says whether a note in doubt names who may collect, or who must not."""
    with party.change() as draft:
        kid = party.kid(kid_id)
        if not kid.note_in_doubt:
            raise Illegal("not_waiting", "Someone has answered that already.")
        details = kid.details
        if barred:
            details = added_to(replace(details, pick_up=None), Details(barred=details.pick_up))
        set_details(party, draft, replace(kid, note_in_doubt=False), details)
        if barred:
            switch_safe_pick_up(party, draft, True)


def _check_collector(party: Party, kid: Guest, collector: str | None) -> None:
    """A form often bars an adult on one kid's row only, so the name is refused for their kin too.

    The kid's own note on pick-up lets a look-alike through, or a half-brother's barred father.
    """
    if collector is None:
        if kid.details.barred:
            raise Malformed(
                "no_collector",
                "Someone must not collect %(name)s, so say who is collecting, even with the code.",
                name=kid.name,
            )
        return
    is_allowed = not kid.note_in_doubt and is_named(collector, kid.details.pick_up or "")
    for member in kin_of(party, kid.id):
        barred, note = member.details.barred or "", member.details.pick_up or ""
        if is_allowed and not (member is kid and is_spelt_out(collector, barred)):
            continue
        if member.note_in_doubt and is_barred(collector, note):
            raise Illegal(
                "barred",
                "Do not hand over yet! The host must first check the note on %(name)s: %(note)s.",
                name=member.name,
                note=note,
            )
        for words in filter(None, (barred, forbidden_in(note))):
            if is_barred(collector, words):
                raise Illegal(
                    "barred",
                    "Do not hand over! Must not collect %(name)s: %(barred)s. Fetch the host."
                    " If this is someone else, the host adds their whole name under “Pick-up”.",
                    name=member.name,
                    barred=words,
                )


def _check_in_care(party: Party, kid: Guest) -> None:
    if kid.presence in IN_CARE:
        return
    last = party.last_marks.get(kid.id)
    if kid.presence == "expected":
        raise Illegal("not_in_care", "%(name)s has not been checked in.", name=kid.name)
    if last is None:
        raise Illegal("not_in_care", "%(name)s has gone home already.", name=kid.name)
    clock = local(party, last.at).strftime("%H:%M")
    if last.collector:
        raise Illegal(
            "already_collected",
            "%(name)s was collected at %(time)s by %(collector)s.",
            name=kid.name,
            time=clock,
            collector=last.collector,
        )
    if last.by_code:
        raise Illegal(
            "already_collected",
            "%(name)s was collected at %(time)s, with the family's pass.",
            name=kid.name,
            time=clock,
        )
    raise Illegal("not_in_care", "%(name)s went home at %(time)s.", name=kid.name, time=clock)
