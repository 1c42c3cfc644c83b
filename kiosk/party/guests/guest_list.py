"""The guest list: adding, naming and forgetting. Each change is part of a draft."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from kiosk.games.people import KidId, Presence
from kiosk.names import LONGEST_NAME, MOST_GUESTS, Namesakes, fold, tidy, told_apart
from kiosk.names.namesakes import first_names
from kiosk.names.whole_names import first_and_last
from kiosk.party.arrivals import settle, unfollowed, waiting
from kiosk.party.characters import least_used
from kiosk.party.details import NO_DETAILS, Details, checked_details
from kiosk.party.draft import Draft
from kiosk.party.guests import passes
from kiosk.party.guests.bonds import BONDS, set_bond
from kiosk.party.guests.families import family_of
from kiosk.party.guests.recognising import name_print
from kiosk.party.party import Party
from kiosk.party.presence import set_presence_unmarked
from kiosk.party.register import HOST, Marker, mark
from kiosk.party.rows import Guest, Key, new_id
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
    family: str = ""  # newcomers with the same text here are brothers and sisters


def checked_name(name: str) -> str:
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Malformed("bad_name", "A name has 1 to %(most)s characters.", most=LONGEST_NAME)
    return name


def admit(
    draft: Draft,
    newcomers: Sequence[Newcomer],
    guests: Collection[Guest],
    keys: Mapping[str, Key],
    *,
    by: Marker = HOST,
) -> list[Guest]:
    """Gives each a name that nobody else has, the least-used character and a key. Seats nobody."""
    known = [guest for guest in guests if guest.kind != "forgotten"]
    if len(known) + len(newcomers) > MOST_GUESTS:
        raise TooBig("too_many_guests", "A party has %(most)s guests at most.", most=MOST_GUESTS)
    names = Namesakes(guest.name for guest in known)
    characters = least_used(draft.party.theme, (guest for guest in known if guest.kind == "kid"))
    admitted = []
    families = {newcomer.family: new_id() for newcomer in newcomers if newcomer.family}
    for newcomer in newcomers:
        guest = Guest(
            kind=newcomer.kind,
            name=names.add(checked_name(newcomer.name)),
            animal=LOOKS.get(newcomer.kind) or next(characters),
            presence=newcomer.presence,
            fingerprint=newcomer.fingerprint,
            listed=newcomer.listed or {},
            family=families.get(newcomer.family) or new_id(),
            details=checked_details(newcomer.details),
        )
        admitted.append(draft.put(guest))
        if guest.presence != "expected":
            mark(draft, guest, by)
        if guest.kind != "bot":
            draft.put(Key(role="kid", seat=guest.id))
        if passes.calls_for_safe_pick_up(draft, NO_DETAILS, guest.details):
            passes.set_safe_pick_up(draft, True)
    if draft.party.settings.safe_pick_up:
        passes.issue_passes(draft, draft.applied_to({k.id: k for k in known}, Guest).values(), keys)
    return admitted


def add_guests(
    party: Party, draft: Draft, newcomers: Sequence[Newcomer], *, by: Marker = HOST
) -> list[Guest]:
    """Kids who are here join a running game, as late ones."""
    admitted = admit(draft, newcomers, party.guests.values(), party.keys, by=by)
    return [set_presence_unmarked(party, draft, guest, guest.presence) for guest in admitted]


def add_walk_in(party: Party, draft: Draft, typed: str, presence: Presence, by: Marker) -> Guest:
    """A whole name becomes a detail, and the room sees the first name."""
    name = typed = checked_name(typed)
    details = NO_DETAILS
    if first_and_last(typed)[1]:
        [name] = first_names([typed], taken=[guest.name for guest in party.guests.values()])
        details = Details(full_name=typed)
    [kid] = add_guests(party, draft, [Newcomer(name, presence, details=details)], by=by)
    return kid


def settle_walk_in(party: Party, draft: Draft, kid: Guest, typed: str) -> None:
    """The door has added a kid whom a parent had asked for at the sign."""
    for arrival in waiting(party):
        if kid.presence == "here" and fold(arrival.name) == fold(typed):
            settle(party, draft, arrival, kid)
            return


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
    return draft.put(replace(guest, details=details, note_in_doubt=in_doubt))


def honour(draft: Draft, guest: Guest, honoured: bool) -> None:
    if honoured != guest.honoured:
        count_rename(draft)  # a hat is in the views, as a name is
        draft.put(replace(guest, honoured=honoured))


def forget(party: Party, kid: KidId) -> None:
    """Erases the name from every file. Journals name kids by id, so old games still open."""
    with party.change() as draft:
        guest = party.guest(kid)
        strike_off(party, draft, guest)
        draft.party = replace(draft.party, announcement=None)  # it may name the kid
        names = {*guest.earlier_names, guest.fingerprint, *_name_prints(party, guest)}
        for arrival in party.arrivals.values():
            if arrival.name and name_print(party, arrival.name) in names:
                draft.drop(arrival)
        draft.memos.append(SCRUB_OWED)
    party.storage.scrub()


def strike_off(party: Party, draft: Draft, guest: Guest) -> None:
    """Leaves only an id and an animal, for old games."""
    kid = guest.id
    if len(family_of(party, kid)) == 1:
        passes.void_passes(party, draft, guest.family)
    guest = set_presence_unmarked(party, draft, guest, "gone", for_good=True)
    for bond in BONDS:
        set_bond(party, draft, kid, bond, ())
    blank = Guest(kind="forgotten", name="", animal=guest.animal, presence="gone")
    draft.put(replace(blank, id=kid, party_id=guest.party_id, number=guest.number))
    count_rename(draft)
    _revoke_keys(party, draft, kid)
    for rows in (party.arrivals, party.register, party.family_calls):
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
