"""A kid's page: their card, their turn and their cones."""

from collections.abc import Sequence

from msgspec import Struct

from kiosk.games.mana.cards import Cones, Faction
from kiosk.games.mana.views.kid import KidView
from kiosk.games.people import Face, KidId
from kiosk.main_game.finished import is_at_the_cake, last_played
from kiosk.party.areas import left_out
from kiosk.party.characters import dealt_in
from kiosk.party.own_kids import own_kids
from kiosk.side_games.seating import pin, unfinished, wanted_in
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.table_names import TableNames, table_names
from kiosk.web.visit import Visit
from mobile.kid import scenes
from mobile.kid.scenes import Scene

STYLES = ("kid/kid.css", "kid/making-room.css", "kid/scene.css")


class Child(Struct, frozen=True):
    """One kid as a phone shows them, in a game of Mana-a-Mana or in none."""

    face: Face
    scene: Scene
    view: KidView | None = None
    names: TableNames = TableNames()

    @property
    def faction(self) -> Faction | None:
        return self.view.me.faction if self.view else None

    @property
    def cones(self) -> Cones:
        return self.view.me.cones if self.view else ()

    @property
    def is_done(self) -> bool:
        """The game is over, and no further step of the dragon's is on offer."""
        return bool(self.view and self.view.status == "over" and self.scene.picture != "dragon")

    @property
    def to_fetch(self) -> Cones:
        """Starting cones and top-ups, until the kid's turn gives them other things to do."""
        idle = self.view and self.view.moment in ("ready", "waiting")
        return self.view.topped_up if self.view and idle else ()


def child(visit: Visit, kid: KidId, view: KidView | None) -> Child:
    face, presence = visit.party.faces[kid], visit.party.guests[kid].presence
    if view is None and presence == "here" and visit.party.guests[kid] in left_out(visit.party):
        return Child(face, scenes.waiting_for_a_seat())
    if view is None:
        return Child(face, scenes.outside_a_game(presence, face.character))
    names = table_names(visit.party, view.id)
    if is_at_the_cake(visit.party, view):
        return Child(face, scenes.at_the_cake(), view, names)
    return Child(face, scenes.in_the_game(view, presence, names), view, names)


def welcome(visit: Visit) -> Screen:
    return _own_page(visit, None)


def in_game(visit: Visit) -> Screen:
    return _own_page(visit, visit.view(KidView))


def _own_page(visit: Visit, view: KidView | None) -> Screen:
    kid = child(visit, visit.key.seat or "", view)
    under_way = view is not None and view.status == "playing" and view.round > 0
    side_games = visit.settings.guests_start_games and not under_way
    menu, offered = part("kid/menu.html"), offers(visit, [kid])
    body = kid_page(kid, menu, offered, side_games=side_games, back=_way_back(visit))
    return Screen(kid.face.name, body, styles=STYLES)


def _way_back(visit: Visit) -> tuple[str, str] | None:
    """The link and the kind of the side game that waits for this kid, once they are free."""
    party, kid = visit.party, visit.key.seat or ""
    waiting = unfinished(party, kid)
    if not waiting or wanted_in(party, kid):
        return None
    return visit.link(**pin(party, kid, waiting[0])), waiting[0].kind


def offers(visit: Visit, kids: Sequence[Child]) -> Part | None:
    """A character to pick before the first deal, and a picture to save after a game."""
    party = visit.party
    if any(kid.view and kid.view.round and not kid.is_done for kid in kids):
        return None
    own = [kid for kid in own_kids(party, visit.key) if party.guests[kid].kind == "kid"]
    if any(last_played(party, kid) for kid in own):
        return part("kid/offers.html", page="picture")
    return None if dealt_in(party).issuperset(own) else part("kid/offers.html", page="characters")


def kid_page(
    kid: Child,
    menu: Part,
    offered: Part | None = None,
    *,
    side_games: bool = False,
    back: tuple[str, str] | None = None,
) -> Part:
    view = kid.view
    playing = view is not None and view.status == "playing"
    stage = part(
        "kid/stage.html",
        face=kid.face,
        scene=kid.scene,
        faction=kid.faction,
        cones=kid.cones,
        to_fetch=kid.to_fetch,
        practice=view is not None and view.practice and playing,
        last_round=view is not None and view.last_round and not view.closed and playing,
        over=view is not None and kid.is_done and view.result != "watched" and view.round > 0,
    )
    news = part(
        "kid/news.html",
        stage,
        _hand(view, over=kid.is_done) if view else None,
        offered,
        holds_card=kid.scene.picture == "card",
        side_games=side_games,
        back=back,
    )
    bar = faction_bar(view, kid.names) if view else None
    return part("kid/page.html", news, bar, menu, faction=kid.faction)


def _hand(view: KidView, *, over: bool) -> Part:
    return part(
        "kid/hand.html",
        faction=view.me.faction,
        cones=view.me.cones,
        lacks=view.lacks,
        new=(view.won,) if view.won else (),
        over=over,
    )


def faction_bar(view: KidView, names: TableNames) -> Part:
    tally = view.progress
    return part(
        "kid/bar.html",
        faction=view.me.faction,
        names=names,
        cones=tally.cones,
        goal=tally.goal,
        stars=view.stars,
    )
