"""The host's catalogue of sheets, and the page from which each is printed."""

from msgspec.structs import replace

from kiosk.games.mana.cards import MANAS
from kiosk.games.mana.sizes import FEWEST_IN_GAME
from kiosk.names import MOST_GUESTS
from kiosk.paper.catalogue import KIT, SHEETS, Sheet, in_the_kit
from kiosk.paper.order import Order
from kiosk.paper.plan import read_kids
from kiosk.refusals import Malformed
from kiosk.screens.championship.faces import crown_button
from kiosk.screens.host.desk.frame import host_screen
from kiosk.web.render import words
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import CARRIED, Visit

SHEET_STYLES = (
    *("paper/paper.css", "paper/type.css", "paper/bar.css"),
    *("paper/crafts.css", "paper/cards.css", "paper/keepsakes.css", "paper/camp.css"),
    *("paper/door.css", "paper/room.css"),
)


def catalogue(visit: Visit) -> Screen:
    try:
        order, error = Order(visit, _typed_kids(visit)), None
    except Malformed as refusal:
        order, error = Order(visit), gettext(refusal.wording, **refusal.values)
    sheets = [sheet for sheet in SHEETS if sheet.is_listed(order)]
    counts = {sheet.name: len(sheet.pages(order)) for sheet in sheets}
    counts[KIT.name] = sum(counts[sheet.name] for sheet in in_the_kit(order))
    left_out = [sheet for sheet in sheets if not sheet.is_in_kit(order)]
    folded = [sheet for sheet in left_out if order.is_birthday and sheet.stage != "after"]
    content = part(
        "paper/catalogue.html",
        sheets=[sheet for sheet in sheets if sheet not in folded],
        folded=folded,
        kit=KIT,
        counts=counts,
        left_out=[sheet.name for sheet in left_out],
        plan=order.plan,
        typed=order.typed_kids,
        invited=len(order.guest_list),
        limits=(FEWEST_IN_GAME, MOST_GUESTS),
        error=error,
        carried={name: visit.query[name] for name in CARRIED if name in visit.query},
    )
    title = gettext("Things to print")
    return host_screen(visit, "paper", title, content, styles=("paper/catalogue.css",))


def printable(sheet: Sheet, visit: Visit) -> Screen:
    order = Order(visit, _typed_kids(visit), _picked(sheet, visit))
    pages = [replace(page, name=f"page-{n}") for n, page in enumerate(sheet.pages(order), 1)]
    stack = part("paper/pages.html", *pages)
    body = part("paper/printable.html", _bar(sheet, order, len(pages)), stack, sheet=sheet)
    return Screen(gettext(sheet.title), body, SHEET_STYLES, ("paper/paper.js",), live=False)


def _bar(sheet: Sheet, order: Order, pages: int) -> Part:
    visit, reach = order.visit, order.visit.kiosk.reach
    printed = in_the_kit(order) if sheet is KIT else [sheet]
    has_codes = any(each.has_codes for each in printed) and not visit.kiosk.one_device
    has_codes = has_codes and pages > 0 and order.party is not None
    return part(
        "paper/bar.html",
        crown_button(order.party) if order.party and sheet.name == "certificates" else None,
        sheet=sheet,
        pages=pages,
        plan=order.plan,
        typed=order.typed_kids,
        only=order.only,
        choices=_choices(sheet, visit),
        awaits_codes=not order.games and any(each.name == "stations" for each in printed),
        codes_of=visit.party.id if has_codes else None,
        address=reach.url if has_codes else None,
        on_a_network=reach.on_a_network,
        wifi=visit.settings.wifi_name,
    )


def _typed_kids(visit: Visit) -> int | None:
    typed = visit.query.get("kids", "").strip()
    return read_kids(typed) if typed else None


def _choices(sheet: Sheet, visit: Visit) -> dict[str, str]:
    if sheet.picks == "mana":
        return {mana: words.mana(mana) for mana in MANAS}
    return {kid.id: kid.name for kid in Order(visit).kids} if sheet.picks else {}


def _picked(sheet: Sheet, visit: Visit) -> str:
    only = visit.query.get("only", "") if sheet.picks else ""
    if sheet.picks == "mana" and only not in ("", *MANAS):
        raise Malformed(
            "unknown_mana",
            "There is no mana “%(mana)s”. Choose one of: %(choices)s.",
            mana=only[:20],
            choices=", ".join(MANAS),
        )
    return only
