"""The games that the host's plan proposes, and the draw that sets them up."""

from collections.abc import Collection, Iterator, Sequence
from random import SystemRandom
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.camp.ages import balance_ages
from kiosk.camp.fitting import Fit, Means, equal_tables, fewest_tables, fit, fit_crowd
from kiosk.camp.fixtures import next_round
from kiosk.camp.standings import meetings_of
from kiosk.games.mana.cards import FACTIONS
from kiosk.games.mana.lottery import split_crowd
from kiosk.games.mana.rules import ManaRules
from kiosk.games.mana.sizes import FEWEST_IN_GAME, even_sizes
from kiosk.games.mana.table import FEWEST_KIDS
from kiosk.games.people import KidId
from kiosk.main_game.lineup import set_up_games
from kiosk.main_game.teams import keep_teams, kept_teams, teams_by_group
from kiosk.main_game.waiting import free_kids, next_rules
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.register import IN_CARE
from kiosk.party.rows import Team
from kiosk.party.starting import candidates
from kiosk.refusals import Illegal


class Proposal(NamedTuple):
    fit: Fit
    seating: tuple[tuple[str, ...], ...]  # the team at each table of the layout, or "" for none
    squads: dict[str, list[KidId]]  # who plays for each of those
    teams: Sequence[Team] = ()  # all that the party will have
    final: bool = False
    if_equal: Means = Means()  # what the host lacks to give every team as many tables


def propose(party: Party, *, one_device: bool) -> Proposal:
    """Refuses if there are too few kids or teams. What else it lacks is in its `fit`."""
    plan, kids = party.row.plan, _pool(party)
    if len(kids) < FEWEST_IN_GAME:
        raise Illegal(
            "too_few_kids",
            "A game needs at least %(fewest)s kids. Free to play now: %(kids)s. "
            "Check more kids in, or end the game that they are in.",
            fewest=FEWEST_IN_GAME,
            kids=len(kids),
        )
    if plan.teams in ("group", "kept"):
        teams = teams_by_group(party) if plan.teams == "group" else kept_teams(party)
        return _best_way(party, teams, _squads(teams, kids), fewest_games=one_device)
    fitted = fit_crowd(len(kids), plan, next_rules(party))
    return Proposal(fitted, tuple(("",) * len(game) for game in fitted.layout), {"": kids})


def propose_final(party: Party, finalists: Collection[str]) -> Proposal:
    teams = kept_teams(party)
    squads = _squads([team for team in teams if team.name in finalists], _pool(party))
    if missing := [name for name in finalists if name not in squads]:
        raise Illegal(
            "team_not_free",
            "These teams have too few kids who are free to play: %(teams)s.",
            teams=", ".join(missing)[:200],
        )
    # One game has one winner, which matters more here than as many tables for all.
    proposal = _best_way(party, teams, squads, fewest_games=True)
    rules = replace(proposal.fit.rules, dragon=0, practice=False)  # or it would have no winner
    return proposal._replace(fit=proposal.fit._replace(rules=rules), final=True)


def draw(
    party: Party, draft: Draft, proposal: Proposal, areas: Sequence[str], new_names: Iterator[str]
) -> None:
    """Factions that become teams take their names from `new_names`."""
    plan, rng = party.row.plan, SystemRandom()
    everyone = candidates(party, ManaRules(), draft)
    seats = [team for game in proposal.seating for team in game]
    shares = {
        team: split_crowd([everyone[kid] for kid in kids], rng, seats.count(team))
        for team, kids in proposal.squads.items()
    }
    if plan.teams != "random":
        for factions in shares.values():
            balance_ages(factions, party.guests, rng)
    tables = [(team, shares[team].pop(0)) for team in seats]
    teams = proposal.teams
    if plan.named and not teams:
        tables = [(next(new_names), kids) for _unnamed, kids in tables]
        teams = [Team(name=name, kids=frozenset(kids)) for name, kids in tables]

    orders = []
    for game in proposal.seating:
        suited = {faction: tables.pop(0) for faction in FACTIONS[len(game)]}
        orders.append(
            {
                "settings": proposal.fit.rules,
                "factions": {faction: kids for faction, (_team, kids) in suited.items()},
                "teams": {faction: team for faction, (team, _kids) in suited.items() if team},
                "final": proposal.final,
            }
        )
    set_up_games(party, draft, orders, areas)
    if teams:
        keep_teams(party, draft, teams)
        plan = replace(plan, teams="kept")
    draft.party = replace(draft.party, plan=replace(plan, in_use=True))


def _pool(party: Party) -> list[KidId]:
    return free_kids(party, (*IN_CARE, "expected") if party.row.plan.ahead else IN_CARE)


def _squads(teams: Sequence[Team], kids: Sequence[KidId]) -> dict[str, list[KidId]]:
    """A kid whose teammates are all away plays for the smallest team, this once."""
    free = {team.name: [kid for kid in kids if kid in team.kids] for team in teams}
    squads = {team: members for team, members in free.items() if len(members) >= FEWEST_KIDS}
    for team, members in free.items():
        if squads and team not in squads:
            min(squads.values(), key=len).extend(members)
    return squads


def _best_way(
    party: Party, teams: Sequence[Team], squads: dict[str, list[KidId]], *, fewest_games: bool
) -> Proposal:
    """As many tables for every team, if the adults and tablets allow. Else as few as will do."""
    sizes = [len(kids) for kids in squads.values()]
    fewest = fewest_tables(sizes) if len(sizes) > 1 else None
    if fewest is None:
        raise Illegal(
            "too_few_teams",
            "There are too few teams or groups with kids to play. Draw at random or by age.",
        )
    sparing, equal = _between(party, teams, squads, fewest), equal_tables(sizes)
    if equal is None or equal == fewest:
        return sparing
    fair = _between(party, teams, squads, equal)
    if fewest_games and len(fair.seating) > len(sparing.seating):
        return sparing
    return fair if fair.fit.is_staffed else sparing._replace(if_equal=fair.fit.lacks)


def _between(
    party: Party, teams: Sequence[Team], squads: dict[str, list[KidId]], tables: Sequence[int]
) -> Proposal:
    names = list(squads)
    games = next_round(tables, meetings_of(party, names))
    sizes = [
        even_sizes(len(squads[name]), count) for name, count in zip(names, tables, strict=True)
    ]
    layout = tuple(tuple(sizes[team].pop(0) for team in game) for game in games)
    seating = tuple(tuple(names[team] for team in game) for game in games)
    return Proposal(fit(layout, party.row.plan, next_rules(party)), seating, squads, teams)
