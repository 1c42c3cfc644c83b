"""Serves a venue: finds its port and address, greets the host, and does the chores."""

from collections.abc import Callable
from contextlib import suppress

from kiosk.app import create_app
from kiosk.background import Timer
from kiosk.network.addresses import LOOPBACK, Reach, read_public_url
from kiosk.network.awake import StayAwake
from kiosk.network.certificate import tls_context
from kiosk.network.listener import DEFAULT_PORT, DEFAULT_TLS_PORT, Listener, listen
from kiosk.network.problems import cannot_save_in
from kiosk.network.proxy import behind, read_proxy
from kiosk.network.server import Listeners, serve
from kiosk.party.saving.storage import Storage
from kiosk.party.venue import Venue
from kiosk.refusals import Unsaved
from kiosk.serving.chores import LOOK_AROUND_SECONDS, Chores
from kiosk.serving.greeting import greet
from kiosk.serving.links import LinkNote
from kiosk.side_games.bots import Bots
from kiosk.web.kiosk import Kiosk


def serve_venue(
    venue: Venue,
    prepare: Callable[[Kiosk], str],
    announce: Callable[[str], None],
    *,
    host: str,
    port: int | None,
    tls_port: int | None,
    public_url: str | None,
    no_browser: bool,
    trusted_proxy: str | None = None,
) -> None:
    """Blocks until stopped. `prepare` may set the scene, and names the host's first page."""
    proxy = None if trusted_proxy is None else read_proxy(trusted_proxy)
    storage = venue.storage
    has_https_proxy = public_url is not None and read_public_url(public_url).startswith("https:")
    plain = _listen(storage, "port", host, port, DEFAULT_PORT)
    secure = None
    if tls_port is not None or not has_https_proxy:
        secure = _listen(storage, "tls_port", host, tls_port, DEFAULT_TLS_PORT)
    reach = Reach(
        host,
        plain.getsockname()[1],
        tls_port=secure.getsockname()[1] if secure else None,
        public_url=public_url,
        chosen=storage.recall("address") or None,
    )
    listeners: Listeners = {plain: None}
    if secure:
        addresses = sorted({LOOPBACK, *(choice.address for choice in reach.choices)})
        with cannot_save_in(storage.store.folder):
            listeners[secure] = tls_context(storage.store.folder, addresses)
    app = create_app(venue, reach)
    kiosk: Kiosk = app.extensions["kiosk"]
    Bots(venue)
    page = prepare(kiosk)
    announce(reach.local_url)
    venue.publisher.listeners.append(LinkNote(kiosk).update)
    greet(kiosk, page, browser=not no_browser, is_server=has_https_proxy or proxy is not None)
    chores = Timer(LOOK_AROUND_SECONDS, Chores(kiosk, StayAwake().set).look_around)
    try:
        serve(behind(proxy, app, has_https=has_https_proxy) if proxy else app, listeners)
    finally:
        chores.cancel()


def _listen(storage: Storage, memo: str, host: str, port: int | None, default: int) -> Listener:
    """A port that nobody named is remembered, so that printed codes keep working."""
    listener = listen(host, port, int(storage.recall(memo) or 0), default)
    if port is None:
        with suppress(Unsaved):
            storage.remember(memo, str(listener.getsockname()[1]))
    return listener
