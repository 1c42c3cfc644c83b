"""Games at side tables: seating grown-ups and bots, playing again, and the passed tablet."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import to_builtins

from kiosk.games.people import BOARD, KidId
from kiosk.games.registry import GAMES, rules_of
from kiosk.games.side_table import SideTableRules
from kiosk.party.draft import Draft
from kiosk.party.game import Game
from kiosk.party.guests.guest_list import Newcomer, admit
from kiosk.party.party import Party
from kiosk.party.presence import seats
from kiosk.party.rows import GameRow, Guest, Key
from kiosk.party.starting import start_game
from kiosk.refusals import Forbidden, Illegal, Malformed

SideRules = SideTableRules[Any, Any, Any, Any]

SIDE_GAMES = {kind: rules for kind, rules in GAMES.items() if isinstance(rules, SideTableRules)}
BOT_NAMES = ("Beep", "Gizmo", "Bolt", "Pixel", "Turbo")
# These bound guests, and never the host.
MOST_UNFINISHED_EACH = 3
MOST_RUNNING = 40
MOST_GAMES = 1000


def side_rules(kind: str) -> SideRules:
    if rules_of(kind).kind not in SIDE_GAMES:
        raise Malformed("not_a_side_game", "That is not a game for a side table.")
    return SIDE_GAMES[kind]


def unfinished(party: Party, kid: KidId | None = None) -> list[GameRow]:
    """The side games that are running, or those that one guest is in. Newest first."""
    running = (row for row in reversed(party.games.values()) if not row.over)
    return [row for row in running if row.kind in SIDE_GAMES and (kid is None or kid in row.kids)]


def listed_kid(party: Party, player: KidId) -> Guest:
    """Whom the guest list knows this player as. Anyone else stands for themselves."""
    return party.guests[party.guests[player].same_as or player]


def wanted_in(party: Party, kid: KidId) -> Game | None:
    """The main game that is under way with a seat for this kid, unless they are away from it."""
    game = seats(party).get(kid) if party.guests[kid].presence == "here" else None
    return game if game and party.games[game.id].begun_at is not None else None


def main_game_since(party: Party, kid: KidId, row: GameRow) -> GameRow | None:
    """The kid's last main game that has ended since this side game was dealt."""
    main = (each for each in reversed(party.games.values()) if each.kind not in SIDE_GAMES)
    played = (each for each in main if each.begun_at and kid in each.kids)
    return next((each for each in played if (each.ended_at or 0) > row.created_at), None)


def pin(party: Party, kid: KidId, row: GameRow) -> dict[str, str]:
    """The query that holds a kid's page at this side game, until another main game wants them."""
    main = wanted_in(party, kid) or main_game_since(party, kid, row)
    return {"game": row.id, "after": main.id} if main else {"game": row.id}


def is_rematch(party: Party, row: GameRow) -> bool:
    return next(each for each in party.games.values() if each.area_id == row.area_id) != row


def players_of(game: Game) -> list[KidId]:
    """In the order of their seats."""
    return list(game.rules.kids(game.state))


def people_among(party: Party, players: Sequence[KidId]) -> list[KidId]:
    return [kid for kid in players if party.guests[kid].kind in ("kid", "grown_up")]


def people_playing(party: Party, row: GameRow) -> list[KidId]:
    """Those for whom no bot stands in."""
    return people_among(party, sorted(row.kids - row.stand_ins))


def find_bots(party: Party, draft: Draft, count: int, beside: Sequence[KidId]) -> list[KidId]:
    """A bot can sit at many tables at once, so a party never needs more than one table's."""
    bots = [guest.id for guest in party.guests.values() if guest.kind == "bot"]
    free = [bot for bot in bots if bot not in beside][:count]
    numbers = range(len(bots), len(bots) + count - len(free))
    new = [Newcomer(BOT_NAMES[n % len(BOT_NAMES)], "here", kind="bot") for n in numbers]
    return free + [bot.id for bot in admit(draft, new, party.guests.values())]


def start_side_game(
    party: Party,
    draft: Draft,
    kind: str,
    players: Sequence[KidId],
    settings: Mapping[str, object],
    *,
    bots: int = 0,
    area: str | None = None,
) -> Game:
    """Adds `bots`, or more if the game would still be short of players."""
    rules = side_rules(kind)
    if not players:
        raise Malformed("nobody_plays", "Choose at least one player.")
    bots = max(bots, rules.players[0] - len(players))
    seated = [*players, *find_bots(party, draft, bots, beside=players)]
    order = {"game": kind, "players": seated, "settings": settings, "area": area}
    return start_game(party, draft, order)


def play_again(party: Party, draft: Draft, game: Game, *, by_host: bool) -> Game:
    """At the same table, with the next seat first. Whoever asks second gets the same new game."""
    row = party.games[game.id]
    side_rules(row.kind)
    if party.is_superseded(game):
        return party.game(party.game_in(row.area_id).id)
    if not row.over:
        raise Illegal("not_over", "Finish this game first.")
    first, *others = players_of(game)
    players = [kid for kid in (*others, first) if party.guests[kid].kind != "forgotten"]
    if not by_host:
        if not may_play_again(party, game):
            raise host_starts_games()
        check_room_for_a_game(party)
        _check_all_are_free(party, people_among(party, players))
    settings = to_builtins(getattr(game.state, "settings", {}))
    return start_side_game(party, draft, row.kind, players, settings, area=row.area_id)


def may_play_again(party: Party, game: Game) -> bool:
    """A game that the host called off has no winner, and stays off unless guests may start one."""
    return bool(party.view(game, BOARD).winners) or party.settings.guests_start_games


def tablet_key(party: Party, draft: Draft, game: Game) -> Key:
    row = party.games[game.id]
    side_rules(row.kind)
    known = party.key("tablet", area_id=row.area_id)
    return known or draft.put(Key(role="tablet", area_id=row.area_id))


def check_room_for_a_game(party: Party) -> None:
    if len(unfinished(party)) >= MOST_RUNNING:
        raise Illegal("tables_full", "All the side tables are busy. Wait for a game to end.")
    if len(party.games) >= MOST_GAMES:
        raise Illegal("too_many_games", "This party has had so many games! Ask the host for more.")


def check_has_time(party: Party, kid: KidId) -> None:
    if sum(kid not in row.stand_ins for row in unfinished(party, kid)) >= MOST_UNFINISHED_EACH:
        raise Illegal(
            "too_many_unfinished",
            "Finish one of your games first, or ask the host to call one off.",
        )


def host_starts_games() -> Forbidden:
    return Forbidden("host_starts_games", "The host starts the games at this party. Just ask!")


def _check_all_are_free(party: Party, people: Sequence[KidId]) -> None:
    """A bot does not mind waiting, so only a game with other people counts."""
    tables = [people_playing(party, row) for row in unfinished(party)]
    for kid in people:
        if any(kid in table and len(table) > 1 for table in tables):
            name = party.faces[kid].name
            raise Illegal("moved_on", "%(name)s is in another game now.", name=name)
