"""What each cache saves: the same taps on 63 pages, with one cache switched off at a time."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from random import Random
from statistics import median
from timeit import repeat
from typing import Any
from unittest.mock import patch

from msgspec import json

from kiosk.camp.fixtures import _next_round
from kiosk.games.people import HOST, Faces, Viewer
from kiosk.games.rules import View
from kiosk.network.qr import qr_svg
from kiosk.party.colours import PRESETS, look_alikes
from kiosk.party.game import Game
from kiosk.party.referee import take_from
from kiosk.web.frame import frame_hash
from kiosk.web.live.watchers import Page
from kiosk.web.render import macro_cache
from kiosk.web.visit import Visit
from scripts.benchmarks.figures import Figure, noted, published
from scripts.benchmarks.stage import KIDS, full_game, set_stage
from tests.rig.api import sensible_move, with_id
from tests.rig.laptop import Laptop

TAPS = 180
WARMING_UP = 20
WORTH_KEEPING = 0.1  # of a tap


def _view_anew(game: Game, viewer: Viewer, faces: Faces) -> View:
    return game.rules.view(game.state, viewer, faces)


WITHOUT: dict[str, Callable[[], AbstractContextManager[object]]] = {
    "": nullcontext,
    "A game's views": lambda: patch.object(Game, "view", _view_anew),
    "Macros' drawings": lambda: patch.object(macro_cache, "_drawn", macro_cache._drawn.__wrapped__),
}

BESIDE_THE_TAP: dict[str, Callable[[], object]] = {
    "A QR code": lambda: qr_svg.__wrapped__(f"http://192.168.100.100:7777/k/{'k' * 20}"),
    "Colours that look alike": lambda: look_alikes(PRESETS["classic"]),
    "The next day's games of 8 teams": lambda: _next_round.__wrapped__((1,) * 8, ()),
}


class Room:
    """In this process, so a tap's time is the server's own: its flush, views and rendering."""

    def __init__(self, data: Path) -> None:
        data.mkdir()
        self._rng, self.laptop = Random(0), Laptop(data)
        with self._same_cards():
            plan = full_game(self.laptop.api.party(KIDS))
        self._party = self.laptop.venue.party_of_game(plan["id"])
        self._game = self._party.game(plan["id"])
        for number, seat in enumerate(plan["seats"]):
            self._open(str(number), seat)

    def tap_ms(self) -> float:
        move = with_id(sensible_move(json.decode(json.encode(self._party.view(self._game, HOST)))))
        with self._same_cards():
            started = time.perf_counter()
            take_from(self._party, self._game, self.laptop.venue.host_key, move)
            return (time.perf_counter() - started) * 1000

    def close(self) -> None:
        self.laptop.store.close()

    def _open(self, sid: str, seat: dict[str, Any]) -> None:
        kiosk, screens = self.laptop.kiosk, self.laptop.screens
        visit = Visit(kiosk, kiosk.venue.key(seat["key"]), seat["page"], seat["query"])
        stamp = frame_hash(visit, screens.render(visit))
        kiosk.connections.admit(sid, Page(screens, visit, sid, stamp, lambda _event, _json: None))

    def _same_cards(self) -> AbstractContextManager[object]:
        return patch("random._urandom", self._rng.randbytes)


def savings() -> Iterator[Figure]:
    waits: dict[str, list[float]] = {name: [] for name in WITHOUT}
    with set_stage() as stage:
        rooms = {n: stage.keep(closing(Room(stage.folder / f"room {n}"))) for n in WITHOUT}
        for _ in range(TAPS):
            for name, switched_off in WITHOUT.items():
                with switched_off():
                    waits[name].append(rooms[name].tap_ms())
    usual, *slower = (median(each[WARMING_UP:]) for each in waits.values())
    yield published("The server's time for a tap, median", usual, "ms")
    for name, ms in zip(list(WITHOUT)[1:], slower, strict=True):
        saved = ms / usual - 1
        target = f"at least {WORTH_KEEPING:.0%}"
        yield Figure(f"{name}: longer without it", f"{saved:.0%}", target, saved >= WORTH_KEEPING)
    for name, work in BESIDE_THE_TAP.items():
        ms = min(repeat(work, number=1, repeat=3)) * 1000
        figure = noted(f"{name}: saved at each use", ms, "ms")
        yield figure._replace(target="a tenth of a tap", met=ms >= usual * WORTH_KEEPING)
