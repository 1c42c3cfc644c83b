"""The areas of the main game, as against the side tables, and the games that they hold."""

from kiosk.games.people import KidId
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games, resting, unseated
from kiosk.party.rows import Area, GameRow, Guest
from kiosk.refusals import Malformed


def main_areas(party: Party) -> list[Area]:
    return [area for area in party.areas.values() if not area.side_table]


def area_of(party: Party, game: Game) -> Area:
    return party.areas[party.games[game.id].area_id]


def main_rows(party: Party) -> list[GameRow]:
    """Every game that the main areas have held, oldest first."""
    return [game for game in party.games.values() if not party.areas[game.area_id].side_table]


def latest_games(party: Party) -> list[Game]:
    """Each main area's newest game, running or over."""
    return [party.game(party.game_in(area.id).id) for area in main_areas(party)]


def todays_games(party: Party) -> list[Game]:
    """`latest_games`, less the areas that have had no game today."""
    return [game for game in latest_games(party) if party.games[game.id].day == party.row.day]


def games_with_stations(party: Party) -> list[Game]:
    """Until a new day's games are set up, yesterday's tables and boards stand."""
    return todays_games(party) or latest_games(party)


def seated_in(*games: Game) -> list[KidId]:
    """Who holds a seat in these games, or held one at their end."""
    return [kid for game in games for kid in game.rules.seated(game.state)]


def has_a_free_seat(party: Party) -> bool:
    return any(game.rules.vacancy(game.state) is not None for game in main_games(party))


def left_out(party: Party) -> list[Guest]:
    """Here with no seat while others play. Those whose game has just ended await its rematch."""
    latest = [party.game_in(area.id) for area in main_areas(party)]
    if all(game.over or game.final for game in latest):
        return []
    between_games = resting(party)
    return [kid for kid in unseated(party) if kid.id not in between_games]


def same_area_name() -> Malformed:
    return Malformed("same_area_name", "Give each area a name of its own.")
