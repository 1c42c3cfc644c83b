"""The championship's words, for the board, the host's page and the report alike."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_interval, format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal

from kiosk.camp.attendance import Day
from kiosk.camp.honours import Honour
from kiosk.camp.standings import Standing
from kiosk.web.render.language import N_, gettext, language

# No numbers: a podium has no scores.
_MOST = {"stars": N_("Most stars"), "gifts": N_("Most gifts"), "cones": N_("Most cones")}
_SOME = {"stars": N_("Star catchers"), "gifts": N_("Gift givers"), "cones": N_("Cone collectors")}

_FINAL = {"won": N_("Won the final"), "played": N_("Played in the final")}


def short_date(day: date | None) -> str:
    """Such as "Jul 6", or "6. Juli"."""
    return format_skeleton("MMMd", day, locale=language()) if day else ""


def period(first: date, last: date) -> str:
    """With the year, and with the month only once if both are in it."""
    return format_interval(first, last, "yMMMd", locale=language())


def dated_day(day: Day) -> str:
    numbered = gettext("Day %(number)s", number=day.number)
    return f"{numbered}, {short_date(day.date)}" if day.date else numbered


def group(name: str) -> str:
    return name or gettext("No group")


def average(points: float) -> str:
    return format_decimal(points, "0.00", locale=language())


def headline(teams: Sequence[Standing], *, has_champions: bool) -> str:
    best = ", ".join(team.name for team in teams if team.place == 1)
    if has_champions and best:
        return gettext("Champions: %(teams)s", teams=best)
    return gettext("Standings so far") if best else gettext("Standings")


def the_final(teams: Sequence[Standing]) -> str:
    """Empty until one has been played."""
    won, lost = ([team.name for team in teams if team.final == how] for how in ("won", "played"))
    if not (won or lost):
        return ""
    finalists, winners = (format_list(names, locale=language()) for names in (won + lost, won))
    if not won:
        return gettext("The final was between %(teams)s.", teams=finalists)
    return gettext(
        "The final was between %(teams)s, and %(winners)s won.", teams=finalists, winners=winners
    )


def in_the_final(team: Standing) -> str:
    return gettext(_FINAL[team.final]) if team.final else ""


def how_teams_rank() -> str:
    return gettext(
        "A win earns 3 points, and any other game 1, at however many tables. "
        "A final decides the top places. Otherwise points a game decide, then stars a game."
    )


def standings_head() -> tuple[str, ...]:
    return (
        gettext("Rank"),
        gettext("Team"),
        gettext("Played"),
        gettext("Points"),
        gettext("Points a game"),
        gettext("Stars"),
    )


def team_title(honour: Honour) -> str:
    if honour.is_champion:
        return gettext("Champions!")
    if not honour.total:
        return gettext("Well played!")
    return gettext((_MOST if honour.is_most else _SOME)[honour.measure])
