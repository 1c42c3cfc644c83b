"""The server's memory after a whole game with real pages open."""

from collections.abc import Iterator

import psutil

from scripts.benchmarks.figures import Figure, under
from scripts.benchmarks.stage import set_stage

WHOLE_GAME = 10_000  # taps: play stops at the game's end
PAUSE_MS = 2


def resident() -> Iterator[Figure]:
    with set_stage() as stage:
        server, load = stage.server("server"), stage.load()
        load.join("pages", server, 1, pages=True)
        load.play("pages", WHOLE_GAME, PAUSE_MS)
        megabytes = psutil.Process(server.process.pid).memory_info().rss / 1e6
    yield under(100, "One game with 63 pages, played to its end", megabytes, "MB")
