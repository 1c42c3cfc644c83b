"""Serves a venue: finds its port and address, greets the host, and does the chores."""

from collections.abc import Callable
from contextlib import suppress

from kiosk.app import create_app
from kiosk.background import Timer
from kiosk.network.addresses import Reach
from kiosk.network.awake import StayAwake
from kiosk.network.listener import listen
from kiosk.network.proxy import behind, read_proxy
from kiosk.network.server import serve
from kiosk.party.venue import Venue
from kiosk.refusals import Unsaved
from kiosk.serving.chores import LOOK_AROUND_SECONDS, Chores
from kiosk.serving.greeting import greet
from kiosk.side_games.bots import Bots
from kiosk.web.kiosk import Kiosk


def serve_venue(
    venue: Venue,
    prepare: Callable[[Kiosk], str],
    announce: Callable[[str], None],
    *,
    host: str,
    port: int | None,
    public_url: str | None,
    no_browser: bool,
    trusted_proxy: str | None = None,
) -> None:
    """Blocks until stopped. `prepare` may set the scene, and names the host's first page."""
    proxy = None if trusted_proxy is None else read_proxy(trusted_proxy)
    remembered = venue.storage.recall("port")
    listener = listen(host, port, int(remembered) if remembered else None)
    port_taken = listener.getsockname()[1]
    if port is None:
        with suppress(Unsaved):
            venue.storage.remember("port", str(port_taken))
    chosen = venue.storage.recall("address") or None
    reach = Reach(host, port_taken, public_url=public_url, chosen=chosen)
    app = create_app(venue, reach)
    kiosk: Kiosk = app.extensions["kiosk"]
    Bots(venue)
    page = prepare(kiosk)
    announce(reach.local_url)
    greet(kiosk, page, browser=not no_browser)
    chores = Timer(LOOK_AROUND_SECONDS, Chores(kiosk, StayAwake().set).look_around)
    try:
        serve(behind(proxy, app) if proxy else app, listener)
    finally:
        chores.cancel()
