"""The guest list: adding, naming and forgetting. Each change is part of a draft."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from kiosk.games.people import KidId, Presence
from kiosk.names import LONGEST_NAME, MOST_GUESTS, Namesakes, fold, tidy, told_apart
from kiosk.names.namesakes import first_names
from kiosk.names.whole_names import first_and_last
from kiosk.party.arrivals import settle, unfollowed, vets_phones, waiting
from kiosk.party.characters import hand_on, least_used
from kiosk.party.details import NO_DETAILS, Details, added_to, checked_details
from kiosk.party.draft import Draft
from kiosk.party.guests import passes
from kiosk.party.guests.bonds import BONDS, set_bond
from kiosk.party.guests.families import family_of
from kiosk.party.guests.recognising import name_print
from kiosk.party.membership import follow_group
from kiosk.party.party import Party
from kiosk.party.presence import check_stays_in_care, set_presence, set_presence_unmarked
from kiosk.party.register import HOST, IN_CARE, Marker, is_before_today, mark
from kiosk.party.rows import Guest, Key
from kiosk.party.saving.erasing import SCRUB_OWED
from kiosk.refusals import Malformed, TooBig

LOOKS = {"grown_up": "grown-up", "bot": "robot"}


class Newcomer(NamedTuple):
    name: str
    presence: Presence = "expected"
    fingerprint: str | None = None
    kind: Literal["kid", "grown_up", "bot"] = "kid"
    details: Details = NO_DETAILS
    listed: dict[str, frozenset[str]] | None = None


def checked_name(name: str) -> str:
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Malformed("bad_name", "A name has 1 to %(most)s characters.", most=LONGEST_NAME)
    return name


def admit(
    draft: Draft,
    newcomers: Sequence[Newcomer],
    guests: Collection[Guest],
    *,
    by: Marker = HOST,
) -> list[Guest]:
    """Gives each a name of their own, the least-used character and a key, but no seat or pass."""
    known = [guest for guest in guests if guest.kind != "forgotten"]
    if len(known) + len(newcomers) > MOST_GUESTS:
        raise TooBig("too_many_guests", "A party has %(most)s guests at most.", most=MOST_GUESTS)
    names = Namesakes(guest.name for guest in known)
    characters = least_used(draft.party.theme, (guest for guest in known if guest.kind == "kid"))
    admitted = []
    for newcomer in newcomers:
        guest = Guest(
            kind=newcomer.kind,
            name=names.add(checked_name(newcomer.name)),
            character=LOOKS.get(newcomer.kind) or next(characters),
            presence=newcomer.presence,
            fingerprint=newcomer.fingerprint,
            listed=newcomer.listed or {},
            details=checked_details(newcomer.details),
        )
        admitted.append(draft.put(guest))
        if guest.presence != "expected":
            mark(draft, guest, by)
        if guest.kind != "bot":
            draft.put(Key(role="kid", seat=guest.id))
        if passes.calls_for_safe_pick_up(draft, NO_DETAILS, guest.details):
            passes.set_safe_pick_up(draft, True)
    return admitted


def add_guests(
    party: Party, draft: Draft, newcomers: Sequence[Newcomer], *, by: Marker = HOST
) -> list[Guest]:
    """Kids who are here join a running game, as late ones."""
    admitted = admit(draft, newcomers, party.guests.values(), by=by)
    if draft.party.settings.safe_pick_up:
        passes.issue_passes(draft, [*party.kids, *admitted], party.keys)
    return [set_presence_unmarked(party, draft, guest, guest.presence) for guest in admitted]


def add_kid(party: Party, draft: Draft, newcomer: Newcomer, by: Marker) -> Guest:
    """One kid, whom a parent may have asked for at the sign."""
    was_late = newcomer.presence in IN_CARE and is_before_today(draft.party, by)
    listed = newcomer._replace(presence="expected") if was_late else newcomer
    [kid] = add_guests(party, draft, [listed], by=by)
    if was_late:
        return set_presence(party, draft, kid, newcomer.presence, by=by)
    names = {fold(newcomer.name), fold(kid.details.full_name or newcomer.name)}
    asked = (each for each in waiting(party) if each.key_id and fold(each.name) in names)
    if kid.presence == "here" and (arrival := next(asked, None)) and not vets_phones(party):
        settle(party, draft, arrival, kid, let_in=False)
    return kid


def walk_in(party: Party, typed: str, presence: Presence, details: Details) -> Newcomer:
    """A whole name becomes a detail, and the room sees the first name."""
    if not first_and_last(typed := checked_name(typed))[1]:
        return Newcomer(typed, presence, details=details)
    [name] = first_names([typed], taken=[guest.name for guest in party.guests.values()])
    return Newcomer(name, presence, details=replace(details, full_name=typed))


def rename(party: Party, draft: Draft, guest: Guest, name: str) -> Guest:
    others = [other.name for other in party.guests.values() if other.id != guest.id]
    name = told_apart(checked_name(name), others)
    if name == guest.name:
        return guest
    count_rename(draft)
    earlier = guest.earlier_names | _name_prints(party, guest)
    return draft.put(replace(guest, name=name, earlier_names=earlier))


def set_details(party: Party, draft: Draft, guest: Guest, details: Details) -> Guest:
    if guest.details.full_name not in (None, details.full_name):
        guest = replace(guest, earlier_names=guest.earlier_names | _name_prints(party, guest))
    if passes.calls_for_safe_pick_up(draft, guest.details, details):
        passes.switch_safe_pick_up(party, draft, True)
    in_doubt = guest.note_in_doubt and details.pick_up == guest.details.pick_up
    changed = replace(guest, details=details, note_in_doubt=in_doubt)
    return draft.put(follow_group(party, draft, guest, changed))


def honour(draft: Draft, guest: Guest, honoured: bool) -> None:
    if honoured != guest.honoured:
        count_rename(draft)  # a hat is in the views, as a name is
        draft.put(replace(guest, honoured=honoured))


def forget(party: Party, kid: KidId, *, unless_in_care: bool = False) -> None:
    """Erases the name from every file. Journals name kids by id, so old games still open."""
    with party.change() as draft:
        guest = party.guest(kid)
        if unless_in_care:
            check_stays_in_care(party, guest)
        strike_off(party, draft, guest)
        draft.party = replace(draft.party, announcement=None)  # it may name the kid
        for line in party.crew_lines.values():  # and so may these
            draft.drop(line)
        names = {*guest.earlier_names, guest.fingerprint, *_name_prints(party, guest)}
        for arrival in party.arrivals.values():
            if arrival.name and name_print(party, arrival.name) in names:
                draft.drop(arrival)
        draft.memos.append(SCRUB_OWED)
    party.storage.scrub()


def strike_off(party: Party, draft: Draft, guest: Guest) -> None:
    """Leaves only an id and a character, for old games. The family keeps its pass and bars."""
    kid = guest.id
    if not (siblings := family_of(party, kid)[1:]):
        passes.void_passes(party, draft, guest.family)
    for sibling in siblings if guest.details.barred else ():
        details = added_to(sibling.details, Details(barred=guest.details.barred))
        draft.put(replace(sibling, details=details))
    guest = set_presence_unmarked(party, draft, guest, "gone", for_good=True)
    for bond in BONDS:
        set_bond(party, draft, kid, bond, ())
    hand_on(party, draft, guest)
    blank = Guest(kind="forgotten", name="", character=guest.character, presence="gone")
    draft.put(replace(blank, id=kid, party_id=guest.party_id, number=guest.number))
    count_rename(draft)
    _revoke_keys(party, draft, kid)
    for rows in (party.arrivals, party.register, party.family_calls, party.help_calls):
        for row in rows.values():
            if row.kid == kid:
                draft.drop(row)
    for call in party.roll_calls.values():
        draft.put(replace(call, ticked=call.ticked - {kid}))
    for lobby in party.lobbies.values():
        if kid in lobby.players:
            draft.put(replace(lobby, players=tuple(p for p in lobby.players if p != kid)))


def count_rename(draft: Draft) -> None:
    draft.party = replace(draft.party, renames=draft.party.renames + 1)


def _revoke_keys(party: Party, draft: Draft, kid: KidId) -> None:
    asking = {arrival.key_id for arrival in party.arrivals.values() if arrival.kid != kid}
    for key in party.keys.values():
        if (key.role, key.seat) == ("kid", kid) or (key.kids == (kid,) and key.id not in asking):
            draft.drop(key)
        elif kid in key.kids:
            draft.put(unfollowed(key, kid))


def _name_prints(party: Party, guest: Guest) -> set[str]:
    return {name_print(party, name) for name in (guest.name, guest.details.full_name) if name}
