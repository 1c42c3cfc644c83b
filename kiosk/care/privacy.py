"""Showing and keeping no more of a kid than the party needs."""

import time

from msgspec.structs import replace

from kiosk.crew.jobs import crew_of
from kiosk.crew.volunteers import dismiss_crew
from kiosk.names import Namesakes, unnumbered
from kiosk.names.namesakes import first_names
from kiosk.names.whole_names import first_and_last
from kiosk.party.details import NO_DETAILS
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import count_rename
from kiosk.party.guests.recognising import name_print
from kiosk.party.party import Party
from kiosk.party.register import in_care
from kiosk.party.rows import Guest
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.party.venue import Venue
from kiosk.refusals import Illegal

IDLE_SECONDS = 30 * 24 * 3600


def shows_last_name(kid: Guest) -> bool:
    return " " in kid.name and bool(first_and_last(unnumbered(kid.name))[1])


def go_by_first_names(party: Party) -> None:
    """The whole name becomes a detail."""
    with party.change() as draft:
        kids = list(filter(shows_last_name, party.kids))
        wholes = [unnumbered(kid.name) for kid in kids]
        names = first_names(wholes, taken=_other_names(party, kids))
        kept = [
            replace(kid, details=replace(kid.details, full_name=kid.details.full_name or whole))
            for kid, whole in zip(kids, wholes, strict=True)
        ]
        _rename_all(party, draft, kept, names)


def go_by_whole_names(party: Party) -> None:
    with party.change() as draft:
        kids = [kid for kid in party.kids if kid.details.full_name]
        _rename_all(party, draft, kids, [kid.details.full_name or "" for kid in kids])


def has_details(party: Party) -> bool:
    kept = any(kid.details != NO_DETAILS or kid.fingerprint for kid in party.kids)
    return (
        kept
        or bool(crew_of(party))
        or any(entry.collector or entry.by_name for entry in party.register.values())
    )


def is_idle(party: Party) -> bool:
    """Whether nobody has come, gone or played for a month."""
    games = (max(g.created_at, g.ended_at or 0, *g.round_ends) for g in party.games.values())
    last = max([party.row.created_at, *games, *(each.at for each in party.last_marks.values())])
    return time.time() - last > IDLE_SECONDS


def has_idle_details(party: Party) -> bool:
    """First names alone are no cause to ask."""
    return is_idle(party) and any(kid.details != NO_DETAILS for kid in party.kids)


def idle_parties(venue: Venue) -> list[str]:
    old = (row.id for row in venue.parties() if time.time() - row.created_at > IDLE_SECONDS)
    return [party_id for party_id in old if has_idle_details(venue.party(party_id))]


def erase_details(party: Party) -> None:
    """From every file. The screens' names, the games and the register's times stay."""
    with party.change() as draft:
        if party.settings.safe_pick_up and (kids := in_care(party)) and not is_idle(party):
            raise Illegal(
                "still_in_care",
                "The details are still needed: %(name)s has not been collected.",
                name=kids[0].name,
            )
        for kid in party.guests.values():
            bare = replace(
                kid,
                details=NO_DETAILS,
                earlier_groups={},
                fingerprint=None,
                earlier_names=frozenset(),
                note_in_doubt=False,
                listed={},
            )
            if bare != kid:
                draft.put(bare)
        for entry in party.register.values():
            if entry.collector or entry.by_name:
                draft.put(replace(entry, collector=None, by_name=None))
        for team in party.teams.values():
            if team.of_group:
                draft.put(replace(team, of_group=None))
        for row in (*party.arrivals.values(), *party.family_calls.values()):
            draft.drop(row)
        dismiss_crew(party, draft)
        draft.party = replace(draft.party, unticked=frozenset(), erasures=party.row.erasures + 1)
        draft.memos.append(SCRUB_OWED)
    party.storage.scrub()


def _other_names(party: Party, kids: list[Guest]) -> list[str]:
    ids = {kid.id for kid in kids}
    return [guest.name for guest in party.guests.values() if guest.name and guest.id not in ids]


def _rename_all(party: Party, draft: Draft, kids: list[Guest], names: list[str]) -> None:
    free = Namesakes(_other_names(party, kids))
    for kid, name in zip(kids, names, strict=True):
        earlier = kid.earlier_names | {name_print(party, kid.name)}
        draft.put(replace(kid, name=free.add(name), earlier_names=earlier))
    if kids:
        count_rename(draft)
