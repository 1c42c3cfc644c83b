"""For running the room: the host's one page, and the alerts for the snack table."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from kiosk.games.people import Face
from kiosk.main_game.pace import expected_minutes
from kiosk.names import fold
from kiosk.paper.door import LINE_MM, PADDING_MM, ROOM_MM, wrapped
from kiosk.paper.order import Order
from kiosk.party.guests.phones import dialable
from kiosk.party.membership import name_for_team, naturally, teams_by_kid
from kiosk.web.render.parts import Part

MINUTES_TO_ARRIVE, MINUTES_TO_LEARN, MINUTES_TO_PRACTISE = 10, 3, 4
AWARDS_A_MINUTE = 6
LETTERS_OF_NAME, LETTERS_OF_ALERT = 22, 64  # in a line. See paper/room.css.
HEADING_MM = 8


class Alert(NamedTuple):
    team: str
    face: Face
    name: str
    text: str


def host_page(order: Order) -> list[Part]:
    """Areas play at the same time, so the first one's tables stand for them all."""
    plan, rules = order.plan, order.rules
    tables = [table for table in plan.tables if table.names == plan.tables[0].names][:4]
    sizes = [len(table.kids) or ceil(plan.kids / len(plan.tables)) for table in tables]
    in_turns = order.party is not None and order.party.row.has_one_grown_up
    minutes = (
        MINUTES_TO_ARRIVE,
        MINUTES_TO_LEARN + MINUTES_TO_PRACTISE * rules.practice,
        expected_minutes(sizes, rules, in_turns=in_turns),
        ceil(sum(sizes) / AWARDS_A_MINUTE),
    )
    return [order.page("host", starts=(0, *accumulate(minutes)), tables=tables, rules=rules)]


def alerts(order: Order) -> list[Part]:
    """By team, else by today's table, else by the group on the guest list."""
    if (party := order.party) is None:
        return []
    tables = order.tables_set_up
    seats = {kid.id: table.names.table(table.faction) for table in tables for kid in table.kids}
    teams = defaultdict(str, seats | teams_by_kid(party))
    found = [
        Alert(
            teams[kid.id] or name_for_team(kid),
            party.faces[kid.id],
            kid.details.full_name or kid.name,
            _without_numbers(kid.details.alert),
        )
        for kid in party.kids
        if kid.details.alert
    ]
    found.sort(key=lambda alert: (not alert.team, naturally(alert.team), fold(alert.name)))
    pages = list(_paged(found))
    return [
        order.page("alerts", alerts=page, number=number, pages=len(pages))
        for number, page in enumerate(pages, 1)
    ]


def _without_numbers(alert: str) -> str:
    """A family may have written "ring 0171 2345678" into the alert itself."""
    return "".join("…" if piece.number else piece.text for piece in dialable(alert))


def _paged(found: list[Alert]) -> Iterator[list[Alert]]:
    """An alert is never cut short, so a great many take another page."""
    page: list[Alert] = []
    used = 0.0
    for alert in found:
        lines = max(wrapped(LETTERS_OF_NAME, alert.name), wrapped(LETTERS_OF_ALERT, alert.text))
        height = PADDING_MM + LINE_MM * lines
        if page and used + HEADING_MM + height > ROOM_MM:
            yield page
            page, used = [], 0
        used += height + HEADING_MM * (not page or page[-1].team != alert.team)
        page.append(alert)
    yield page
