"""Serves the app until the host stops it."""

import gc
import signal
import socket
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent
import gevent.socket
from gevent.event import Event
from gevent.pool import Pool
from gevent.pywsgi import WSGIHandler, WSGIServer
from gevent.ssl import SSLContext, SSLError

from kiosk.network import limits
from kiosk.network.fair_share import FairShare
from kiosk.network.redaction import redacted_logs
from kiosk.network.websocket import hang_up

Listeners = dict[gevent.socket.socket, SSLContext | None]

SPARE_FILES = 100  # so that a crowd never keeps the data file or a template from opening
LAST_WORDS_SECONDS = 1.0
# While a thread renders a long page, a tap waits this long after each of its writes.
THREADS_TURN_SECONDS = 0.0005
FULL_BODY = (
    b'{"error":{"code":"too_many_connections",'
    b'"message":"Too many devices are connected. Try again in a moment."}}'
)
FULL = (
    b"HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nRetry-After: 5\r\n"
    b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (len(FULL_BODY), FULL_BODY)
)


def serve(app: WSGIApplication, listeners: Listeners) -> None:
    """Blocks until Ctrl-C or SIGTERM. A listener with a context speaks https."""
    connections = Connections(room=_make_room())
    servers = [Server(listener, app, tls, connections) for listener, tls in listeners.items()]
    gc.freeze()  # or a tap would now and then wait while all the imported code is swept
    sys.setswitchinterval(THREADS_TURN_SECONDS)
    stopped = Event()
    # Handled by the loop, a signal cannot break into the middle of a tap.
    signals = [gevent.signal_handler(s, stopped.set) for s in (signal.SIGINT, signal.SIGTERM)]
    with redacted_logs():
        try:
            for server in servers:
                server.start()
            stopped.wait()
        finally:
            for server in servers:
                server.close()
            connections.finish()
            for handler in signals:
                handler.cancel()


class Requests(WSGIHandler):
    """The requests of one connection, each with a deadline."""

    def handle(self) -> None:
        self._share = FairShare()
        self._deadline: Any = None
        try:
            super().handle()
        finally:
            self._end_deadline()

    def read_requestline(self) -> str:
        self._share.take()
        self._restart_deadline(limits.IDLE_SECONDS)
        return super().read_requestline()

    def read_request(self, raw_requestline: str) -> Any:
        self._restart_deadline(limits.REQUEST_SECONDS)
        try:
            super().read_request(raw_requestline)
        except Exception:  # gevent would print the request, key and all
            return False
        has_body = self.content_length or "Transfer-Encoding" in self.headers
        if self.headers.get("Upgrade", "").lower() == "websocket" and not has_body:
            self._end_deadline()  # pings watch over it from here on
            self.close_connection = True
        return True

    def get_environ(self) -> WSGIEnvironment:
        environ = super().get_environ()
        if "HTTP_TRANSFER_ENCODING" not in environ:
            # Flask then minds the length itself, and takes a body cut short for a bad request.
            del environ["wsgi.input_terminated"]
        return environ

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        # Phones walk out of range all the time.
        if isinstance(v, ConnectionError | TimeoutError | SSLError):
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)

    def log_request(self) -> None:
        """Keeps no access log: the paths are keys."""

    def _restart_deadline(self, seconds: float) -> None:
        # A new timer, since one that is stopped and started again has only its rest to run.
        self._end_deadline()
        self._deadline = gevent.get_hub().loop.timer(seconds)
        self._deadline.start(hang_up, self.socket, update=True)

    def _end_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.stop()
            self._deadline.close()
            self._deadline = None


class Connections:
    """Those that are open, on both ports."""

    def __init__(self, room: int) -> None:
        self.greenlets = Pool()
        self._room = room
        self._open: set[gevent.socket.socket] = set()
        self._per_address: Counter[str] = Counter()

    def has_room_for(self, address: str) -> bool:
        is_modest = self._per_address[address] < limits.MOST_CONNECTIONS_PER_ADDRESS
        return is_modest and len(self._open) < self._room

    @contextmanager
    def counting(self, connection: gevent.socket.socket, address: str) -> Iterator[None]:
        self._open.add(connection)
        self._per_address[address] += 1
        try:
            yield
        finally:
            self._open.remove(connection)
            self._per_address[address] -= 1
            if not self._per_address[address]:
                del self._per_address[address]

    def finish(self) -> None:
        """Gives a tap that is being saved a moment to finish."""
        for connection in self._open:
            hang_up(connection, socket.SHUT_RD)
        self.greenlets.join(timeout=LAST_WORDS_SECONDS)
        for connection in self._open:
            hang_up(connection)


class Server(WSGIServer):
    handler_class = Requests

    def __init__(
        self,
        listener: gevent.socket.socket,
        app: WSGIApplication,
        tls: SSLContext | None,
        connections: Connections,
    ) -> None:
        environ = {
            # Without a name, gevent looks one up, which hangs where there is no internet.
            "SERVER_NAME": listener.getsockname()[0],
            "wsgi.errors": sys.stderr,
            "wsgi.url_scheme": "https" if tls else "http",
        }
        pool = connections.greenlets
        super().__init__(listener, app, spawn=pool, log=None, error_log=None, environ=environ)
        self._tls = tls
        self._connections = connections

    def handle(self, sock: gevent.socket.socket, address: Any) -> None:
        if not self._connections.has_room_for(address[0]):
            _refuse(sock)
            return
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            sock.settimeout(limits.IDLE_SECONDS)
            if self._tls:
                # The first read shakes hands, and so does it under the request's deadline.
                sock = self._tls.wrap_socket(sock, server_side=True, do_handshake_on_connect=False)
            with sock, self._connections.counting(sock, address[0]):
                super().handle(sock, address)


def _refuse(connection: gevent.socket.socket) -> None:
    with suppress(OSError):
        connection.settimeout(0)
        connection.send(FULL)
        connection.recv(16384)  # closing on an unread request would wipe out the answer


def _make_room() -> int:
    """Raises the limit on open files, 256 on macOS. Returns how many connections then fit."""
    if sys.platform == "win32":
        return limits.MOST_CONNECTIONS
    import resource

    wanted = limits.MOST_CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files, ceiling = (
        wanted if limit == resource.RLIM_INFINITY else min(limit, wanted) for limit in (soft, hard)
    )
    if files < ceiling:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, hard))
            files = ceiling
    return files - SPARE_FILES
