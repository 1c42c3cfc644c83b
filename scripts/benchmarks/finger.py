"""Finger to repainted table, in Chromium with its processor slowed four times.

The product, the last release and a bare page take turns, so a disturbance hits all alike.
"""

import io
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Locator, sync_playwright

from scripts.benchmarks.figures import Figure, at_most, noted, percentile, under
from scripts.benchmarks.stage import KIDS, Stage, full_game, program, set_stage
from tests.rig.api import HOST_KEY, Game
from tests.rig.browser import TABLET, Room, launch, settled
from tests.rig.proxy import Proxy
from tests.rig.server import ROOT

LAST_RELEASE = "e088672"
SLOWED_TIMES = 4
TAPS = 28  # two rounds
DELAY_MS = 300  # each way
REST_MS = 50  # a page also rests while the others take their turns
TOUCH = {"has_touch": True, "reduced_motion": "no-preference"}
# From the finger's lifting until Undo would take something else back. A timer that is set in a
# frame's callback runs once that frame is painted. The page speaks up by itself, since asking it
# anything meanwhile would take time from the tap.
STOPWATCH = """() => document.addEventListener("pointerup", (finger) => {
    const undo = () => document.getElementById("undo").dataset.command;
    const before = undo();
    const stop = () => setTimeout(() => console.info(performance.now() - finger.timeStamp));
    new MutationObserver((_changes, observer) => {
        if (undo() === before) return;
        observer.disconnect();
        requestAnimationFrame(stop);
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-command"] });
}, true)"""
BARE_PAGE = """<button id="undo" ontouchend="
    this.textContent = this.dataset.command = Math.random()">Tap</button>"""
# A card goes on a pile whenever it can, since that redraws the most.
PILES, OTHERWISE = '[data-move="place"]', '[data-move="call"], [data-move="discard"]'


class Table:
    """A tablet with its animations and stars on, in a game whose other 62 pages are connected."""

    def __init__(self, stage: Stage, room: Any, server: Any, *, delay_ms: int = 0) -> None:
        plan = full_game(server.api.party(KIDS), tie="stars")
        self._game, [own, *others] = Game(server.api, {**plan, "keys": {}}), plan["seats"]
        self._key = own["key"]
        stage.load().order("watch", url=server.url, seats=others)
        wifi = stage.keep(closing(Proxy(server))) if delay_ms else None
        self.page = room.open(
            f"{wifi.url if wifi else server.public_url}/k/{self._key}", TABLET, **TOUCH
        )
        self.page.wait_for_timeout(3000)  # a tablet is set up before the first deal
        if wifi:
            wifi.delay_seconds = delay_ms / 1000
        self.page.evaluate(STOPWATCH)

    def tap(self) -> float:
        if not self._game.moves(self._key, type="discard"):
            self._deal()
        piles = self.page.locator(PILES)
        return _tap((piles if piles.count() else self.page.locator(OTHERWISE)).first)

    def _deal(self) -> None:
        self._game.play(until=lambda view: any(move["type"] == "deal" for move in view["moves"]))
        self._game.do("deal")
        self.page.locator("#first-call").wait_for()
        self.page.wait_for_timeout(2000)  # the kids look at their cards


class OneScreen(Table):
    """A birthday's two factions in one queue, where each tap changes the faction too."""

    def __init__(self, room: Any, server: Any) -> None:
        self._game, self._key = server.api.party(12).game(dragon=12), HOST_KEY
        self.page = room.open(server.page_of(HOST_KEY, "laptop"), TABLET, **TOUCH)
        self.page.evaluate(STOPWATCH)


class BarePage:
    def __init__(self, room: Any) -> None:
        self.page = room.device(TABLET, **TOUCH)
        self.page.set_content(BARE_PAGE)
        self.page.evaluate(STOPWATCH)

    def tap(self) -> float:
        return _tap(self.page.locator("button"))


def table() -> Iterator[Figure]:
    with set_stage() as stage, sync_playwright() as playwright:
        room = Room(launch(playwright))
        old_server = stage.server("release", program=_last_release(stage.folder / "source"))
        pages: dict[str, Table | BarePage] = {
            "The table": Table(stage, room, stage.server("now")),
            f"With {DELAY_MS} ms of delay": Table(
                stage, room, stage.server("far"), delay_ms=DELAY_MS
            ),
            "One screen": OneScreen(room, stage.server("alone")),
            "The last release": Table(stage, room, old_server),
            "A bare page": BarePage(room),
        }
        turns = [[page.tap() for page in pages.values()] for _ in range(TAPS)]
    times = dict(zip(pages, zip(*turns, strict=True), strict=True))
    before = percentile(times["The last release"], 95)
    for index, (name, taps) in enumerate(times.items()):
        p95 = percentile(taps, 95)
        yield noted(f"{name}, median of {TAPS} taps", median(taps), "ms")
        if index < 3:
            yield under(100, f"{name}, p95", p95, "ms")
            yield at_most(0.45, f"{name}, p95 against the last release's", p95 / before)
        else:
            yield noted(f"{name}, p95", p95, "ms")


def _last_release(folder: Path) -> tuple[str, ...]:
    """The command that runs it from the repository's history, with today's libraries."""
    archive = [program("git"), "archive", LAST_RELEASE, "kiosk", "mobile", "static"]
    source = subprocess.run(archive, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(source)) as files:
        files.extractall(folder, filter="data")
    shutil.copytree(ROOT / "static/vendor", folder / "static/vendor")
    # It has no https, so the last option, --tls-port, is left out.
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); del sys.argv[-2:]"
    return sys.executable, "-c", f"{start}; from kiosk.cli import main; main()"


def _tap(button: Locator) -> float:
    """Only the page that is tapped is slowed, since slowing keeps a core busy."""
    page, box = button.page, button.bounding_box()
    assert box
    processor = page.context.new_cdp_session(page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_TIMES})
    with page.expect_console_message(lambda said: said.type == "info") as report:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    processor.detach()
    settled(page)
    page.wait_for_timeout(REST_MS)
    return float(report.value.text)
