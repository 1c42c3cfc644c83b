"""Finds a port to serve on."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address

import gevent.socket

from kiosk.network.addresses import Address, read_host
from kiosk.network.problems import CannotStart

Listener = gevent.socket.socket

DEFAULT_PORT = 7777
DEFAULT_TLS_PORT = 7877
PORTS_TO_TRY = 50
WAITING_CONNECTIONS = 1024  # after a restart, every screen comes back in the same second


def listen(
    host: str, port: int | None, remembered: int | None, default: int = DEFAULT_PORT
) -> Listener:
    """Listens on `port`. With none named: on the remembered one, the default or the next free."""
    address = read_host(host)
    if port is not None:
        return _listen_on_named(address, port)
    usual = range(default, default + PORTS_TO_TRY)
    for candidate in (remembered, *usual):
        if candidate:
            with suppress(OSError, OverflowError):
                return _open(address, candidate)
    return _listen_on_named(address, 0)


def _listen_on_named(address: Address, port: int) -> Listener:
    if not 0 <= port <= 65535:
        raise CannotStart(f"There is no port {port}, so choose one from 1024 to 65535.")
    try:
        return _open(address, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = f"Port {port} is in use, so close the program that has it or choose another."
        elif error.errno == errno.EACCES:
            advice = f"This computer does not let us use port {port}, so choose another."
        elif error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT, errno.EINVAL):
            advice = f"{address} is not this computer's address, so correct --host or leave it out."
        else:
            advice = f"The network would not open ({error.strerror}), so restart the computer."
        raise CannotStart(advice) from error


def _open(address: Address, port: int) -> Listener:
    if address.is_unspecified and port:
        # macOS and Windows would let us share the port with a program that holds it on loopback
        # alone, and this laptop's browser would then reach that program.
        _open(IPv4Address("127.0.0.1"), port).close()
    listener = gevent.socket.socket(socket.AF_INET if address.version == 4 else socket.AF_INET6)
    try:
        # Gets the same port straight after a crash. Windows does that unasked, and there the
        # option would take a port from a running program.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if address.version == 6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((str(address), port))
        listener.listen(WAITING_CONNECTIONS)
    except BaseException:
        listener.close()
        raise
    return listener
