"""How each finished game came out. It holds ids, so a kid can still be renamed or forgotten."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from kiosk.games.mana.cards import Cones, Faction
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.awards import Award, awards
from kiosk.games.mana.story.ending import Ending, ending_of
from kiosk.games.people import HOST, Faces, KidId
from kiosk.party.game import Game
from kiosk.party.party import Party
from kiosk.party.rows import Entry, GameRow
from kiosk.side_games.seating import players_of
from kiosk.store.rows import Select


class Player(NamedTuple):
    kid: KidId
    won: bool
    faction: Faction | None = None  # None at a side table
    cones: Cones = ()
    award: Award | None = None


class Outcome(NamedTuple):
    players: tuple[Player, ...]
    ending: Ending | None = None  # None at a side table
    dragon: bool = False
    shows_stars: bool = False


# Of the games that can no longer change, so that a redraw replays none of them.
_settled: WeakKeyDictionary[Party, dict[str, Outcome]] = WeakKeyDictionary()


def finished(party: Party) -> list[GameRow]:
    """Oldest first. A practice has never begun, nor has a game that was ended before its deal."""
    over = (row for row in party.games.values() if row.over)
    return [row for row in over if row.begun_at or party.areas[row.area_id].side_table]


def outcome_of(party: Party, row: GameRow) -> Outcome:
    settled = _settled.setdefault(party, {})
    if row.id in settled:
        return settled[row.id]
    outcome = _outcome(party.game(row.id), party.faces)
    if _is_settled(party, row):
        settled[row.id] = outcome
    return outcome


def every_outcome(party: Party) -> list[tuple[GameRow, Outcome]]:
    """Oldest first. A season's games take seconds to replay, so that is done on a thread."""
    rows, faces, settled = finished(party), party.faces, _settled.setdefault(party, {})
    latest = {row.id: outcome_of(party, row) for row in rows if not _is_settled(party, row)}
    unread = [row for row in rows if row.id not in latest and row.id not in settled]

    def replay(select: Select) -> dict[str, Outcome]:
        games = (Game(row, select(Entry, game_id=row.id)) for row in unread)
        return {game.id: _outcome(game, faces) for game in games}

    settled |= party.storage.store.from_snapshot(replay)
    return [(row, latest.get(row.id) or settled[row.id]) for row in rows]


def _is_settled(party: Party, row: GameRow) -> bool:
    return party.areas[row.area_id].side_table or party.game_in(row.area_id).id != row.id


def _outcome(game: Game, faces: Faces) -> Outcome:
    return _at_a_side_table(game, faces) if game.rules.side_table else _of_mana(game)


def _of_mana(game: Game) -> Outcome:
    state = game.state_as(ManaState)
    if state.settings.practice:
        return Outcome(())
    winning, earned = set(state.winning_kids), awards(state)
    tallies = {faction: table.counted_play for faction, table in state.tables.items()}
    players = tuple(
        Player(kid, kid in winning, faction, tallies[faction].cones_of(kid), earned[kid])
        for kid, faction in state.players.items()
    )
    settings = state.settings
    return Outcome(players, ending_of(state), bool(settings.dragon), settings.shows_stars)


def _at_a_side_table(game: Game, faces: Faces) -> Outcome:
    winners = game.view(HOST, faces).winners
    players = tuple(Player(kid, kid in winners) for kid in players_of(game))
    return Outcome(players)
