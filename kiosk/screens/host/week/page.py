"""The host's page of days and standings, and the grid of kids by days."""

from kiosk.camp.attendance import attendance_of
from kiosk.camp.days import date_has_changed
from kiosk.camp.standings import has_ended, is_crowned, standings
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.screens.championship import wording
from kiosk.screens.championship.faces import crown_button
from kiosk.screens.host.desk.frame import host_screen, not_yet, step_screen
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, Screen, part
from kiosk.web.visit import Visit

STYLES = ("week/week.css",)
FINALISTS = 2  # that are ticked at first


def week_page(visit: Visit) -> Screen:
    party, title = visit.party_if_any, gettext("Days & standings")
    if party is None or not party.kids:
        return not_yet(visit, "week", title)
    attendance = attendance_of(party)
    content = part(
        "week/week.html",
        _standings(party),
        part(
            "week/days.html",
            days=[(day, wording.short_date(day.date)) for day in attendance.days],
        ),
        party=party.id,
        day=party.row.day,
        date_has_changed=date_has_changed(party),
        has_games=bool(main_games(party)),
    )
    return step_screen(visit, "week", title, content, *STYLES)


def attendance_page(visit: Visit) -> Screen:
    """Not live: it may have ten thousand cells."""
    party, title = visit.party_if_any, gettext("Attendance")
    if party is None or not party.kids:
        return not_yet(visit, "week", title)
    attendance = attendance_of(party)
    dates = [wording.short_date(day.date) for day in attendance.days]
    grid = part("week/attendance.html", attendance=attendance, dates=dates)
    return host_screen(visit, "week", title, grid, styles=STYLES, live=False)


def _standings(party: Party) -> Part:
    return part(
        "week/standings.html",
        crown_button(party),
        party=party.id,
        teams=standings(party),
        wording=wording,
        has_ended=has_ended(party),
        is_crowned=is_crowned(party),
        finalists=FINALISTS,
        on_boards=party.row.on_boards,
    )
