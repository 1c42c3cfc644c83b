"""How soon a bot answers, and what twenty side games of bots cost the main game."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from kiosk.games.people import Viewer
from kiosk.party.guests.guest_list import Newcomer, add_guests
from kiosk.side_games.bots import play_one_move
from scripts.benchmarks.figures import Figure, at_most, noted, under
from scripts.benchmarks.stage import KIDS, PAUSE_MS, full_game, own_page, set_stage
from tests.rig.laptop import Laptop

PLAYERS = {"hands-up": 4, "mandala": 2}
SIDE_GAMES = 20
GAMES_TIMED = 10


def bots() -> Iterator[Figure]:
    """From its turn to its move being on disk, without the pause that it makes for people."""
    with set_stage() as stage, closing((laptop := Laptop(stage.folder)).store):
        party = laptop.api.party(0)
        for kind in PLAYERS:
            games = [_between_bots(laptop, party, kind) for _ in range(GAMES_TIMED)]
            ms = [each for game in games for each in _answers_ms(laptop, game.id)]
            yield noted(f"A bot's answer in {kind}, median of {len(ms)}", median(ms), "ms")
            yield under(100, f"A bot's answer in {kind}, slowest", max(ms), "ms")


def beside_the_main_game() -> Iterator[Figure]:
    """Two servers play turn about. One has side games at the same party, each with a board."""
    with set_stage() as stage:
        plan, side_games = _busy_party(stage.folder / "busy" / "data")
        quiet, busy, load = stage.server("quiet"), stage.server("busy"), stage.load()
        load.join("quiet", quiet, 1, pages=True)
        load.order("join", crowd="busy", url=busy.url, games=[plan], pages=True)
        load.order("watch", url=busy.url, seats=[own_page(g.keys["board"]) for g in side_games])

        def views() -> list[Any]:
            return [busy.api.ok("GET", game.path) for game in side_games]

        before, started = views(), time.perf_counter()
        taps = load.turn_about(["quiet", "busy"], turns=8, taps=32, pause_ms=PAUSE_MS)
        after, seconds = views(), time.perf_counter() - started
    moves = sum(view["version"] for view in after) - sum(view["version"] for view in before)
    running = sum(view["status"] == "playing" for view in after)
    yield noted(f"Bots' moves a second; {running} games lasted to the end", moves / seconds)
    yield noted("The main game's median tap, alone", taps["quiet"].median, "ms")
    yield noted(f"The same beside {SIDE_GAMES} side games", taps["busy"].median, "ms")
    yield at_most(1.2, "Beside them against alone", taps["busy"].median / taps["quiet"].median)


def _busy_party(data: Path) -> tuple[dict[str, object], list[Any]]:
    data.mkdir(parents=True)
    laptop = Laptop(data)
    with closing(laptop.store):
        party = laptop.api.party(KIDS)
        # Bots would end a game of Hands Up! before the measuring does.
        side_games = [_between_bots(laptop, party, "mandala") for _ in range(SIDE_GAMES)]
        return full_game(party), side_games


def _between_bots(laptop: Any, party: Any, kind: str) -> Any:
    open_party = laptop.venue.party(party.id)
    with open_party.change() as draft:
        bots = add_guests(open_party, draft, [Newcomer("Beep", "here", kind="bot")] * PLAYERS[kind])
    return party.start(game=kind, players=[bot.id for bot in bots])


def _answers_ms(laptop: Any, game_id: str) -> Iterator[float]:
    party, rng = laptop.venue.party_of_game(game_id), Random(1)
    game = party.game(game_id)
    players = [Viewer("kid", kid) for kid in game.rules.kids(game.state)]
    while not game.rules.is_over(game.state):
        started = time.perf_counter()
        play_one_move(party, game, next(p for p in players if party.view(game, p).moves), rng)
        yield (time.perf_counter() - started) * 1000
