"""Tap to last screen, turn about with the floor and the peer."""

import sys
from collections.abc import Iterator, Mapping
from statistics import mean

from scripts.benchmarks.figures import Figure, at_most, under
from scripts.benchmarks.stage import PAUSE_MS, Taps, node, set_stage

FLOOR = (sys.executable, "-m", "scripts.benchmarks.floor")
NAMES = {  # the product's JSON comes first in each turn, since the next two repeat its taps
    "json": "Mana-a-Mana, JSON views",
    "floor": "The floor",
    "peer": "boardgame.io in memory",
    "html": "Mana-a-Mana, real pages",
}
TURNS, TAPS_A_TURN = 8, 32


def one_game() -> Iterator[Figure]:
    with set_stage() as stage:
        ours = {name: stage.server(name) for name in ("json", "html")}
        others = {
            "floor": stage.server("floor", program=FLOOR),
            "peer": stage.server("peer", program=node("peer.js")),
        }
        load = stage.load()
        for name, server in ours.items():
            load.join(name, server, 1, pages=name == "html")
        for name, server in others.items():
            load.order("repeat", crowd=name, url=server.url, kind=name, after="json")
        found = load.turn_about(list(NAMES), TURNS, TAPS_A_TURN, PAUSE_MS)
    yield from _compare(found)


def _compare(found: Mapping[str, Taps]) -> Iterator[Figure]:
    for name, taps in found.items():
        what = f"{NAMES[name]}: {len(taps.ms)} taps, each to {mean(taps.screens):.0f} screens"
        yield Figure(what, f"median {taps.median:.2f} ms, p90 {taps.p90:.2f} ms")
    json, html, floor = found["json"], found["html"], found["floor"]
    yield at_most(1.4, "JSON against the floor, median", json.median / floor.median)
    yield at_most(1.8, "JSON against the floor, p90", json.p90 / floor.p90)
    yield at_most(1, "JSON against boardgame.io, median", json.median / found["peer"].median)
    yield at_most(3, "Real pages against the floor, median", html.median / floor.median)
    yield under(25, "Real pages, median", html.median, "ms")
