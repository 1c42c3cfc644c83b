"""The director's report, on one page. What does not fit there is in the workbook."""

from kiosk.camp.attendance import Group, attendance_of
from kiosk.camp.honours import honours
from kiosk.camp.standings import has_ended, standings
from kiosk.paper.order import Order
from kiosk.screens.championship import wording
from kiosk.screens.show.wording import award_title
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part

MOST_DAYS = 20  # the last ones
MOST_GROUPS = 12
MOST_TEAMS = 12
LONGEST_HEADLINE = 250
ROOMY_ROWS = 14  # of groups and teams together


def report(order: Order) -> list[Part]:
    if (party := order.party) is None or not order.guest_list:
        return []
    attendance, teams = attendance_of(party), standings(party)
    days, groups = attendance.days[-MOST_DAYS:], list(attendance.groups)
    if len(groups) > MOST_GROUPS:
        others = tuple(kid for group in groups[MOST_GROUPS - 1 :] for kid in group.kids)
        groups[MOST_GROUPS - 1 :] = [Group(gettext("Other groups"), others)]
    if [group.name for group in groups] == [""]:
        groups = []
    page = order.page(
        "report",
        wording=wording,
        award_title=award_title,
        kids=len(attendance.kids),
        days=days,
        dates=[day.date for day in attendance.days if day.date],
        groups=[(group.name, group.listed, group.came[-MOST_DAYS:]) for group in groups],
        teams=teams[:MOST_TEAMS],
        headline=wording.headline(teams, has_champions=has_ended(party))[:LONGEST_HEADLINE],
        final=wording.the_final(teams)[:LONGEST_HEADLINE],
        honours={honour.team: honour for honour in honours(party)},
        is_cut=len(attendance.days) > MOST_DAYS
        or len(attendance.groups) > MOST_GROUPS
        or len(teams) > MOST_TEAMS,
        is_roomy=len(groups) + len(teams) <= ROOMY_ROWS and len(days) <= MOST_DAYS // 2,
    )
    return [page]
