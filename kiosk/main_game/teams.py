"""Teams: kids who play together from game to game, under one name."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from kiosk.games.mana.table import FEWEST_KIDS
from kiosk.games.people import KidId
from kiosk.party.draft import Draft
from kiosk.party.guests.guest_list import checked_name
from kiosk.party.membership import (
    group_of,
    name_for_team,
    naturally,
    record_loans,
    spellings,
    team_of,
)
from kiosk.party.party import Party
from kiosk.party.rows import Guest, Team
from kiosk.refusals import Malformed


def kept_teams(party: Party) -> list[Team]:
    """With every kid of the guest list in one. Where teams go by group, a new group is a team."""
    listed = {kid.id for kid in party.kids}
    stored = party.teams.values() or _as_they_played(party)
    teams = [replace(team, kids=team.kids & listed) for team in stored]
    if any(team.of_group for team in teams):
        taken = {team.name.casefold() for team in teams}
        new = _groups(party, [kid for kid in party.kids if team_of(party, kid) is None])
        teams += [team for team in new if team.of_group not in taken]
    return _with_newcomers(party, teams)


def teams_by_group(party: Party) -> list[Team]:
    """Not stored yet. A kid with no group, or alone in theirs, joins the smallest team."""
    teams = _groups(party, party.kids)
    # A team that the host has renamed keeps that name, and so its results.
    groups = {team.of_group for team in teams}
    names = {t.of_group: t.name for t in party.teams.values() if t.name.casefold() not in groups}
    return _with_newcomers(party, [replace(t, name=names.get(t.of_group, t.name)) for t in teams])


def keep_teams(party: Party, draft: Draft, teams: Sequence[Team]) -> None:
    """In place of all that the party has. Their results stay in the standings."""
    record_loans(party, draft)
    staying = {team.id for team in teams}
    for team in party.teams.values():
        if team.id not in staying:
            draft.drop(team)
    for team in teams:
        if team != party.teams.get(team.id):
            draft.put(team)


def transfer(party: Party, draft: Draft, new_teams: dict[KidId, str]) -> None:
    """Each kid joins the team of that name, which is formed if need be."""
    teams = {team.name: team for team in party.teams.values()}
    teams |= {name: Team(name=name) for name in new_teams.values() if name not in teams}
    changed = []
    for name, team in teams.items():
        joining = {kid for kid, new in new_teams.items() if new == name}
        changed.append(replace(team, kids=team.kids.difference(new_teams) | joining))
    keep_teams(party, draft, [team for team in changed if team.kids])


def rename_team(party: Party, draft: Draft, old: str, new: str) -> None:
    """In its games too, so that it keeps its results."""
    new = checked_name(new)
    if new.casefold() != old.casefold() and new.casefold() in spellings(party):
        raise Malformed("same_team_name", "Give each team a name of its own.")

    def renamed(names: Mapping[str, str]) -> dict[str, str]:
        return {key: new if it.casefold() == old.casefold() else it for key, it in names.items()}

    for team in party.teams.values():
        if team.name.casefold() == old.casefold():
            draft.put(replace(team, name=new))
    for game in party.games.values():
        after = replace(game, teams=renamed(game.teams), loans=game.loans and renamed(game.loans))
        if after != game:
            draft.put(after)


def as_spelt(party: Party, name: str) -> str:
    """As the team that has this name spells it, if there is one."""
    name = checked_name(name)
    return spellings(party).get(name.casefold(), name)


def _groups(party: Party, kids: Iterable[Guest]) -> list[Team]:
    """A team for each of these kids' groups that can fill a table."""
    groups: dict[str, list[Guest]] = {}
    for kid in kids:
        groups.setdefault(group_of(kid), []).append(kid)
    spelt = spellings(party)
    return [
        Team(
            name=spelt.get(group, name_for_team(members[0])),
            kids=frozenset(kid.id for kid in members),
            of_group=group,
        )
        for group, members in groups.items()
        if group and len(members) >= FEWEST_KIDS
    ]


def _as_they_played(party: Party) -> list[Team]:
    """A program names the teams of each game, and forms none."""
    spelt = spellings(party)
    played_for = {
        kid: spelt[game.teams[faction].casefold()]
        for game in party.games.values()
        for faction, score in game.scores.items()
        if faction in game.teams
        for kid in score.cones
    }
    return [
        Team(name=name, kids=frozenset(kid for kid, team in played_for.items() if team == name))
        for name in dict.fromkeys(played_for.values())
    ]


def _with_newcomers(party: Party, teams: Iterable[Team]) -> list[Team]:
    members = {team: set(team.kids) for team in sorted(teams, key=lambda t: naturally(t.name))}
    of_group = {team.of_group: kids for team, kids in members.items() if team.of_group}
    placed = {kid for kids in members.values() for kid in kids}
    for kid in party.kids if members else ():
        if kid.id not in placed:
            of_group.get(group_of(kid), min(members.values(), key=len)).add(kid.id)
    return [replace(team, kids=frozenset(kids)) for team, kids in members.items()]
