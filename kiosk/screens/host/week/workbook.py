"""The director's report as a workbook. It holds no alerts or contacts."""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING

from kiosk.camp.attendance import Attendance
from kiosk.camp.honours import Honour
from kiosk.camp.standings import Standing
from kiosk.screens.championship import wording
from kiosk.screens.show.wording import award_proof, award_title
from kiosk.web.render.language import gettext
from kiosk.web.render.spreadsheets import Cells, add_sheet

if TYPE_CHECKING:
    from xlsxwriter import Workbook

MOST_SERIES = 12  # more groups than that cannot be told apart in a chart
TICKS = {True: 1, False: 0, None: None}


def workbook(
    attendance: Attendance, standings: Sequence[Standing], honours: Sequence[Honour]
) -> bytes:
    from xlsxwriter import Workbook

    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        _attendance(book, attendance)
        _standings(book, standings)
        _awards(book, honours)
        _kids(book, attendance)
    return file.getvalue()


def _attendance(book: "Workbook", attendance: Attendance) -> None:
    groups, days = attendance.groups, attendance.days
    rows: list[Cells] = [(wording.group(each.name), each.listed, *each.came) for each in groups]
    rows.append((gettext("Everyone"), len(attendance.kids), *(day.kids for day in days)))
    head = (gettext("Group"), gettext("On the list"), *map(wording.dated_day, days))
    sheet = add_sheet(book, [head, *rows], gettext("Attendance"))

    chart = book.add_chart({"type": "column", "subtype": "stacked"})
    for row in range(1, len(rows)) if 0 < len(groups) <= MOST_SERIES else [len(rows)]:
        chart.add_series(
            {
                "name": [sheet.name, row, 0],
                "categories": [sheet.name, 0, 2, 0, len(head) - 1],
                "values": [sheet.name, row, 2, row, len(head) - 1],
                "gap": 60,
            }
        )
    chart.set_title({"name": gettext("Kids who came")})
    chart.set_size({"width": 720, "height": 360})
    sheet.insert_chart(len(rows) + 2, 0, chart)


def _standings(book: "Workbook", standings: Sequence[Standing]) -> None:
    rows = [
        (
            *(team.place, team.name, team.played, team.points, round(team.average, 2), team.stars),
            wording.in_the_final(team),
        )
        for team in standings
    ]
    final = gettext("Final") if any(team.final for team in standings) else ""
    add_sheet(book, [(*wording.standings_head(), final), *rows], gettext("Standings"))


def _awards(book: "Workbook", honours: Sequence[Honour]) -> None:
    rows = [
        (each.team, wording.team_title(each), kid.name, award_title(award), award_proof(award))
        for each in honours
        for kid, award in each.awards
    ]
    head = (
        gettext("Team"),
        gettext("Title"),
        gettext("Name"),
        gettext("Award"),
        gettext("What for"),
    )
    add_sheet(book, [head, *rows], gettext("Awards"))


def _kids(book: "Workbook", attendance: Attendance) -> None:
    rows: list[Cells] = [
        (kid.face.name, kid.group, kid.came.count(True), *(TICKS[day] for day in kid.came))
        for kid in attendance.kids
    ]
    days = map(wording.dated_day, attendance.days)
    head = (gettext("Name"), gettext("Group"), gettext("Days"), *days)
    add_sheet(book, [head, *rows], gettext("Kids"))
