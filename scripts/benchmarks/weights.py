"""What a first visit costs over the wire."""

import socket
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from playwright.sync_api import sync_playwright

from scripts.benchmarks.figures import Figure, under
from scripts.benchmarks.stage import KIDS, set_stage
from tests.rig.browser import PHONE, TABLET, Room, launch
from tests.rig.server import HOST_NAME


class Meter:
    """A relay on loopback that counts every byte for the device: headers and socket too."""

    def __init__(self, port: int) -> None:
        self.bytes: list[int] = []
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://{HOST_NAME}:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                laptop = socket.create_connection(("127.0.0.1", self._port))
                for ends in ((device, laptop, []), (laptop, device, self.bytes)):
                    threading.Thread(target=_pump, args=ends, daemon=True).start()


def _pump(source: socket.socket, sink: socket.socket, sizes: list[int]) -> None:
    with sink, suppress(OSError):
        while data := source.recv(65536):
            sizes.append(len(data))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_RDWR)


def first_visits() -> Iterator[Figure]:
    """In the middle of a round, with an empty cache."""
    with set_stage() as stage, sync_playwright() as playwright:
        server, room = stage.server("server"), Room(launch(playwright))
        party = server.api.party(KIDS)
        game = party.game(factions=4)
        game.do("deal")
        game.do("call", table="hearts")
        kid = _kilobytes(room, server, party.kids[0]["key"], PHONE)
        table = _kilobytes(room, server, game.keys["tables"]["hearts"], TABLET)
    yield under(200, "A kid's page, first visit", kid, "KB")
    yield under(400, "A table's page, first visit, without its clips", table, "KB")


def _kilobytes(room: Any, server: Any, key: str, size: tuple[int, int]) -> float:
    with closing(Meter(server.port)) as meter:
        page = room.device(size)
        page.route("**/sounds/**", lambda clip: clip.abort())
        page.goto(f"{meter.url}/k/{key}", wait_until="networkidle")
        page.wait_for_selector('html[data-link="saved"]')
        page.evaluate("document.fonts.ready")
        page.close()
        return sum(meter.bytes) / 1000
