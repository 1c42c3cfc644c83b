"""The host's Devices page: a QR code for every station and every kid."""

from collections.abc import Iterator

from kiosk.games.mana.views.tables import TablesView
from kiosk.games.people import KidId
from kiosk.names import fold
from kiosk.party.areas import area_of, games_with_stations, seated_in, todays_games
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.rows import Key
from kiosk.party.starting import station_keys
from kiosk.screens.crew.connections import is_alone
from kiosk.screens.host.desk.frame import host_screen
from kiosk.screens.host.devices.network import wifi_text
from kiosk.web.kiosk import path_of
from kiosk.web.render.area_names import area_name
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.render.table_names import TableNames, table_names
from kiosk.web.render.words import FACTIONS
from kiosk.web.visit import CARRIED, Visit

STYLES = ("devices/devices.css",)
# Drawing a code keeps every table waiting, so a big party gets only those that the host asks for.
MOST_AREAS_AT_ONCE = 3
MOST_KIDS_AT_ONCE = 60
MOST_FOUND = 12


def devices(visit: Visit) -> Screen:
    party = visit.party_if_any
    games = _games_by_area(party) if party else []
    areas = {area_of(visit.party, game).id: name for name, game in games}
    shown = _shown_area(visit, list(areas))
    with_codes = [each for each in games if shown in (None, area_of(visit.party, each[1]).id)]
    kids, search = _kids_asked_for(visit) if party else ([], None)
    body = part(
        "devices/devices.html",
        part(
            "devices/how.html",
            address=visit.kiosk.reach.url.removeprefix("http://"),
            wifi_name=visit.settings.wifi_name,
            wifi=wifi_text(visit.settings),
        ),
        part("devices/group.html", *_areas(visit, with_codes), called="areas"),
        part("devices/entrance.html", *_entrance(visit)) if party else None,
        search,
        part("devices/group.html", *_factions(visit, kids), called="kids") if party else None,
        areas=areas,
        has_help=party is not None and not is_alone(visit),
        shown=shown,
        has_kids=bool(party and party.kids),
    )
    return host_screen(
        visit, "devices", gettext("Devices"), body, styles=STYLES, scripts=("devices/devices.js",)
    )


def host_link(visit: Visit) -> Screen:
    """Not live: a socket would have the old link reload before the new one could be opened."""
    body = part("devices/host_link.html", **_link(visit, visit.key))
    title = gettext("The host's link")
    return host_screen(visit, "devices", title, body, styles=STYLES, live=False)


def _games_by_area(party: Party) -> list[tuple[str, Game]]:
    """Each area's newest game, and the area's name where one is needed."""
    return [(area_name(party, area_of(party, game)), game) for game in games_with_stations(party)]


def _shown_area(visit: Visit, areas: list[str]) -> str | None:
    """None for all of them."""
    if len(areas) <= MOST_AREAS_AT_ONCE:
        return None
    wished = visit.query.get("area")
    return wished if wished in areas else areas[0]


def _kids_asked_for(visit: Visit) -> tuple[list[KidId], Part | None]:
    """With the search that finds them, at a party too big to show every kid."""
    kids = visit.party.kids
    if len(kids) <= MOST_KIDS_AT_ONCE:
        return [kid.id for kid in kids], None
    typed = visit.query.get("find", "").strip()
    wanted = fold(typed)
    found = [kid for kid in kids if wanted in fold(kid.name)] if wanted else []
    found.sort(key=lambda kid: (not fold(kid.name).startswith(wanted), len(kid.name)))
    search = part(
        "devices/search.html",
        typed=typed,
        found=len(found),
        most=MOST_FOUND,
        carried={name: visit.query[name] for name in (*CARRIED, "area") if name in visit.query},
    )
    return [kid.id for kid in found[:MOST_FOUND]], search


def _areas(visit: Visit, games: list[tuple[str, Game]]) -> Iterator[Part]:
    for name, game in games:
        view = visit.view(TablesView, game)
        keys = station_keys(visit.party, game)
        is_past = visit.party.is_of_an_earlier_day(game)
        names = TableNames(name) if is_past else table_names(visit.party, game.id)
        stations = [_station(visit, key, names) for key in keys if key.role != "mage"]
        mages = [_station(visit, key, names) for key in keys if key.role == "mage" and view.mages]
        yield part(
            "devices/area.html",
            part("devices/group.html", *stations, called="stations"),
            part("devices/group.html", *mages, called="mages"),
            called=area_of(visit.party, game).id,
            id=area_of(visit.party, game).id,
            area=name,
            has_mages=view.mages,
        )


def _entrance(visit: Visit) -> list[Part]:
    keys = (visit.party.key("door"), visit.party.key("join"))
    return [_station(visit, key, TableNames()) for key in keys if key]


def _station(visit: Visit, key: Key, names: TableNames) -> Part:
    return part(
        "devices/station.html",
        called=key.id,
        kind=key.role,
        seat=key.seat,
        area=names.area,
        team=names.team(key.seat or ""),
        devices=visit.kiosk.connections.devices(key) if key.role != "join" else None,
        **_link(visit, key),
    )


def _factions(visit: Visit, shown: list[KidId]) -> Iterator[Part]:
    """Each kid once: with their faction in a running game, else in one that is over."""
    keys = visit.party.kid_keys()
    unplaced = dict.fromkeys(shown)

    def group(called: str, names: TableNames, faction: str | None, kids: list[KidId]) -> Part:
        tiles = [_kid(visit, kid, keys[kid]) for kid in kids]
        return part("devices/faction.html", *tiles, called=called, names=names, faction=faction)

    for game in sorted(todays_games(visit.party), key=lambda game: visit.party.games[game.id].over):
        if not (seated := [kid for kid in seated_in(game) if kid in unplaced]):
            continue
        view, names = visit.view(TablesView, game), table_names(visit.party, game.id)
        for faction in FACTIONS:
            if kids := [kid for kid in seated if view.kids[kid].faction == faction]:
                yield group(f"{game.id}-{faction}", names, faction, kids)
        for kid in seated:
            del unplaced[kid]
    if unplaced:
        yield group("others", TableNames(), None, list(unplaced))


def _kid(visit: Visit, kid: KidId, key: Key) -> Part:
    return part(
        "devices/kid.html",
        called=kid,
        kid=visit.party.faces[kid],
        connected=visit.kiosk.connections.is_connected(key),
        **_link(visit, key),
    )


def _link(visit: Visit, key: Key) -> dict[str, str]:
    return {
        "id": key.id,
        "secret": key.secret,
        "path": path_of(key),
        "address": visit.kiosk.address_of(key),
    }
