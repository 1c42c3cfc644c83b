"""A venue's Wi-Fi: a loopback proxy that delays, swallows and cuts."""

import socket
import threading
import time
from contextlib import suppress

from tests.rig.server import HOST_NAME


class Link:
    """One connection. What it swallows is lost for good, though both ends stay open."""

    def __init__(self, device, laptop):
        self.ends = (device, laptop)
        self.swallows = set()
        self.is_websocket = False

    def cut(self):
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Proxy:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._links = []
        self._swallowing = set()
        self._down = False
        self.delay_seconds = 0
        self.refuses_websockets = False
        self.websockets_swallow = set()  # directions, from the handshake on
        self.url = f"http://{HOST_NAME}:{self._listener.getsockname()[1]}"
        _in_background(self._accept)

    def swallow(self, *directions, new_links_too=True, only_websockets=False):
        """The directions are "up", to the laptop, and "down", to the device."""
        if new_links_too:
            self._swallowing = set(directions)
        for link in self._links:
            if link.is_websocket or not only_websockets:
                link.swallows.update(directions)

    def go_down(self):
        self._down = True
        self._cut_all()

    def come_back(self):
        self._cut_all()
        self._down, self._swallowing = False, set()

    def mend(self):
        """New connections work, and those that were swallowed stay silent."""
        self._swallowing = set()

    def close(self):
        self.go_down()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _cut_all(self):
        links, self._links = self._links, []
        for link in links:
            link.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                _in_background(self._relay, device)

    def _relay(self, device):
        with device, suppress(OSError), socket.create_connection(self._target) as laptop:
            link = Link(device, laptop)
            link.swallows.update(self._swallowing)
            self._links.append(link)
            if not self._down:
                _in_background(self._pump, link, laptop, device, "down")
                self._pump(link, device, laptop, "up")

    def _pump(self, link, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                link.is_websocket |= b"transport=websocket" in data
                if self.refuses_websockets and link.is_websocket:
                    break
                if link.is_websocket:
                    link.swallows.update(self.websockets_swallow)
                time.sleep(self.delay_seconds)
                if direction not in link.swallows:
                    sink.sendall(data)
        if not link.swallows:
            link.cut()
        while link in self._links and link.swallows:  # a hang-up is swallowed too
            time.sleep(0.05)


def _in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()
