"""One client's WebSocket, in the shape that Engine.IO asks of a driver.

Engine.IO's own driver, on simple-websocket, reads ahead without bound and without giving way,
blocks on a client that has stopped reading, always compresses, and takes a second file and a third
greenlet for each client. This one uses the same protocol library, wsproto, directly.
"""

import socket
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from wsgiref.types import StartResponse, WSGIEnvironment

import gevent
import gevent.socket
from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, CloseConnection, Event, Ping, Pong, TextMessage
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import LocalProtocolError, RemoteProtocolError

from kiosk.network import limits
from kiosk.network.fair_share import FairShare

DRIVER = "mana.websocket"  # under which it is found in its request's environment
READ_BYTES = 4096
WRITE_BYTES = 64 * 1024
PACKET_TYPES = tuple("0123456")


class WebSocket:
    """Reads only as fast as messages are handled, and never waits to write."""

    def __init__(self, converse: Callable[["WebSocket"], object], _engine: object) -> None:
        self._converse = converse
        self._protocol = WSConnection(ConnectionType.SERVER)
        self._messages = self._read_messages()
        self._backlog = bytearray()
        self._open = False

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Answers are tuples, because Engine.IO takes a list for packets to send by polling.
        try:
            self._protocol.initiate_upgrade_connection(_handshake_headers(environ), "/")
            welcome = self._protocol.send(AcceptConnection())
        except (RemoteProtocolError, ValueError):
            start_response("400 Bad Request", [("Content-Type", "text/plain")])
            return (b"That is not a WebSocket handshake.",)
        # Engine.IO finds it by this name, and sets the timeout that frees a silent peer.
        self.socket = environ["wsgi.input"].raw._sock
        self._open, environ[DRIVER] = True, self
        try:
            self._write(welcome)
            if "sid=" not in environ.get("QUERY_STRING", "") or self._probe_arrives():
                self._converse(self)
        finally:
            self._hang_up()
            del environ[DRIVER]
            self._messages = iter(())  # the reader refers back to us, which would delay freeing
        return ()

    def wait(self) -> str | None:
        """The next message, or None once the link has ended."""
        try:
            return next(self._messages, None)
        except OSError:
            self._hang_up()
            return None

    def send(self, message: str) -> None:
        self._send_event(TextMessage(message))

    def close(self, code: int = CloseReason.NORMAL_CLOSURE) -> None:
        self._send_event(CloseConnection(code))
        self._hang_up()

    def _probe_arrives(self) -> bool:
        """Engine.IO stops answering a client's polls as soon as it hears of their upgrade.

        So it hears only of one that works: a proxy may pass on a handshake, and never its answer.
        """
        self.socket.settimeout(limits.CONNECT_WITHIN_SECONDS)
        if (probe := self.wait()) is not None:
            self._messages = chain([probe], self._messages)
        return probe is not None

    def _read_messages(self) -> Iterator[str]:
        message, size = "", 0
        for event in self._read_events():
            if isinstance(event, TextMessage):
                message += event.data
                size += len(event.data.encode())
                if size > limits.LARGEST_MESSAGE:
                    self.close(CloseReason.MESSAGE_TOO_BIG)
                elif event.message_finished and message.startswith(PACKET_TYPES):
                    yield message
                    message, size = "", 0
                elif event.message_finished:
                    self.close(CloseReason.UNSUPPORTED_DATA)
            elif isinstance(event, Ping):
                self._send_event(event.response())
            elif isinstance(event, CloseConnection):
                self.close(event.code)
            elif not isinstance(event, Pong):
                self.close(CloseReason.UNSUPPORTED_DATA)
            if not self._open:
                return

    def _read_events(self) -> Iterator[Event]:
        next(self._protocol.events())  # the handshake, already answered
        share = FairShare()
        while self._open and (data := self.socket.recv(READ_BYTES)):
            self._protocol.receive_data(data)
            for event in self._protocol.events():
                share.take()
                yield event

    def _send_event(self, event: Event) -> None:
        if self._open:
            try:
                self._write(self._protocol.send(event))
            except LocalProtocolError:
                self._hang_up()

    def _write(self, data: bytes) -> None:
        if self._backlog:
            self._backlog += data
            if len(self._backlog) > limits.LARGEST_BACKLOG:
                self._hang_up()
            return
        patience = self.socket.gettimeout()
        try:
            self.socket.settimeout(0)  # over https, `send` ignores a timeout of its own
            sent = self.socket.send(data)
        except BlockingIOError:
            sent = 0
        except OSError:
            self._hang_up()
            return
        finally:
            self.socket.settimeout(patience)
        if sent < len(data):
            self._backlog += data[sent:]
            gevent.spawn(self._write_backlog)

    def _write_backlog(self) -> None:
        try:
            while self._backlog:
                sent = self.socket.send(self._backlog[:WRITE_BYTES])
                del self._backlog[:sent]
        except OSError:
            self._hang_up()

    def _hang_up(self) -> None:
        """Wakes the reader, so the app hears of it in the client's own greenlet."""
        if self._open:
            self._open = False
            self._backlog.clear()
            hang_up(self.socket)


def hang_up(connection: gevent.socket.socket, how: int = socket.SHUT_RDWR) -> None:
    with suppress(OSError):
        # An https socket's own `shutdown` drops its encryption, and would send the rest in clear.
        gevent.socket.socket.shutdown(connection, how)


def _handshake_headers(environ: WSGIEnvironment) -> list[tuple[bytes, bytes]]:
    """Leaves out the offer of compression, which would more than double a client's memory."""
    names = ("Host", "Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")
    return [
        (name.encode(), environ.get("HTTP_" + name.upper().replace("-", "_"), "").encode())
        for name in names
    ]
