"""The sheets that are cut, rolled and folded, and those for the tables."""

from kiosk.games.hands_up.cards import ACTIONS, CARDS
from kiosk.games.mana.cards import FACTIONS, MANAS
from kiosk.games.mana.table import MOST_KIDS
from kiosk.paper.order import Order, in_pages
from kiosk.paper.plan import Table
from kiosk.paper.shapes import CONE_PLACES, FINGER_CONE, HAT
from kiosk.web.render.parts import Part

HAT_TILE_MM = 175
HAT_TILES = ((0, 0), (1, 0), (0, 1), (1, 1))  # column and row
MATS_PER_PAGE = 2
CARDS_PER_PAGE = 9
DARKEST_FOR_BLACK_INK = 0x50  # in the paper's brightest channel


def shopping_list(order: Order) -> list[Part]:
    return [
        order.page(
            "list",
            plan=order.plan,
            hat=HAT,
            on_one_screen=order.is_on_one_screen,
            with_real_cards=order.has_real_cards or not order.is_birthday,
        )
    ]


def cones(order: Order) -> list[Part]:
    colours = order.visit.settings.colours
    return [
        order.page(
            "cones",
            mana=mana,
            copies=order.plan.cone_copies,
            shape=FINGER_CONE,
            places=CONE_PLACES,
            too_dark=max(bytes.fromhex(colours[mana][1:])) < DARKEST_FOR_BLACK_INK,
        )
        for mana in MANAS
        if order.only in ("", mana)
    ]


def hats(order: Order) -> list[Part]:
    tiles = (
        order.page("hat_tile", hat=HAT, tile=tile, tiles=HAT_TILES, side=HAT_TILE_MM)
        for tile in HAT_TILES
    )
    symbols = [order.page("hat_symbols")] * order.plan.games
    return [order.page("hat", hat=HAT, hats=len(MANAS) * order.plan.games), *tiles, *symbols]


def mats(order: Order) -> list[Part]:
    """The sixth mat of a table, with no mana, is for its discards."""
    return [
        order.page("mats", table=table, manas=manas)
        for table in order.plan.tables
        for manas in in_pages((*MANAS, None), MATS_PER_PAGE)
    ]


def table_signs(order: Order) -> list[Part]:
    return [order.page("sign", table=table) for table in order.plan.tables]


def team_lists(order: Order) -> list[Part]:
    """A page for each game. Before the draw it has lines to write on."""
    games: list[list[Table]] = []
    for table in order.plan.tables:
        if table.faction == FACTIONS[2][0]:
            games.append([])
        games[-1].append(table)
    day = order.party.row.day if order.party else 1
    return [order.page("teams", tables=tables, day=day, seats=MOST_KIDS) for tables in games]


def rules(order: Order) -> list[Part]:
    """One for each table, with the house rules and its kids' names."""
    return [
        order.page("rules", settings=table.rules or order.rules, table=table)
        for table in order.plan.tables
    ]


def hands_up(order: Order) -> list[Part]:
    deck = in_pages(list(CARDS.values()), CARDS_PER_PAGE)
    return [
        *(order.page("hands_up_cards", cards=cards) for cards in deck),
        order.page("hands_up_rules", example=next(iter(CARDS.values())), actions=ACTIONS),
    ]
