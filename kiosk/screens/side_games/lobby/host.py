"""The host's page: choose a game, then its players, and look after the games that are running."""

from typing import NamedTuple

from kiosk.games.people import Face, KidId
from kiosk.party.party import Party
from kiosk.party.presence import seats
from kiosk.party.rows import GameRow
from kiosk.screens.host.desk.frame import host_screen
from kiosk.screens.side_games.registry import BOXES, SCREENS_OF
from kiosk.side_games.seating import (
    SIDE_GAMES,
    people_among,
    people_playing,
    pin,
    players_of,
    unfinished,
)
from kiosk.web.kiosk import path_of
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit


class Choice(NamedTuple):
    face: Face
    busy: bool


class Code(NamedTuple):
    address: str  # for another device
    path: str  # for this one


class Listed(NamedTuple):
    id: str
    kind: str
    players: tuple[Face, ...]


def side_games(visit: Visit) -> Screen:
    party, kind = visit.party_if_any, visit.query.get("kind", "")
    if party is None:
        content = part("lobby/no_party.html")
    elif kind in SIDE_GAMES:
        content = _seating(visit, party, kind)
    else:
        content = _overview(visit, party)
    title = gettext("Side games")
    return host_screen(visit, "side-games", title, content, styles=("lobby/lobby.css",))


def _seating(visit: Visit, party: Party, kind: str) -> Part:
    busy = {*seats(party), *(kid for row in unfinished(party) for kid in row.kids)}
    guests = [party.guests[kid] for kid in people_among(party, list(party.guests))]
    about = [guest for guest in guests if guest.presence != "gone" and not guest.same_as]
    choices = [Choice(party.faces[guest.id], guest.id in busy) for guest in about]
    choices.sort(key=lambda choice: choice.face.name.casefold())
    several = "several" in visit.query or not choices
    return part(
        "lobby/seating.html",
        part("lobby/players.html", kind=kind, party=party.id, choices=choices, tick=several),
        part("lobby/ways.html", SCREENS_OF[kind].ways_to_play),
        party=party.id,
        kind=kind,
        several=several,
        most=SIDE_GAMES[kind].players[-1],
    )


def _overview(visit: Visit, party: Party) -> Part:
    running = unfinished(party)
    asked = party.games.get(visit.query.get("table", ""))
    # The table that was asked for may have gone on to a rematch.
    shown = next((row for row in running if asked and row.area_id == asked.area_id), None)
    shown = shown or next(iter(running), None)
    others = [Listed(row.id, row.kind, _faces(party, row)) for row in running if row != shown]
    lobbies = [
        Listed(lobby.id, lobby.kind, tuple(party.faces[kid] for kid in lobby.players))
        for lobby in party.lobbies.values()
    ]
    return part(
        "lobby/overview.html",
        _table(visit, party, shown) if shown else None,
        part("lobby/others.html", party=party.id, games=others, lobbies=lobbies),
        party=party.id,
        boxes=BOXES,
        guests_start=party.settings.guests_start_games,
        table_first=bool(asked and shown),
    )


def _table(visit: Visit, party: Party, row: GameRow) -> Part:
    def code(path: str) -> Code:
        return Code(visit.kiosk.reach.url + path, path)

    def own_code(kid: KidId) -> Code | None:
        key = party.key("kid", kid)
        return code(path_of(key, **pin(party, kid, row))) if key else None

    board, tablet = (party.key(role, area_id=row.area_id) for role in ("board", "tablet"))
    return part(
        "lobby/table.html",
        game=row.id,
        call_off_id=f"off-{row.area_id}",  # steady, and known to no player who could use it up
        kind=row.kind,
        players=[(face, own_code(face.id)) for face in _faces(party, row)],
        stand_ins=row.stand_ins,
        people=len(people_playing(party, row)),
        board=board and code(path_of(board)),
        tablet=tablet and code(path_of(tablet)),
    )


def _faces(party: Party, row: GameRow) -> tuple[Face, ...]:
    return tuple(party.faces[kid] for kid in players_of(party.game(row.id)))
