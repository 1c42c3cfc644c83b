"""A roll call: several phones tick off the kids in care together."""

import time

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.party.party import Party
from kiosk.party.register import IN_CARE
from kiosk.party.rows import RollCall
from kiosk.refusals import Illegal


def running(party: Party) -> RollCall | None:
    return next(iter(party.roll_calls.values()), None)


def start(party: Party) -> RollCall:
    """Two who start one at the same moment share it."""
    with party.change() as draft:
        return running(party) or draft.put(RollCall(at=time.time()))


def tick(party: Party, roll_call: str, kid: KidId, *, ticked: bool) -> None:
    """A tick names its roll call, so one that waited for the Wi-Fi never counts in the next."""
    with party.change() as draft:
        call, guest = party.roll_calls.get(roll_call), party.kid(kid)
        if call is None:
            raise Illegal("roll_call_over", "That roll call has ended.")
        if ticked and guest.presence not in IN_CARE:
            raise Illegal("not_in_care", "%(name)s is not in our care.", name=guest.name)
        draft.put(replace(call, ticked=call.ticked | {kid} if ticked else call.ticked - {kid}))


def end(party: Party, roll_call: str) -> None:
    with party.change() as draft:
        if call := party.roll_calls.get(roll_call):
            draft.drop(call)
