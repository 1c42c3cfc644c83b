"""In the place of Devices, with its codes: a page from which each screen opens on this device."""

from typing import NamedTuple

from kiosk.app import SCREEN_SETS
from kiosk.party.areas import area_of, games_with_stations
from kiosk.party.rows import Key
from kiosk.screens.host import devices
from kiosk.screens.host.desk.frame import host_screen
from kiosk.web.kiosk import MenuItem, path_of
from kiosk.web.render.area_names import area_name
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Screen, part
from kiosk.web.screens import ScreenSet
from kiosk.web.visit import Visit


class Area(NamedTuple):
    id: str
    name: str
    board: str | None  # the path of its page


def own_screens(visit: Visit) -> Screen:
    areas, door = [], None
    if party := visit.party_if_any:
        door = _path(party.key("door"))
        for area in (area_of(party, game) for game in games_with_stations(party)):
            board = _path(party.key("board", area_id=area.id))
            areas.append(Area(area.id, area_name(party, area), board))
    body = part("pocket/screens.html", areas=tuple(areas), door=door)
    return host_screen(visit, "devices", gettext("Screens"), body, styles=("pocket/pocket.css",))


def _path(key: Key | None) -> str | None:
    return path_of(key) if key else None


SCREENS = ScreenSet(
    "pocket",
    pages={("host", "devices"): own_screens},
    forwards=dict.fromkeys(devices.SCREENS.pages, lambda _visit: "devices"),
    menu=[MenuItem("devices", "tablet", lambda: gettext("Screens"), is_step=True)],
)
ONE_DEVICE_SETS = [SCREENS if each is devices.SCREENS else each for each in SCREEN_SETS]
