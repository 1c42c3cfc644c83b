"""One kid's card. It is drawn only when asked for, as a QR code for every guest would be slow."""

import time
from typing import NamedTuple

from kiosk.care.family_calls import call_for, phones_of
from kiosk.care.undo import JUST_NOW_SECONDS, came_with, undoable_check_in
from kiosk.games.mana.views.kid import KidView
from kiosk.games.people import Viewer
from kiosk.names import fold
from kiosk.party.characters import dealt_in
from kiosk.party.guests.bonds import BONDS
from kiosk.party.guests.families import family_of
from kiosk.party.guests.passes import code_of, owed_passes, pass_of
from kiosk.party.guests.phones import dialable
from kiosk.party.party import Party
from kiosk.party.presence import main_games, seats
from kiosk.party.register import IN_CARE
from kiosk.party.rows import Guest, Mark
from kiosk.screens.door.facts import family_notes, whereabouts
from kiosk.web.render.parts import Part, part
from kiosk.web.render.table_names import TableNames, table_names
from kiosk.web.render.times import local_time
from kiosk.web.scanning import scan_address
from kiosk.web.visit import Visit


class Seat(NamedTuple):
    faction: str
    names: TableNames


def card(visit: Visit, kid: Guest, *, just_in: bool) -> Part:
    party = visit.party
    seat, family = _seat(visit, kid), family_of(party, kid.id)
    check_ins = _check_ins(party, family) if just_in and kid.presence == "here" else []
    is_walk_in = bool(check_ins) and came_with(kid, check_ins[0])
    is_safe = party.settings.safe_pick_up
    needs_pick_up = is_safe and kid.presence in IN_CARE
    return part(
        "door/card.html",
        _for_the_parent(visit, kid, just_in=bool(check_ins)),
        _call(visit, kid),
        part("door/details.html", kid=kid),
        part("door/ask_the_parent.html", kid=kid) if is_safe and is_walk_in else None,
        _bonds(party, kid) if visit.key.role == "host" else None,
        kid=kid,
        revision=party.revision,
        check_ins=[entry.id for entry in check_ins],
        checked_in=[party.guests[entry.kid].name for entry in check_ins],
        needs_pick_up=needs_pick_up,
        mistake=undoable_check_in(party, kid) if needs_pick_up and not check_ins else None,
        notes=family_notes(party, kid.id),
        whereabouts=whereabouts(party, kid) if is_safe else "",
        contact=dialable(kid.details.contact),
        seat=seat,
        may_pick=kid.id not in dealt_in(party),
        no_room=not seat and kid.presence == "here" and bool(main_games(party)),
        siblings=family[1:],
    )


def _check_ins(party: Party, family: list[Guest]) -> list[Mark]:
    """What Undo takes back: the kid's check-in, and those of their siblings since."""
    own, *others = (party.last_marks.get(kid.id) for kid in family)
    if own is None or not _is_check_in(own) or time.time() - own.at > JUST_NOW_SECONDS:
        return []
    return [own, *(each for each in others if each and _is_check_in(each, after=own.number))]


def _is_check_in(entry: Mark, after: int = 0) -> bool:
    return entry.presence == "here" and not entry.undo and entry.number > after


def _for_the_parent(visit: Visit, kid: Guest, *, just_in: bool) -> Part | None:
    party = visit.party
    if party.settings.safe_pick_up and (key := pass_of(party, kid)):
        return part(
            "door/pass.html",
            called="for_the_parent",
            kid=kid,
            code=code_of(key),
            scan=scan_address(visit.kiosk, key),
            follow=visit.kiosk.address_of(key),
            just_in=just_in,
            owed=kid.id in owed_passes(party),
        )
    key = party.key("kid", kid.id)
    return part("door/for_the_parent.html", address=visit.kiosk.address_of(key)) if key else None


def _call(visit: Visit, kid: Guest) -> Part | None:
    """Offered once the family has been given a link, or has opened the kid's."""
    phones, call = phones_of(visit.party, kid.id), call_for(visit.party, kid.id)
    listening = any(map(visit.kiosk.connections.is_connected, phones))
    has_link = kid.presence != "expected" and any(key.role != "kid" for key in phones)
    if visit.kiosk.one_device or not (call or listening or has_link):
        return None
    return part(
        "door/call.html",
        kid=kid,
        listening=listening,
        called_at=call and local_time(visit.party, call.at),
        seen_at=call and call.seen_at and local_time(visit.party, call.seen_at),
    )


def _bonds(party: Party, kid: Guest) -> Part:
    others = sorted((k for k in party.kids if k.id != kid.id), key=lambda k: fold(k.name))
    bonds = {bond: [k for k in others if k.id in getattr(kid, bond)] for bond in BONDS}
    return part(
        "door/bonds.html",
        kid=kid,
        others=others,
        bonds=bonds,
        siblings=family_of(party, kid.id)[1:],
        has_pass=bool(pass_of(party, kid)),
    )


def _seat(visit: Visit, kid: Guest) -> Seat | None:
    party = visit.party
    if (game := seats(party).get(kid.id)) is None:
        return None
    names = table_names(party, game.id)
    return Seat(visit.view(KidView, game, Viewer("kid", kid.id)).me.faction, names)
