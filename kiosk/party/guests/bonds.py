"""Tying two kids, or untying them, whatever other bonds they have."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.names import fold
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import Bond, set_bond
from kiosk.party.party import Party
from kiosk.party.passes import family_of
from kiosk.party.rows import Guest
from kiosk.roster.whole_names import first_and_last


def tie(party: Party, draft: Draft, kid: Guest, bond: Bond, other: KidId) -> None:
    if bond != "siblings":
        set_bond(party, draft, kid, bond, getattr(kid, bond) | {other})
        return
    tie_families(party, draft, [[kid.id, other]])


def tie_families(party: Party, draft: Draft, families: Iterable[Sequence[KidId]]) -> None:
    """A sister's brother is a brother."""
    tied: dict[KidId, frozenset[KidId]] = {}
    for kids in families:
        family = frozenset(kids).union(*(tied.get(kid, party.guest(kid).siblings) for kid in kids))
        tied |= dict.fromkeys(family, family)
    for kid, family in tied.items():
        member = party.guest(kid)
        draft.put(replace(member, siblings=(member.siblings | family) - {kid}))


def likely_families(party: Party) -> list[list[Guest]]:
    """Kids with one contact and one last name, who are not tied yet. The host decides."""
    by_contact, by_name = defaultdict(list), defaultdict(list)
    for kid in party.kids:
        if kid.details.contact:
            by_contact[kid.details.contact.replace(" ", "").casefold()].append(kid)
    for contact, kids in by_contact.items():
        for kid in () if _are_tied(party, kids) else kids:
            if last := first_and_last(kid.details.full_name or kid.name)[1]:
                by_name[contact, fold(last.split()[-1])].append(kid)
    return [kids for kids in by_name.values() if not _are_tied(party, kids)]


def _are_tied(party: Party, kids: list[Guest]) -> bool:
    first, *others = kids
    return all(kid.id in first.siblings or kid in family_of(party, first.id) for kid in others)


def untie(party: Party, draft: Draft, kid: Guest, bond: Bond, other: KidId) -> None:
    set_bond(party, draft, kid, bond, getattr(kid, bond) - {other})
