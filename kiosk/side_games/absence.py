"""A side game must not freeze behind a player who is not there."""

from typing import Literal

from msgspec.structs import replace

from kiosk.games.people import KidId
from kiosk.games.side_table import CalledOff
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.rows import GameRow
from kiosk.refusals import Illegal, Missing
from kiosk.side_games.seating import listed_kid, people_among, people_playing, side_rules, wanted_in

Absence = Literal["gone", "main_game", "break", "not_looking"]


def why_absent(party: Party, player: KidId, *, on_phone: bool, on_tablet: bool) -> Absence | None:
    """The flags say whether their own link, and the table's tablet, have the game open."""
    kid = listed_kid(party, player)
    if kid.presence == "gone":
        return "gone"
    if on_phone:
        return None
    if wanted_in(party, kid.id):
        return "main_game"
    if kid.presence == "break":
        return "break"
    return None if on_tablet else "not_looking"


def check_plays(party: Party, game: Game, player: KidId) -> None:
    if player not in people_among(party, list(_unfinished(party, game).kids)):
        raise Missing("no_such_kid", "That player is not in this game.")


def stand_in(party: Party, draft: Draft, game: Game, player: KidId) -> None:
    """With nobody left to play against the bot, the game is called off."""
    row = _unfinished(party, game)
    others = [kid for kid in people_playing(party, row) if kid != player]
    if any(listed_kid(party, kid).presence != "gone" for kid in others):
        draft.put(replace(row, stand_ins=row.stand_ins | {player}))
    else:
        call_off(party, draft, game)


def come_back(party: Party, draft: Draft, game: Game, player: KidId) -> None:
    row = _unfinished(party, game)
    draft.put(replace(row, stand_ins=row.stand_ins - {player}))


def call_off(party: Party, draft: Draft, game: Game) -> None:
    _unfinished(party, game)
    draft.record(game, [CalledOff()])


def _unfinished(party: Party, game: Game) -> GameRow:
    row = party.games[game.id]
    side_rules(row.kind)
    if row.over:
        raise Illegal("game_over", "This game is over.")
    return row
