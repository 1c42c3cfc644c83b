"""Families: the kids who have the same `family` share its passes, and go home together."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.names import fold
from kiosk.names.whole_names import first_and_last
from kiosk.party.draft import Draft
from kiosk.party.guests.passes import issue_passes, passes, void_passes
from kiosk.party.guests.phones import dialable
from kiosk.party.party import Party
from kiosk.party.rows import Guest, Key, new_id


def family_of(party: Party, kid: KidId) -> list[Guest]:
    """The kid first, then their brothers and sisters."""
    own = party.guests[kid]
    return [own, *(k for k in party.guests.values() if k.family == own.family and k is not own)]


def kin_of(party: Party, kid: KidId) -> list[Guest]:
    """The family, then any kid with a barred adult who may belong to it, though nobody said so."""
    family = family_of(party, kid)
    guarded = (k for k in party.kids if k.details.barred and k.family != family[0].family)
    return family + [other for other in guarded if any(_may_be_kin(k, other) for k in family)]


def families(party: Party) -> dict[str, list[Guest]]:
    found = defaultdict(list)
    for kid in party.kids:
        found[kid.family].append(kid)
    return found


def join_families(party: Party, draft: Draft, groups: Iterable[Collection[KidId]]) -> None:
    """Makes one family of each group and its siblings, even of kids whom the draft has added."""
    guests = draft.applied_to(party.guests, Guest)
    merged: dict[str, str] = {}

    def now(family: str) -> str:
        while family in merged:
            family = merged[family]
        return family

    for group in filter(None, groups):
        kids = (draft.rows.get(kid) or party.kid(kid) for kid in group)
        first, *others = dict.fromkeys(now(guests[kid.id].family) for kid in kids)
        merged |= dict.fromkeys(others, first)
    for kid in guests.values():
        if kid.family in merged:
            draft.put(replace(kid, family=now(kid.family)))
    for key in passes(draft.applied_to(party.keys, Key)):
        if key.seat in merged:
            draft.put(replace(key, seat=now(key.seat)))


def leave_family(party: Party, draft: Draft, kid: KidId) -> None:
    """Nobody knows which side holds the family's passes, so both sides are owed a new one."""
    guests = draft.applied_to(party.guests, Guest)
    leaver = guests[kid]
    rest = [k for k in guests.values() if k.family == leaver.family and k is not leaver]
    if rest:
        alone = draft.put(replace(leaver, family=new_id()))
        if void_passes(party, draft, leaver.family):
            issue_passes(draft, [*rest, alone], party.keys, owed=True)


def set_siblings(party: Party, draft: Draft, kid: KidId, siblings: Collection[KidId]) -> None:
    """The kid joins their family, and so leaves its own unless one of them is in that."""
    others = [party.kid(each) for each in siblings if each != kid]
    if party.kid(kid).family not in {each.family for each in others}:
        leave_family(party, draft, kid)
    join_families(party, draft, [[*siblings, kid]])


def likely_families(party: Party) -> list[list[Guest]]:
    """Kids with one last name and one contact, who are not one family yet. The host decides."""
    by_contact, by_name = defaultdict(list), defaultdict(list)
    for kid in party.kids:
        for way in _ways_to_reach(kid.details.contact) if kid.details.contact else ():
            by_contact[way].append(kid)
    shared = {way: kids for way, kids in by_contact.items() if len(kids) > 1}
    for way, kids in shared.items():
        for kid in () if _are_one_family(kids) else kids:
            if last := _last_name(kid):
                by_name[way, last].append(kid)
    found = {tuple(k.id for k in kids): kids for kids in by_name.values()}
    return [kids for kids in found.values() if not _are_one_family(kids)]


def _may_be_kin(kid: Guest, other: Guest) -> bool:
    """By their contacts, or failing those by their last names."""
    if kid.details.contact and other.details.contact:
        return bool(_ways_to_reach(kid.details.contact) & _ways_to_reach(other.details.contact))
    return bool(last := _last_name(kid)) and last == _last_name(other)


def _last_name(kid: Guest) -> str:
    return _last_word_of(kid.details.full_name or kid.name)


@lru_cache(maxsize=4096)  # the paper register compares each kid with all who have a barred adult
def _last_word_of(name: str) -> str:
    return fold(first_and_last(name)[1]).rpartition(" ")[2]


@lru_cache(maxsize=4096)  # the Guests page looks for siblings at each check-in
def _ways_to_reach(contact: str) -> frozenset[str]:
    """A number counts by its end, which is the same with "+44" as with "0"."""
    ends = [piece.number[-8:] for piece in dialable(contact) if piece.number]
    return frozenset(ends or [contact.replace(" ", "").casefold()])


def _are_one_family(kids: list[Guest]) -> bool:
    return len({kid.family for kid in kids}) == 1
