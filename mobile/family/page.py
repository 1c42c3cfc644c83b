"""A family's page: one phone that follows several kids."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from kiosk.care.joining import requests_of
from kiosk.games.mana.views.kid import KidView
from kiosk.games.people import KidId, Viewer
from kiosk.party.arrivals import phone_number, vets_phones
from kiosk.party.game import Game
from kiosk.party.keys.access import game_of_kid
from kiosk.party.own_kids import face_for, own_kids
from kiosk.party.party import Party
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.times import local_time
from kiosk.web.screens import Sight, follows
from kiosk.web.visit import Visit
from mobile.kid import scenes
from mobile.kid.page import STYLES, Child, child, faction_bar, kid_page, offers
from mobile.kid.scenes import Scene


class Request(Struct, frozen=True):
    """A walk-in who waits for the door, or any request that the door has turned down."""

    id: str
    name: str
    turned_down: bool


def _their_games(visit: Visit) -> Iterator[Sight]:
    for kid in own_kids(visit.party, visit.key):
        if (game := _game_of(visit, kid)) and not game.rules.side_table:
            yield game, Viewer("follower", kid)


@follows(_their_games)
def family(visit: Visit) -> Screen:
    party = visit.party
    asked = requests_of(party, visit.key)
    waiting = [each.kid for each in asked if each.kid and not each.turned_down]
    requests = tuple(
        Request(
            each.id, each.name or face_for(party, visit.key, each.kid or "").name, each.turned_down
        )
        for each in asked
        if each.turned_down or not each.kid
    )
    kids = [
        _child(visit, kid, waits=kid in waiting)
        for kid in dict.fromkeys([*own_kids(party, visit.key), *waiting])
    ]
    phone = phone_number(visit.key)
    is_asking = any(not each.turned_down for each in asked)
    menu = part("family/menu.html", faces=tuple(kid.face for kid in kids), phone=phone)
    if len(kids) == 1 and not requests and not waiting and visit.key.role != "pass":
        title, body = kids[0].face.name, kid_page(kids[0], menu, offers(visit, kids))
    else:
        rows = (_row(kid, waits=kid.face.id in waiting) for kid in kids)
        title = gettext("Your family")
        body = part(
            "family/page.html",
            part("family/rows.html", *rows),
            menu,
            offers(visit, kids),
            requests=requests,
            phone=phone if is_asking and vets_phones(party) else None,
            checking_in=scenes.checking_in(),
            children=len(kids) + len(requests),
        )
    return Screen(title, body, styles=(*STYLES, "family/family.css"))


def _child(visit: Visit, kid: KidId, *, waits: bool) -> Child:
    face = face_for(visit.party, visit.key, kid)
    if waits:
        return Child(face, scenes.checking_in())
    shown, guest = replace(_followed(visit, kid), face=face), visit.party.guests[kid]
    if guest.presence == "gone" and visit.settings.safe_pick_up:
        scene = Scene("character", gettext("Bye for now!"), _departure(visit.party, kid))
        return replace(shown, scene=scene)
    return shown


def _departure(party: Party, kid: KidId) -> str:
    """Who collected is for the register alone."""
    if (last := party.last_marks.get(kid)) is None:
        return ""
    if last.by_code or last.collector:
        return gettext("Collected at %(time)s", time=local_time(party, last.at))
    return gettext("Went home at %(time)s", time=local_time(party, last.at))


def _game_of(visit: Visit, kid: KidId) -> Game | None:
    current = game_of_kid(visit.party, kid)
    return current and visit.or_ending(kid, current)


def _followed(visit: Visit, kid: KidId) -> Child:
    game = _game_of(visit, kid)
    if game and not game.rules.side_table:
        return child(visit, kid, visit.view(KidView, game, Viewer("follower", kid)))
    if game and not visit.party.games[game.id].over:
        return Child(visit.party.faces[kid], scenes.at_a_side_table())
    return child(visit, kid, None)


def _row(kid: Child, *, waits: bool) -> Part:
    return part(
        "family/row.html",
        faction_bar(kid.view, kid.names) if kid.view else None,
        called=kid.face.id,
        face=kid.face,
        scene=kid.scene,
        faction=kid.faction,
        cones=kid.cones,
        to_fetch=kid.to_fetch,
        waits=waits,
    )
