"""What a side table is told of its players: who is called away, who is missing, who is a bot."""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.views.kid import KidView
from kiosk.games.people import Face, KidId, Viewer
from kiosk.party.game import Game
from kiosk.side_games.absence import Absence, why_absent
from kiosk.side_games.seating import listed_kid, people_playing, players_of, wanted_in
from kiosk.web.kiosk import Kiosk
from kiosk.web.render.parts import Part, part
from kiosk.web.render.table_names import table_names
from kiosk.web.screens import Sight, every_seat, own_game
from kiosk.web.visit import Visit


class Call(NamedTuple):
    face: Face
    faction: Faction
    table: str
    now: bool  # their card is the one that is called


def own_game_and_calls(visit: Visit) -> list[Sight]:
    return [*own_game(visit), *in_main_games(visit)]


def seats_and_calls(visit: Visit) -> list[Sight]:
    return [*every_seat(visit), *in_main_games(visit)]


def calls(visit: Visit) -> Part | None:
    """For those at this device whom a game of Mana-a-Mana is waiting for."""
    views = [visit.view(KidView, main, viewer) for main, viewer in in_main_games(visit)]
    wanted = [
        Call(
            view.face,
            view.me.faction,
            table_names(visit.party, view.id).table(view.me.faction),
            now=view.moment == "called",
        )
        for view in views
    ]
    is_own = any(call.face.id == visit.key.seat for call in wanted)
    way = visit.link() if is_own else None
    return part("players/calls.html", calls=wanted, way=way) if wanted else None


def stand_ins(visit: Visit, game: Game) -> Part | None:
    row, faces = visit.party.games[game.id], visit.party.faces
    if row.over or not row.stand_ins:
        return None
    return part(
        "players/stand_ins.html",
        game=game.id,
        replaced=[faces[kid] for kid in players_of(game) if kid in row.stand_ins],
        me=visit.key.seat,
    )


def absence(visit: Visit, game: Game, player: KidId, *, asked: bool = False) -> Part | None:
    """With `asked`, also for a player who is not known to be missing: a tablet cannot tell."""
    party = visit.party
    people = people_playing(party, party.games[game.id])
    why = absence_of(visit.kiosk, game, player) if player in people else None
    if not why and not asked:
        return None
    return part(
        "players/absence.html",
        game=game.id,
        face=party.faces[player],
        why=why,
        me=visit.key.seat,
    )


def absence_of(kiosk: Kiosk, game: Game, player: KidId) -> Absence | None:
    party = kiosk.venue.party_of_game(game.id)
    phone = party.key("kid", player)
    tablet = party.key("tablet", area_id=party.games[game.id].area_id)
    on_phone, on_tablet = (
        key is not None and kiosk.connections.has_open(key, game.id) for key in (phone, tablet)
    )
    return why_absent(party, player, on_phone=on_phone, on_tablet=on_tablet)


def in_main_games(visit: Visit) -> Iterator[Sight]:
    party, key = visit.party, visit.key
    at_tablet = players_of(visit.game) if visit.game and key.role == "tablet" else []
    for player in [key.seat] if key.role == "kid" and key.seat else at_tablet:
        kid = listed_kid(party, player).id
        if main := wanted_in(party, kid):
            yield main, Viewer("kid", kid)
