"""The tiny app as a process, and clients that speak the wire protocol, well or badly."""

import http.client
import json
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import websocket

from tests.rig.processes import kill

PATIENCE_SECONDS = 20
PATH = "/socket.io/?EIO=4&transport="


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


class TinyServer(ExitStack):
    def __init__(self, port=0, before_start=None, https=False, **limits):
        super().__init__()
        folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self._log, certificates = folder / "log", folder if https else ""
        changes = [f"{name}={value}" for name, value in limits.items()]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.network.tiny_app", str(port), certificates, *changes],
                cwd=Path(__file__).parents[2],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                preexec_fn=before_start,
            )
        self.enter_context(self.process)
        self.callback(kill, self.process)
        port = self.process.stdout.readline()
        assert port, self.log
        self.port = int(port)
        self._tls = https and ssl.create_default_context(cafile=folder / "certificate.pem")

    @property
    def log(self):
        return self._log.read_text()

    def connect(self, source="127.0.0.1"):
        return self.enter_context(self._open(source))

    def _open(self, source="127.0.0.1"):
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS, (source, 0))
        return self._tls.wrap_socket(plain, server_hostname="127.0.0.1") if self._tls else plain

    def fetch(self, path, body=None, headers=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as link:
            link.sock = self._open()
            link.request("GET" if body is None else "POST", path, body, headers or {})
            answer = link.getresponse()
            answer.text = answer.read().decode()
            return answer

    @contextmanager
    def hurried(self, limit):
        """Brings a deadline so near that nobody need wait for it."""
        before = self.fetch("/limits", json.dumps({limit: 0.05})).text
        yield

        def is_restored():
            with suppress(OSError, http.client.HTTPException):  # that deadline may catch this too
                return self.fetch("/limits", before).status == 200

        wait_until(is_restored)

    def has(self, phone):
        return phone.sid in json.loads(self.fetch("/clients").text)


class Phone:
    """Answers pings only while it is reading."""

    def joins(self, auth=""):
        self.write("40" + auth)
        self.sid = json.loads(self.read().removeprefix("40"))["sid"]
        return self

    def read(self):
        while (packet := self.read_packet()) == "2":
            self.write("3")
        return packet

    def asks(self, *event):
        self.write("421" + json.dumps(event))
        return self.answer()

    def answer(self):
        return json.loads(self.read().removeprefix("431"))[0]


class SocketPhone(Phone):
    def __init__(self, server, query="", **options):
        url = f"ws://127.0.0.1:{server.port}{PATH}websocket{query}"
        self.link = websocket.create_connection(
            url, PATIENCE_SECONDS, socket=server.connect(), skip_utf8_validation=True, **options
        )
        if not query:
            self.terms = json.loads(self.read_packet()[1:])

    def write(self, packet):
        self.link.send(packet)

    def read_packet(self):
        """Empty once the server has hung up."""
        try:
            return self.link.recv()
        except (websocket.WebSocketConnectionClosedException, ConnectionError, ssl.SSLError):
            return ""


class PollingPhone(Phone):
    def __init__(self, server):
        self._server, self._packets = server, deque()
        self.terms = json.loads(server.fetch(PATH + "polling").text[1:])
        self._path = f"{PATH}polling&sid={self.terms['sid']}"

    def write(self, packet):
        self._server.fetch(self._path, packet.encode())

    def read_packet(self):
        if not self._packets:
            answer = self._server.fetch(self._path)
            self._packets += answer.text.split("\x1e") if answer.status == 200 else [""]
        return self._packets.popleft()
