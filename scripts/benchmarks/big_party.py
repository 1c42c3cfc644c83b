"""How long a tap waits while the host works on a party of 2,000 guests, in a file of 100 MB."""

import json
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from html import unescape
from typing import Any

from kiosk.app import SCREEN_SETS
from kiosk.roster.limits import MOST_GUESTS
from kiosk.store.checking import FILE_NAME
from scripts.benchmarks.figures import Figure, none, noted, under
from scripts.benchmarks.stage import KIDS, set_stage
from scripts.benchmarks.start import store_finished_games
from tests.rig.api import HOST_KEY, NAMES, sensible_move
from tests.rig.server import Server
from tests.rig.sockets import Listener

STORED_GAMES = 1100
LONGEST_WAIT_MS = 250
LEFT_OPEN = ("guests", "game", "devices", "play")
Jobs = dict[str, Callable[[], object]]


class Table:
    """Places a card and takes it back, again and again."""

    def __init__(self, server: Any, game: Any) -> None:
        game.do("deal")
        self.listener = Listener(server.url, {"key": game.keys["tables"]["hearts"]})

    def slowest_tap_ms(self, job: Callable[[], object]) -> float:
        """Of those made during the job, and in the second after it, while pages catch up."""
        with ThreadPoolExecutor(1) as thread:
            working, resting, waits = thread.submit(job), thread.submit(time.sleep, 1), []
            while not resting.done():
                waits.append(self.tap())
                time.sleep(0.01)
            working.result()
        return max(waits) * 1000

    def tap(self) -> float:
        view = self.listener.sees()
        undo = next((move for move in view["moves"] if move["type"] == "undo"), None)
        has_placed = any(view["tables"]["hearts"]["piles"].values())
        started = time.perf_counter()
        answer = self.listener.sends(undo if undo and has_placed else sensible_move(view))
        if answer != {"ok": True}:
            raise RuntimeError(f"A tap was refused: {answer}")
        return time.perf_counter() - started


def beside_the_host() -> Iterator[Figure]:
    with set_stage() as stage:
        server = Server(stage.folder)
        season = store_finished_games(server.data, STORED_GAMES)
        yield noted("The data file", (server.data / FILE_NAME).stat().st_size / 1e6, "MB")
        server.start()
        try:
            yield from _work(server, season)
        finally:
            server.stop()


def _work(server: Any, season: str) -> Iterator[Figure]:
    names = [f"{NAMES[n % KIDS]} {NAMES[n // KIDS]}son" for n in range(MOST_GUESTS)]
    party = server.api.party(names)
    game = party.start(game="mana", factions=4, kids=party.ids(KIDS))
    table = Table(server, game)
    keys = [*game.keys["tables"].values(), game.keys["board"], party.keys["door"]]
    sockets = [
        table.listener,
        *(open_page(server, key) for key in keys),
        *(open_page(server, HOST_KEY, page) for page in LEFT_OPEN),
    ]
    try:
        for kind, jobs in _jobs(server, party, season).items():
            waits = {name: table.slowest_tap_ms(job) for name, job in jobs.items()}
            worst = max(waits, key=waits.__getitem__)
            which = f", the worst of {len(jobs)} ({worst})" if len(jobs) > 1 else ""
            yield under(LONGEST_WAIT_MS, f"Slowest tap during {kind}{which}", waits[worst], "ms")
        yield none("Sockets dropped", sum(not each.client.connected for each in sockets))
    finally:
        for each in sockets:
            each.client.eio.disconnect()


def _jobs(server: Any, party: Any, season: str) -> dict[str, Jobs]:
    def fetch(page: str) -> None:
        server.api.call("GET", f"/k/{HOST_KEY}/{page}").raise_for_status()

    def change(method: str, path: str, body: object = None) -> Jobs:
        return {path: partial(server.api.ok, method, path, body)}

    pages = [page for each in SCREEN_SETS for role, page in each.pages if role == "host"]
    exports = {name: name for name in ("guests.xlsx", "results.csv", "party.mana")}
    exports["a season's party file"] = f"party.mana?party={season}"
    areas = [f"Area {number}" for number in range(MOST_GUESTS // KIDS + 1)]
    return {
        "a draw": change("POST", f"{party.path}/lineup", {"areas": areas}),
        "a host's page": {page: partial(fetch, page) for page in pages},
        "an export": {name: partial(fetch, file) for name, file in exports.items()},
        "Forget, for a kid": change("DELETE", f"{party.path}/kids/{party.ids()[-1]}"),
        "Forget, for a season's party": change("DELETE", f"/api/parties/{season}"),
    }


def open_page(server: Any, key: str, page: str = "") -> Any:
    html = server.api.call("GET", f"/k/{key}/{page}").text
    told = dict(re.findall(r' data-(place|stamp)="([^"]*)"', html))
    place = {**json.loads(unescape(told["place"])), "device": key[:8], "stamp": told["stamp"]}
    return Listener(server.url, {"key": key, "place": place})
