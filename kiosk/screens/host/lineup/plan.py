"""The plan: what the host has, how they want their teams, and the games that fit."""

from kiosk.camp.fitting import Means
from kiosk.camp.fixtures import favoured
from kiosk.camp.proposal import Proposal, propose
from kiosk.games.mana.cards import FACTIONS
from kiosk.main_game.lineup import free_areas
from kiosk.main_game.teams import kept_teams
from kiosk.party.areas import main_areas
from kiosk.party.party import Party
from kiosk.refusals import Refusal
from kiosk.web.render.area_names import numbered_area
from kiosk.web.render.language import gettext, ngettext
from kiosk.web.render.parts import Part, part

MOST_OF_ANYTHING = 999


def plan_part(party: Party, *, one_device: bool) -> Part:
    kids = party.kids
    wishes = part(
        "lineup/plan/wishes.html",
        party=party.id,
        plan=party.row.plan,
        most=MOST_OF_ANYTHING,
        has_teams=bool(kept_teams(party)),
        has_ages=any(kid.details.age is not None for kid in kids),
        has_groups=any(kid.details.group for kid in kids),
    )
    try:
        proposal = _proposal(party, propose(party, one_device=one_device))
    except Refusal as refusal:
        why = gettext(refusal.wording, **refusal.values)
        proposal = part("lineup/plan/none.html", called="proposal", why=why)
    return part("lineup/plan/plan.html", wishes, proposal, day=party.row.day)


def area_names(party: Party, count: int) -> list[str]:
    """In the order in which a draw takes the areas: those that are free, then new ones."""
    areas = main_areas(party)
    names = [area.name or numbered_area(areas.index(area) + 1) for area in free_areas(party)]
    taken = {area.name for area in areas}
    numbered = map(numbered_area, range(len(areas) + 1, 2 * len(areas) + count + 1))
    return [*names, *(name for name in numbered if name not in taken)][:count]


def in_words(lacks: Means) -> str:
    counts = (
        ngettext("%(num)s adult", "%(num)s adults", lacks.adults),
        ngettext("%(num)s tablet", "%(num)s tablets", lacks.tablets),
        ngettext("%(num)s minute", "%(num)s minutes", lacks.minutes),
    )
    return ", ".join(words for words, count in zip(counts, lacks, strict=True) if count)


def _proposal(party: Party, proposal: Proposal) -> Part:
    fit = proposal.fit
    games = [
        list(zip(FACTIONS[len(sizes)], teams, sizes, strict=True))
        for teams, sizes in zip(proposal.seating, fit.layout, strict=True)
    ]
    return part(
        "lineup/plan/proposal.html",
        party=party.id,
        fit=fit,
        kids=sum(map(sum, fit.layout)),
        games=list(zip(area_names(party, len(games)), games, strict=True)),
        lacks=in_words(fit.lacks),
        has_teams=bool(proposal.teams),
        favoured=favoured(team for game in proposal.seating for team in game),
        if_equal=in_words(proposal.if_equal._replace(minutes=0)),
        shares_rooms=party.row.plan.rooms is not None and len(games) > max(1, party.row.plan.rooms),
    )
