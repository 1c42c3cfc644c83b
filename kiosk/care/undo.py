"""Taking back a check-in or a hand-over. The register keeps both the slip and its undo."""

import time
from collections.abc import Sequence

from kiosk.games.people import Presence
from kiosk.party.guests.guest_list import strike_off
from kiosk.party.party import Party
from kiosk.party.presence import set_presence_unmarked
from kiosk.party.register import IN_CARE, Marker, mark, todays_marks
from kiosk.party.rows import Guest, Mark
from kiosk.refusals import Illegal

JUST_NOW_SECONDS = 600


def take_back(party: Party, entries: Sequence[str], by: Marker) -> None:
    """Each entry must still be its kid's newest."""
    with party.change() as draft:
        for entry in map(party.register.get, dict.fromkeys(entries)):
            if entry is None or entry.undo or not _still_holds(party, entry):
                raise Illegal("moved_on", "That cannot be undone: someone has changed it since.")
            kid = party.guest(entry.kid)
            if _is_new_walk_in(party, entry) and by.role in ("host", entry.marked_by):
                strike_off(party, draft, kid)
            else:
                kid = set_presence_unmarked(party, draft, kid, _before(party, entry))
                mark(draft, kid, by, undo=True)


def undoable_check_in(party: Party, kid: Guest) -> Mark | None:
    last = party.last_marks.get(kid.id)
    holds = last and last.presence in IN_CARE and not last.undo and _still_holds(party, last)
    return last if last and holds and _before(party, last) not in IN_CARE else None


def checked_in_with_everyone(party: Party) -> list[Mark]:
    """The entries of today's "Everyone is here" that nothing has followed."""
    marks = party.last_marks.values()
    return [entry for entry in marks if entry.with_everyone and entry.day == party.row.day]


def came_with(kid: Guest, entry: Mark) -> bool:
    """Whether the kid was added by this check-in: `admit` stores the two in a row."""
    return entry.number == kid.number + 1 and kid.fingerprint is None


def _is_new_walk_in(party: Party, entry: Mark) -> bool:
    """Undo takes a mistyped name off the list. Under safe pick-up, the register keeps it."""
    if party.settings.safe_pick_up:
        return False
    kid = party.guests[entry.kid]
    is_recent = time.time() - entry.at < JUST_NOW_SECONDS
    return came_with(kid, entry) and is_recent and entry.presence == "here"


def _still_holds(party: Party, entry: Mark) -> bool:
    return party.last_marks[entry.kid] is entry and entry.day == party.row.day


def _before(party: Party, entry: Mark) -> Presence:
    earlier = (each for each in todays_marks(party) if each.number < entry.number)
    before = next((each.presence for each in earlier if each.kid == entry.kid), None)
    # With none earlier today, the kid was expected, or came before the party kept a register.
    return before or ("expected" if entry.presence == "here" else "here")
