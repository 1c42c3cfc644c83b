"""The games that wait for their first deal: who is in them, and by which rules."""

from collections.abc import Iterable, Sequence

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import MOST_KIDS, Table
from kiosk.games.people import KidId, Presence
from kiosk.main_game.birthday import birthday_rules, players
from kiosk.party.areas import latest_games, seated_in, todays_games
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import seats
from kiosk.party.rows import Guest

Lineup = dict[Faction, list[KidId]]

PROPOSED = ManaSettings(tie="stars")  # by the pages, for a new party


def waiting_games(party: Party) -> list[Game]:
    """Those that can be set up anew with nothing lost: not dealt yet, or only a practice."""
    return [game for game in latest_games(party) if _waits(game.state_as(ManaState))]


def _waits(state: ManaState) -> bool:
    return state.settings.practice or not (state.round or state.is_over)


def rules_in(game: Game) -> ManaSettings:
    """As the host last chose them, which a practice under way may not have followed."""
    state = game.state_as(ManaState)
    return state.planned or state.settings


def lineups_of(party: Party, games: Iterable[Game]) -> dict[Game, Lineup]:
    """Their factions, less the kids who have since gone home or joined another game."""
    seated = seats(party)

    def stays(kid: Guest, game: Game) -> bool:
        return kid.kind == "kid" and kid.presence != "gone" and seated.get(kid.id, game) is game

    return {
        game: {
            faction: [kid for kid in _holders(table) if stays(party.guests[kid], game)]
            for faction, table in game.state_as(ManaState).tables.items()
        }
        for game in games
    }


def _holders(table: Table) -> list[KidId]:
    """Whoever missed a game, or its practice, has a seat in the next if there is room."""
    absent = [kid for kid, presence in table.presence.items() if presence == "expected"]
    return list(dict.fromkeys(table.seated + absent))[:MOST_KIDS]


def free_kids(party: Party, presences: Sequence[Presence] = ("here",)) -> list[KidId]:
    """Those whom a draw would seat."""
    seated, waiting = seats(party), set(waiting_games(party))
    kids = [kid.id for kid in party.kids if kid.presence in presences]
    return [kid for kid in kids if kid not in seated or seated[kid] in waiting]


def kids_to_redraw(party: Party) -> list[KidId]:
    """The free ones, less those who await the rematch of another area's game."""
    waiting = waiting_games(party)
    others = [game for game in todays_games(party) if game not in waiting]
    resting = set(seated_in(*others)).difference(seated_in(*waiting))
    return [kid for kid in free_kids(party) if kid not in resting]


def next_rules(party: Party) -> ManaSettings:
    """Those of the games that wait, else of the last one played."""
    if waiting := waiting_games(party):
        return rules_in(waiting[0])
    last = max(latest_games(party), key=lambda game: party.games[game.id].number, default=None)
    if last is None and (birthday := party.row.birthday):
        return birthday_rules(birthday, players(party), PROPOSED)
    return rules_in(last) if last else PROPOSED
