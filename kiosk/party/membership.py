"""Which team a kid belongs to, and which they belonged to when a game was played."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.names import LONGEST_NAME, fold
from kiosk.party.draft import Draft
from kiosk.party.party import Party
from kiosk.party.rows import GameRow, Guest, Team


def team_of(party: Party, kid: Guest) -> Team | None:
    """The one that has them, else that of their group."""
    teams, group = party.teams.values(), group_of(kid)
    own = next((team for team in teams if kid.id in team.kids), None)
    return own or next((team for team in teams if group and team.of_group == group), None)


def teams_by_kid(party: Party) -> dict[KidId, str]:
    """By name, for all who have a team."""
    teams = ((kid, team_of(party, guest)) for kid, guest in party.guests.items())
    return {kid: team.name for kid, team in teams if team}


def group_of(kid: Guest) -> str:
    """As far as a team's name can tell it from another."""
    return name_for_team(kid).casefold()


def name_for_team(kid: Guest) -> str:
    return (kid.details.group or "")[:LONGEST_NAME].strip()


def naturally(name: str) -> str:
    """A key for sorting, by which Cabin 2 comes before Cabin 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(8), fold(name))


def spellings(party: Party) -> dict[str, str]:
    """Every team's name by its casefolded form, since "oaks" and "Oaks" are one team."""
    in_games = (name for game in reversed(party.games.values()) for name in game.teams.values())
    return {name.casefold(): name for name in (*in_games, *(t.name for t in party.teams.values()))}


def loans(party: Party, games: Iterable[GameRow]) -> dict[str, Mapping[KidId, str]]:
    """For each finished game, the kids who played for a team that was not theirs.

    Each has the name of their own, which is empty if they had none.
    """
    own, formed = teams_by_kid(party), {team.name.casefold() for team in party.teams.values()}

    def as_teams_stand(game: GameRow) -> dict[KidId, str]:
        return {
            kid: own.get(kid, "")
            for faction, team in game.teams.items()
            if team.casefold() in formed  # a program may name teams, and form none
            for kid in game.scores[faction].cones
            if own.get(kid, "").casefold() != team.casefold()
        }

    return {game.id: as_teams_stand(game) if game.loans is None else game.loans for game in games}


def record_loans(party: Party, draft: Draft) -> None:
    """Before any kid changes teams, so that the games played so far stay as they were."""
    games = draft.applied_to(party.games, GameRow).values()
    if unrecorded := [each for each in games if each.teams and each.scores and each.loans is None]:
        lent = loans(party, unrecorded)
        for game in unrecorded:
            draft.put(replace(game, loans=dict(lent[game.id])))


def follow_group(party: Party, draft: Draft, before: Guest, after: Guest) -> Guest:
    """For a kid whose details change. Where teams go by group, they join their new group's.

    Returns the guest to store, who remembers their group of the earlier days.
    """
    if group_of(before) == group_of(after):
        return after
    record_loans(party, draft)
    teams = list(draft.applied_to(party.teams, Team).values())
    if group_of(after) and any(team.of_group for team in teams):
        _join_own_group(party, draft, teams, after)
    if (yesterday := party.row.day - 1) == 0:
        return after
    return replace(after, earlier_groups={yesterday: name_for_team(before), **after.earlier_groups})


def _join_own_group(party: Party, draft: Draft, teams: list[Team], kid: Guest) -> None:
    group = group_of(kid)
    new = next((t for t in teams if t.of_group == group), None)
    new = new or next((t for t in teams if t.name.casefold() == group), None)
    new = new or Team(name=spellings(party).get(group, name_for_team(kid)), of_group=group)
    for team in teams:
        if team is not new and team.kids == {kid.id}:
            draft.drop(team)
        elif team is not new and kid.id in team.kids:
            draft.put(replace(team, kids=team.kids - {kid.id}))
    draft.put(replace(new, kids=new.kids | {kid.id}))
