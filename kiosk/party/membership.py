"""Which team a kid belongs to."""

from kiosk.names import LONGEST_NAME
from kiosk.party.party import Party
from kiosk.party.rows import Guest, Team


def team_of(party: Party, kid: Guest) -> Team | None:
    """The one that has them, else that of their group."""
    teams, group = party.teams.values(), group_of(kid)
    own = next((team for team in teams if kid.id in team.kids), None)
    return own or next((team for team in teams if group and team.of_group == group), None)


def group_of(kid: Guest) -> str:
    """As far as a team's name can tell it from another."""
    return (kid.details.group or "")[:LONGEST_NAME].strip().casefold()
