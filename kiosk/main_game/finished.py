"""The games of Mana-a-Mana that are over, and have an award for each of their kids."""

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.views.pieces import ManaView
from kiosk.games.people import KidId
from kiosk.party.party import Party
from kiosk.party.rows import GameRow


def is_at_the_cake(party: Party, view: ManaView) -> bool:
    """The dragon wins only once a grown-up has turned one more step down, or has moved on."""
    return view.at_the_cake and party.takes_commands(party.game(view.id))


def players_of(party: Party, row: GameRow) -> dict[KidId, Faction]:
    """Nobody, unless it is such a game. A practice never counts as begun."""
    if not (row.over and row.begun_at) or party.areas[row.area_id].side_table:
        return {}
    return party.game(row.id).state_as(ManaState).players


def last_played(party: Party, kid: KidId) -> GameRow | None:
    theirs = (row for row in reversed(party.games.values()) if kid in row.kids)
    return next((row for row in theirs if kid in players_of(party, row)), None)
