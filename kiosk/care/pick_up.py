"""Handing kids over to whoever collects them."""

import time
from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from kiosk.care.failed_attempts import MISS_MINUTES, FailedAttempts
from kiosk.care.family_calls import call_for
from kiosk.games.people import KidId
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.party import Party
from kiosk.party.passes import holders_of, issue_passes, pass_of, passes
from kiosk.party.presence import set_presence_unmarked
from kiosk.party.register import IN_CARE, mark
from kiosk.party.rows import Guest, Key, Role
from kiosk.refusals import Illegal, Malformed, TooFast

_wrong_codes = FailedAttempts()


def give_pass(party: Party, kid: KidId) -> Key:
    """The same each time, and for siblings."""
    with party.change() as draft:
        guest = party.kid(kid)
        if key := pass_of(party, kid):
            return key
        issue_passes(draft, [guest], passes(party))
    return passes(party)[kid]


def check_code(party: Party, code: str, address: str, kids: Sequence[Guest] = ()) -> None:
    """Refuses a code that is nobody's, or that is not the code of all these `kids`."""
    if most := _wrong_codes.limit_reached(party, address):
        raise TooFast(
            "too_many_wrong_codes",
            "Too many codes were wrong: the limit is %(most)s in %(minutes)s minutes."
            " Wait a little, or hand over with no code.",
            most=most,
            minutes=MISS_MINUTES,
        )
    holders = holders_of(party, code)
    if not holders:
        _wrong_codes.note(party, address)
        raise Illegal("wrong_code", "No pass has that code. Check the four letters.")
    for kid in kids:
        if kid not in holders:
            _wrong_codes.note(party, address)
            raise Illegal("wrong_code", "That is not the code for %(name)s.", name=kid.name)


def collect(
    party: Party, kids: Sequence[KidId], *, code: str | None, to: str | None, by: Role, address: str
) -> None:
    """All of them, or none. With no `code`, `to` says who collected."""
    if not kids:
        raise Malformed("nobody_chosen", "Choose who is going home.")
    collector = checked_name(to) if to and to.strip() else None
    code = code or None  # a form sends its empty field too
    if code is None and collector is None:
        raise Malformed("no_collector", "Give the code, or say who is collecting.")
    with party.change() as draft:
        leaving = [party.kid(kid) for kid in dict.fromkeys(kids)]
        if code is not None:
            check_code(party, code, address, leaving)
        now = time.time()
        for kid in leaving:
            _check_in_care(party, kid)
            gone = set_presence_unmarked(party, draft, kid, "gone")
            mark(draft, gone, by, collector=collector, by_code=code is not None, at=now)
            if call := call_for(party, kid.id):
                draft.drop(call)


def switch_safe_pick_up(party: Party, draft: Draft, on: bool) -> None:
    draft.party = replace(draft.party, settings=replace(draft.party.settings, safe_pick_up=on))
    if on:
        issue_passes(draft, party.kids, passes(party))


def _check_in_care(party: Party, kid: Guest) -> None:
    if kid.presence in IN_CARE:
        return
    last = party.last_marks.get(kid.id)
    if kid.presence == "expected":
        raise Illegal("not_in_care", "%(name)s has not been checked in.", name=kid.name)
    if last is None:
        raise Illegal("not_in_care", "%(name)s has gone home already.", name=kid.name)
    clock = datetime.fromtimestamp(last.at).strftime("%H:%M")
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
