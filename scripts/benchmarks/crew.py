"""With 52 kids and a whole crew: a tap, a call for help, and a phone that drops."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from queue import SimpleQueue
from statistics import median
from typing import Any

from scripts.benchmarks.figures import Figure, at_most, noted, under
from scripts.benchmarks.stage import FACTIONS, KIDS, PAUSE_MS, full_game, own_page, set_stage
from tests.rig.api import HOST_KEY, MANAS, sensible_move, with_id
from tests.rig.proxy import Proxy
from tests.rig.server import HOST_NAME, PATIENCE_SECONDS
from tests.rig.sockets import Listener

TURNS, TAPS, DROPS = 60, 200, 3
JOBS = [
    *({"role": "table", "seat": faction} for faction in FACTIONS),
    *({"role": "mage", "seat": mana} for mana in MANAS),
    *[{"role": "door"}] * 2,
]


class OpenPage:
    """A page's socket, with no browser to paint it."""

    def __init__(self, server: Any, key: str, page: str = "", url: str = "") -> None:
        html = server.api.call("GET", f"/k/{key}/{page}", key=None).text
        [frame] = re.findall(r'data-frame="(\w+)"', html)
        place = {"page": page, "query": {}, "device": key, "frame": frame}
        self._parts: SimpleQueue[tuple[float, str]] = SimpleQueue()
        self._client = Listener(url or server.url, {"key": key, "place": place}).client
        self._client.on("parts", lambda sent: self._parts.put((time.perf_counter(), str(sent))))

    def ms_until(self, words: str, act: Callable[[], object]) -> float:
        """From the start of `act` until a redrawn part holds these words."""
        time.sleep(PAUSE_MS / 1000)
        began = time.perf_counter()
        act()
        while True:
            at, parts = self._parts.get(timeout=PATIENCE_SECONDS)
            if at > began and words in parts:
                return (at - began) * 1000

    def close(self) -> None:
        self._client.eio.disconnect()


def whole_crew() -> Iterator[Figure]:
    with set_stage() as stage:
        server = stage.server("crew")
        api, party = server.api, server.api.party(KIDS)
        plan = full_game(party)
        joined = (api.ok("POST", f"{party.path}/crew", {"name": "Sam", "job": job}) for job in JOBS)
        *stations, door, other_door = (volunteer["key"] for volunteer in joined)
        plan["seats"][: len(stations)] = map(own_page, stations)
        load = stage.load()
        load.order("join", crowd="crew", url=server.url, games=[plan], pages=True)
        stage.keep(closing(OpenPage(server, door)))
        host = stage.keep(closing(OpenPage(server, HOST_KEY, "play")))
        board = stage.keep(closing(OpenPage(server, plan["seats"][len(stations)]["key"])))

        taps, calls = _turn_about(api, party, f"/api/games/{plan['id']}", stations, board, host)
        yield noted("A tap, to the board, median", median(taps), "ms")
        yield noted("A call for help, to the host, median", median(calls), "ms")
        yield at_most(1, "A call for help against a tap", median(calls) / median(taps))
        load.play("crew", TAPS // 4, PAUSE_MS)
        yield under(
            25, "A tap, to its last screen, median", load.play("crew", TAPS, PAUSE_MS).median, "ms"
        )
        slowest = max(_drop(server, other_door, host, n / DROPS) for n in range(DROPS))
        yield under(10, f"A dropped phone shows, slowest of {DROPS}", slowest / 1000, "s")


def _turn_about(
    api: Any, party: Any, game: str, stations: list[str], board: OpenPage, host: OpenPage
) -> tuple[list[float], list[float]]:
    """Both go by HTTP. Each tap plays a card, and is undone, so that the game never ends."""

    def send(move: dict[str, object]) -> Any:
        return api.ok("POST", f"{game}/commands", with_id(move), key=stations[0])

    def call(needs: str | None) -> None:
        api.ok("POST", f"{party.path}/help", {"needs": needs}, key=stations[-1])

    view = api.ok("GET", game, key=stations[0])
    while not view["tables"][FACTIONS[0]]["called"]:
        view = send(sensible_move(view))
    taps, calls = [], []
    for _ in range(TURNS):
        taps.append(
            board.ms_until("board-call", lambda: send({"type": "discard", "table": FACTIONS[0]}))
        )
        send({"type": "undo", "table": FACTIONS[0]})
        calls.append(host.ms_until("Out of cones", lambda: call("cones")))
        call(None)
    return taps, calls


def _drop(server: Any, key: str, host: OpenPage, seconds_connected: float) -> float:
    """The Wi-Fi goes silent with no hang-up. Just after a ping is the worst moment for it."""
    with closing(Proxy(server)) as wifi:
        phone = OpenPage(server, key, url=wifi.url.replace(HOST_NAME, "127.0.0.1"))
        time.sleep(seconds_connected)
        found = host.ms_until("Offline", lambda: wifi.swallow("up", "down"))
    phone.close()
    return found
