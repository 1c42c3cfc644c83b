"""What a check-in costs the server at a fair, with the pages open that it must redraw."""

from collections.abc import Callable, Iterator, Sequence

import psutil
from playwright.sync_api import sync_playwright

from scripts.benchmarks.fair import GUESTS, fair
from scripts.benchmarks.figures import Figure, noted, under
from scripts.benchmarks.stage import set_stage
from tests.rig.api import HOST_KEY
from tests.rig.browser import PHONE, Room, launch

PLAYING, CHECK_INS = 20, 100


def costs() -> Iterator[Figure]:
    with set_stage() as stage, sync_playwright() as playwright:
        server = stage.server("server")
        api, party = server.api, fair(server.api)
        door, kids = party.keys["door"], party.ids(PLAYING, PLAYING + CHECK_INS)
        for kid in party.ids(PLAYING):
            party.change(kid, presence="here")
        party.game(factions=4).do("deal")
        room = Room(launch(playwright))
        pages = [room.open(server.page_of(door), PHONE) for _ in range(2)]
        pages.append(room.open(server.page_of(HOST_KEY, "guests")))

        tap = {"presence": "here", "was": "expected", "seconds_ago": 0}

        def check_in(kid: str) -> None:
            api.ok("PATCH", f"{party.path}/kids/{kid}", tap, key=door)
            # Check-ins in a burst would share one redraw.
            for page in pages:
                page.wait_for_selector(f"#kid-{kid}.crowd-here", state="attached")

        def card(kid: str) -> None:
            api.ok("GET", f"{party.path}/kids/{kid}/card?just_in", key=door)

        process = psutil.Process(server.process.pid)
        work = _each_ms(process, check_in, kids)
        card_work = _each_ms(process, card, kids)
    yield under(20, f"The server's CPU for a check-in among {GUESTS} guests", work, "ms")
    yield noted("The server's CPU for the kid's card, with its pass", card_work, "ms")


def _each_ms(server: psutil.Process, ask: Callable[[str], None], kids: Sequence[str]) -> float:
    before = sum(server.cpu_times()[:2])
    for kid in kids:
        ask(kid)
    return 1000 * (sum(server.cpu_times()[:2]) - before) / len(kids)
