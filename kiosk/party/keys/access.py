"""What a key sees: its current game, and who it is in a game."""

from kiosk.games.people import BOARD, HOST, KidId, Viewer
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.presence import main_games
from kiosk.party.rows import Key
from kiosk.refusals import Forbidden


def current_game(party: Party, key: Key) -> Game | None:
    if key.area_id:
        return party.game(party.game_in(key.area_id).id)
    if key.role == "host":
        newest = main_games(party)[-1:] or [party.game(each) for each in list(party.games)[-1:]]
        return newest[0] if newest else None
    return next(filter(None, (game_of_kid(party, kid) for kid in kids_of(key))), None)


def game_of_kid(party: Party, kid: KidId) -> Game | None:
    """The main game in which they hold a seat, else the newest that they are in."""
    for game in main_games(party):
        if kid in game.rules.seated(game.state):
            return game
    return next((party.game(r.id) for r in reversed(party.games.values()) if kid in r.kids), None)


def kids_of(key: Key) -> tuple[KidId, ...]:
    return (key.seat,) if key.role == "kid" and key.seat else key.kids


def viewer_of(party: Party, key: Key, game: Game) -> Viewer:
    row = party.games[game.id]
    if key.role == "host":
        return HOST
    if key.role == "kid" or key.role == "follower":
        for kid in kids_of(key):
            if kid in row.kids:
                return Viewer(key.role, kid)
    elif key.area_id == row.area_id:
        if key.role == "tablet":
            return _holder_of_tablet(party, game)
        stations = game.rules.stations(game.state)
        # A table that this game has no faction for makes itself useful as a board.
        return next((s for s in stations if (s.role, s.seat) == (key.role, key.seat)), BOARD)
    raise Forbidden("other_game", "This link is not for that game.")


def _holder_of_tablet(party: Party, game: Game) -> Viewer:
    for kid in game.rules.kids(game.state):
        player = Viewer("kid", kid)
        is_bot = party.guests[kid].kind == "bot" or kid in party.games[game.id].stand_ins
        if not is_bot and party.view(game, player).moves:
            return player
    return BOARD
