"""Sets up Socket.IO for a room full of phones.

Nothing is monkey-patched: all that waits here is gevent's own. Engine.IO has no public way to be
given a WebSocket driver or to drop a stalled client, so this module and `sweep` use entries that
it does not document, and that library is pinned.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast
from urllib.parse import urlsplit
from wsgiref.types import WSGIEnvironment

import msgspec
from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO
from gevent.queue import Queue
from socketio.exceptions import ConnectionRefusedError as Refused

from kiosk.network import limits
from kiosk.network.packets import Garbled, Json, Packet
from kiosk.network.sweep import Sweep
from kiosk.network.websocket import DRIVER, WebSocket

# Engine.IO logs every odd request. Only a failure of the app's own handlers is worth a line.
HANDLER_FAILURES = ("connect handler error", "message handler error", "disconnect handler error")
log = logging.getLogger(__name__)
log.setLevel(logging.ERROR)
log.addFilter(lambda record: record.msg in HANDLER_FAILURES)


def open_sockets(app: Flask, *, public_url: str | None = None) -> SocketIO:
    """`public_url` admits pages served there, through a proxy that hides their host from us."""
    options: dict[str, Any] = {
        "async_mode": "gevent",
        "async_handlers": False,  # or a client's taps could overtake each other
        "ping_interval": limits.PING_EVERY_SECONDS,
        "ping_timeout": limits.PONG_WITHIN_SECONDS,
        "monitor_clients": False,
        "max_http_buffer_size": limits.LARGEST_MESSAGE,
        "http_compression": False,
        "cookie": None,
        "cors_allowed_origins": lambda origin, environ: _is_ours(origin, environ, public_url),
        "cors_credentials": False,
        "serializer": Packet,
        "json": Json,
        "logger": log,
        "engineio_logger": log,
    }
    socketio = SocketIO(app, **options)
    server = server_of(socketio)
    server.eio._async = {**server.eio._async, "websocket": WebSocket}
    server.eio.create_queue = Outbox
    # A polling client posts at once all that it saved up offline.
    Payload.max_decode_packets = limits.MOST_MESSAGES_PER_POST
    _guard(server)
    return socketio


def server_of(socketio: SocketIO) -> Any:
    """The Socket.IO server under Flask-SocketIO, which its type stubs leave out."""
    return cast(Any, socketio).server


def send(socketio: SocketIO, sid: str, event: str, payload_json: str) -> None:
    """Emits an encoded payload to one client, in order with all else that it is sent.

    It never waits or fails, so it is safe in a loop over the viewers. `event` is a plain word.
    """
    server = server_of(socketio)
    link = server.manager.eio_sid_from_sid(sid, "/")
    client, websocket = server.eio.sockets.get(link), server.environ.get(link, {}).get(DRIVER)
    if client and websocket and client.queue.empty():
        # At once, or a table would wait for its card until every other screen had been rendered.
        websocket.send(f'42["{event}",{payload_json}]')
    elif link:
        server.emit(event, msgspec.Raw(payload_json), to=sid)


class RoomSockets:
    """All that the app asks of Socket.IO."""

    def __init__(self, app: Flask, public_url: str | None) -> None:
        self._socketio = open_sockets(app, public_url=public_url)

    def on(self, event: str, handler: Callable[..., object]) -> None:
        server_of(self._socketio).on(event, handler)

    def send(self, sid: str, event: str, payload_json: str) -> None:
        send(self._socketio, sid, event, payload_json)

    def disconnect(self, sid: str) -> None:
        server_of(self._socketio).disconnect(sid)

    def refusal(self, message: str, body: object) -> Exception:
        return cast(Exception, Refused(message, body))


class Outbox(Queue):  # type: ignore[type-arg]
    """The packets that wait for one client."""

    def join(self, timeout: float | None = None) -> bool:
        """Does not wait. Engine.IO would, for ever, when it closes a client that has gone."""
        return True


def _guard(server: Any) -> None:
    """Stands between Engine.IO and Socket.IO."""
    engine, sweep = server.eio, Sweep(server)
    admit: Callable[[str, WSGIEnvironment], None] = engine.handlers["connect"]
    deliver: Callable[[str, str], None] = engine.handlers["message"]

    def on_connect(link: str, environ: WSGIEnvironment) -> bool:
        # A polling client holds no connection between requests, so the server's cap misses it.
        if len(engine.sockets) > limits.MOST_CONNECTIONS:
            return False
        admit(link, environ)
        sweep.start()
        return True

    def on_message(link: str, message: object) -> None:
        if message and isinstance(message, str) and link in server.environ:
            with suppress(Garbled):
                deliver(link, message)

    engine.on("connect", on_connect)
    engine.on("message", on_message)


def _is_ours(origin: str | None, environ: WSGIEnvironment, public_url: str | None) -> bool:
    """Compares hosts and not schemes, since a proxy may speak https to the browser."""
    forwarded = environ.get("HTTP_X_FORWARDED_HOST", "").split(",")[0].strip()
    ours = (environ.get("HTTP_HOST"), forwarded, urlsplit(public_url or "").netloc)
    theirs = _plain_host((origin or "").partition("://")[2])
    return any(host and _plain_host(host) == theirs for host in ours)


def _plain_host(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")
