"""Every sheet, in the order in which a host needs them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from kiosk.paper import codes, crafts, door, keepsakes, report, room
from kiosk.paper.certificates import certificates
from kiosk.paper.order import Order
from kiosk.party.arrivals import vets_phones
from kiosk.web.render.language import N_
from kiosk.web.render.parts import Part

Stage = Literal["before", "day", "after"]

FOR_A_BIRTHDAY = ("list", "cones", "signs", "badges", "alerts")


class Sheet(NamedTuple):
    name: str  # it is at paper/NAME
    stage: Stage
    pages: Callable[[Order], list[Part]]
    title: str
    about: str
    paper: Literal["plain", "thick", "coloured"] = "plain"
    picks: Literal["mana", "kid"] | None = None  # what it can be printed for alone
    has_codes: bool = False
    need: Literal["always", "mages", "real_cards", "extra", "details", "passes"] = "always"

    def is_listed(self, order: Order) -> bool:
        """A birthday sees none of the door's sheets."""
        if self.need == "passes":
            return order.visit.settings.safe_pick_up
        if self.has_codes and order.visit.kiosk.one_device:
            return False
        return self.need != "details" or bool(order.party and vets_phones(order.party))

    def is_in_kit(self, order: Order) -> bool:
        """A birthday's kit is a few pages. Else, with no plan, it has whatever might be useful."""
        if not self.is_listed(order):
            return False
        match self.need:
            case "mages":
                return order.rules.mages
            case "real_cards":
                return order.has_real_cards or not (order.is_planned or order.is_birthday)
            case "extra":
                return not (order.is_planned or order.is_birthday)
            case "passes":
                return True
        return not order.is_birthday or self.name in FOR_A_BIRTHDAY


SHEETS = (
    Sheet(
        "list",
        "before",
        crafts.shopping_list,
        N_("Shopping and crafting list"),
        N_("What to buy, borrow and make, counted for your party."),
    ),
    Sheet(
        "cones",
        "before",
        crafts.cones,
        N_("Finger cones"),
        N_("Cut, roll and tape. Print each mana on paper of its own colour."),
        paper="coloured",
        picks="mana",
    ),
    Sheet(
        "hats",
        "before",
        crafts.hats,
        N_("Mage hats"),
        N_("A pattern to trace on big card, and the symbols to stick on."),
        need="mages",
    ),
    Sheet(
        "mats",
        "before",
        crafts.mats,
        N_("Pile mats"),
        N_("A place for each pile, if you play with real cards."),
        need="real_cards",
    ),
    Sheet(
        "signs",
        "before",
        crafts.table_signs,
        N_("Table signs"),
        N_("Fold one for each table, so that every kid finds theirs."),
        paper="thick",
    ),
    Sheet(
        "badges",
        "before",
        keepsakes.badges,
        N_("Name badges"),
        N_("Each kid’s name and character."),
        paper="thick",
        picks="kid",
    ),
    Sheet(
        "five-slots",
        "before",
        keepsakes.five_slot_badges,
        N_("Five-slot badges"),
        N_("For a kid who cannot wear cones on a hand, or would rather not."),
        need="extra",
        paper="thick",
        picks="kid",
    ),
    Sheet(
        "hands-up",
        "before",
        crafts.hands_up,
        N_("Hands Up! cards"),
        N_("A small game for early birds and big siblings."),
        need="extra",
        paper="thick",
    ),
    Sheet(
        "host",
        "day",
        room.host_page,
        N_("The host’s page"),
        N_("The minutes of the party, what to say, and where everyone stands."),
    ),
    Sheet(
        "join",
        "day",
        codes.join_sign,
        N_("Join sign"),
        N_("Hang it by the door. Families scan it to follow the game."),
        has_codes=True,
    ),
    Sheet(
        "stations",
        "day",
        codes.stations,
        N_("Codes for the stations"),
        N_("One for each table, each mage and the board."),
        has_codes=True,
    ),
    Sheet(
        "kid-codes",
        "day",
        codes.kid_codes,
        N_("Codes for the kids"),
        N_("Each opens one kid’s own page. Kids can play without it."),
        need="extra",
        picks="kid",
        has_codes=True,
    ),
    Sheet(
        "register",
        "day",
        door.register,
        N_("Paper register"),
        N_("Every kid, with alerts and contacts. Keep it at the door, in case the laptop dies."),
        need="details",
    ),
    Sheet(
        "alerts",
        "day",
        room.alerts,
        N_("Alerts for the snack table"),
        N_("Allergies and other alerts by team, with no phone numbers."),
        need="details",
    ),
    Sheet(
        "passes",
        "day",
        door.slips,
        N_("Pick-up slips"),
        N_("One for each family, for parents with no phone. Give them out at check-in."),
        need="passes",
        picks="kid",
        has_codes=True,
    ),
    Sheet(
        "teams",
        "day",
        crafts.team_lists,
        N_("Team lists"),
        N_("Who plays at which table. Hang one up in each room."),
    ),
    Sheet(
        "rules",
        "day",
        crafts.rules,
        N_("Rules and paper tally"),
        N_("Print one for each table. With it you can play on if all else fails."),
    ),
    Sheet(
        "certificates",
        "after",
        certificates,
        N_("Certificates"),
        N_("Print them after the game: each names something that the kid really did."),
        need="extra",
        paper="thick",
        picks="kid",
    ),
)


def in_the_kit(order: Order) -> list[Sheet]:
    return [sheet for sheet in SHEETS if sheet.paper != "coloured" and sheet.is_in_kit(order)]


def _all_on_white(order: Order) -> list[Part]:
    return [page for sheet in in_the_kit(order) for page in sheet.pages(order)]


KIT = Sheet(
    "kit",
    "before",
    _all_on_white,
    N_("The whole kit"),
    N_("Everything but the finger cones, which need coloured paper."),
)

# It is not in the catalogue: the page of days and standings leads to it.
REPORT = Sheet(
    "report",
    "after",
    report.report,
    N_("The director’s report"),
    N_("Attendance, standings and awards. It holds no alerts or contacts."),
)
