"""Two hosts, joined by one cable that leads nowhere else, and a record of what crosses it."""

import ctypes
import os
import socket
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.rig import browser as browsers
from tests.rig.server import Server

LAPTOP, PHONE = (f"mana-{host}-{os.getpid()}" for host in ("laptop", "phone"))
ADDRESSES = {LAPTOP: "192.168.77.1", PHONE: "192.168.77.2"}
EVERY_PROTOCOL = socket.htons(3)


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


@contextmanager
def on(host):
    """Sockets and processes that are made inside stay on that host."""

    def enter(namespace):
        if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
            raise OSError(ctypes.get_errno(), "setns failed")

    with Path("/proc/thread-self/ns/net").open() as own, Path("/run/netns", host).open() as other:
        enter(other)
        try:
            yield
        finally:
            enter(own)


@pytest.fixture(scope="session")
def _wifi():
    with ExitStack() as stack:
        for host in ADDRESSES:
            ip(f"netns add {host}")
            stack.callback(ip, f"netns delete {host}")
        ip(f"-n {LAPTOP} link add wlan0 type veth peer name wlan0 netns {PHONE}")
        for host, address in ADDRESSES.items():
            ip(f"-n {host} address add {address}/24 dev wlan0")
            ip(f"-n {host} link set wlan0 up")
            ip(f"-n {host} link set lo up")
        yield


class LaptopsServer(Server):
    """Started as a host would: on every address that it has, and with no port named for https."""

    def __init__(self, folder):
        super().__init__(folder)
        self.public_url = f"http://{ADDRESSES[LAPTOP]}:{self.port}"
        self.secure_url = f"https://{ADDRESSES[LAPTOP]}:7877"
        self.arguments = ["--no-browser", "--data", str(self.data), "--port", str(self.port)]

    def start(self):
        with on(LAPTOP):
            return super().start()

    def _request(self, method, path, **options):
        with on(LAPTOP):
            return super()._request(method, path, **options)


@pytest.fixture
def server(_wifi, tmp_path):
    server = LaptopsServer(tmp_path).start()
    yield server
    server.stop()
    assert "Traceback" not in server.output


@pytest.fixture(scope="session")
def browser(_wifi):
    """The phone's."""
    flags = [flag for flag in browsers.FLAGS if "host-resolver" not in flag]
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        patch.setattr(browsers, "FLAGS", flags)
        with on(PHONE):
            playwright = stack.enter_context(sync_playwright())
        yield browsers.launch(playwright)


@pytest.fixture
def on_the_air(_wifi):
    """Every byte that crosses between the two, as whoever knows the Wi-Fi's password hears it."""
    heard, done = bytearray(), threading.Event()
    with on(PHONE):
        tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, EVERY_PROTOCOL)
    tap.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8_000_000)
    tap.settimeout(0.05)

    def listen():
        while not done.is_set():
            with suppress(TimeoutError):
                heard.extend(tap.recv(200_000))

    listener = threading.Thread(target=listen)
    listener.start()
    yield heard
    done.set()
    listener.join()
    tap.close()
