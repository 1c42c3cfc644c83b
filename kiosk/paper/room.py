"""For running the room: the host's one page, and the alerts for the snack table."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from kiosk.games.people import Face
from kiosk.main_game.pace import expected_minutes
from kiosk.names import fold
from kiosk.paper.door import LINE_MM, ROOM_MM, wrapped
from kiosk.paper.order import Order
from kiosk.party.guests.phones import dialable
from kiosk.party.membership import name_for_team, naturally, teams_by_kid
from kiosk.web.render.parts import Part

MINUTES_TO_ARRIVE, MINUTES_TO_LEARN, MINUTES_TO_PRACTISE = 10, 3, 4
AWARDS_A_MINUTE = 6
LETTERS, PADDING_MM, HEADING_MM = 42, 1.5, 9  # of an alert's row. See paper/room.css.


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
    starts = (0, *accumulate(minutes))
    return [order.page("host", starts=starts, tables=tables, rules=rules, alone=in_turns)]


def alerts(order: Order) -> list[Part]:
    """By team, else by today's table, else by the group on the guest list."""
    if (party := order.party) is None:
        return []
    tables = order.tables_set_up
    seats = {kid.id: table.names.table(table.faction) for table in tables for kid in table.kids}
    teams = seats | teams_by_kid(party)
    found = [
        Alert(
            teams.get(kid.id) or name_for_team(kid),
            party.faces[kid.id],
            kid.details.full_name or kid.name,
            _without_numbers(kid.details.alert),
        )
        for kid in party.kids
        if kid.details.alert
    ]
    found.sort(key=lambda alert: (not alert.team, naturally(alert.team), fold(alert.name)))
    columns, sizes = list(_in_columns(found)), Counter(alert.team for alert in found)
    pages = ceil(len(columns) / 2)
    return [
        order.page(
            "alerts", columns=columns[2 * n : 2 * n + 2], number=n + 1, pages=pages, teams=sizes
        )
        for n in range(pages)
    ]


def _without_numbers(alert: str) -> str:
    """A family may have written "ring 0171 2345678" into the alert itself."""
    return "".join("…" if piece.number else piece.text for piece in dialable(alert))


def _in_columns(found: list[Alert]) -> Iterator[list[Alert]]:
    """A page has two. An alert is never cut short, so a great many take another page."""
    column: list[Alert] = []
    used = 0.0
    for alert in found:
        height = PADDING_MM + LINE_MM * wrapped(LETTERS, f"{alert.name}: {alert.text}")
        if column and used + HEADING_MM + height > ROOM_MM:
            yield column
            column, used = [], 0
        used += height + HEADING_MM * (not column or column[-1].team != alert.team)
        column.append(alert)
    yield column
