"""The only sheets that hold an address or a key. Each code says which network it is for."""

from typing import NamedTuple

from kiosk.main_game.waiting import rules_in
from kiosk.network.qr import wifi_code
from kiosk.paper.order import Order, in_pages
from kiosk.party.starting import station_keys
from kiosk.web.render.parts import Part
from kiosk.web.render.table_names import TableNames

STATIONS_PER_PAGE = 4
KIDS_PER_PAGE = 8


class Network(NamedTuple):
    wifi: str
    address: str


class Station(NamedTuple):
    role: str
    seat: str | None
    names: TableNames
    link: str


def stations(order: Order) -> list[Part]:
    """Every table gets this sheet, so the door's code is not on it."""
    if not order.games:
        return []
    visit, party = order.visit, order.visit.party
    found = [
        Station(key.role, key.seat, names, visit.kiosk.address_of(key))
        for game, names in order.games.items()
        for key in station_keys(party, game)
        if key.role != "mage" or rules_in(game).mages
    ]
    return [
        order.page("stations", stations=each, network=_network(order))
        for each in in_pages(found, STATIONS_PER_PAGE)
    ]


def kid_codes(order: Order) -> list[Part]:
    keys = order.party.kid_keys() if order.party else {}
    links = [(kid, order.visit.kiosk.address_of(keys[kid.id])) for kid in order.kids]
    return [
        order.page("kid_codes", links=each, network=_network(order))
        for each in in_pages(links, KIDS_PER_PAGE)
    ]


def join_sign(order: Order) -> list[Part]:
    key = order.party.key("join") if order.party else None
    if key is None:
        return []
    wifi, password = order.visit.settings.wifi_name, order.visit.settings.wifi_password
    sign = order.page(
        "join",
        network=_network(order),
        password=password,
        wifi_code=wifi and wifi_code(wifi, password),
        party_code=order.visit.kiosk.address_of(key),
    )
    return [sign]


def _network(order: Order) -> Network:
    return Network(order.visit.settings.wifi_name, order.visit.kiosk.reach.url)
