"""How long a tap waits while the host works on a party of 500 guests."""

import json
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from html import unescape
from typing import Any

from kiosk.app import SCREEN_SETS
from scripts.benchmarks.fair import GUESTS, fair
from scripts.benchmarks.figures import Figure, none, under
from scripts.benchmarks.stage import KIDS, set_stage
from tests.rig.api import HOST_KEY, sensible_move
from tests.rig.sockets import Listener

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
        yield from _work(stage.server("server"))


def _work(server: Any) -> Iterator[Figure]:
    other = server.api.party(KIDS)
    party = fair(server.api)
    for kid in party.ids():
        party.change(kid, presence="here")
    server.api.ok("PATCH", party.path, {"safe_pick_up": False})  # or Forget would be refused
    game = party.start(game="mana", factions=4, kids=party.ids(KIDS))
    table = Table(server, game)
    keys = [*game.keys["tables"].values(), game.keys["board"], party.keys["door"]]
    sockets = [
        table.listener,
        *(open_page(server, key) for key in keys),
        *(open_page(server, HOST_KEY, page) for page in LEFT_OPEN),
    ]
    try:
        for kind, jobs in _jobs(server, party, other).items():
            waits = {name: table.slowest_tap_ms(job) for name, job in jobs.items()}
            worst = max(waits, key=waits.__getitem__)
            which = f", the worst of {len(jobs)} ({worst})" if len(jobs) > 1 else ""
            yield under(LONGEST_WAIT_MS, f"Slowest tap during {kind}{which}", waits[worst], "ms")
        yield none("Sockets dropped", sum(not each.client.connected for each in sockets))
    finally:
        for each in sockets:
            each.client.eio.disconnect()


def _jobs(server: Any, party: Any, other: Any) -> dict[str, Jobs]:
    def fetch(page: str) -> None:
        got = server.api.call("GET", f"/k/{HOST_KEY}/{page}")
        if got.status_code != 403:  # the pages for kids to play on first ask for a PIN
            got.raise_for_status()

    def change(method: str, path: str, body: object = None) -> Jobs:
        return {path: partial(server.api.ok, method, path, body)}

    pages = [page for each in SCREEN_SETS for role, page in each.pages if role == "host"]
    exports = ("guests.xlsx", "results.xlsx", "party.mana")
    areas = [f"Area {number}" for number in range(GUESTS // KIDS + 1)]
    return {
        "a draw": change("POST", f"{party.path}/lineup", {"areas": areas}),
        "a host's page": {page: partial(fetch, page) for page in pages},
        "an export": {file: partial(fetch, file) for file in exports},
        "Forget, for a kid": change("DELETE", f"{party.path}/kids/{party.ids()[-1]}"),
        "Forget, for another party": change("DELETE", other.path),
    }


def open_page(server: Any, key: str, page: str = "") -> Any:
    html = server.api.call("GET", f"/k/{key}/{page}").text
    told = dict(re.findall(r' data-(place|frame)="([^"]*)"', html))
    place = {**json.loads(unescape(told["place"])), "device": key[:8], "frame": told["frame"]}
    return Listener(server.url, {"key": key, "place": place})
