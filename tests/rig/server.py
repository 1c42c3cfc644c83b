"""The product as a real process, on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

from tests.rig.api import HOST_KEY, Api
from tests.rig.processes import kill, terminate

ROOT = Path(__file__).parents[2]
# Not localhost, which browsers trust more than they trust a party's address.
HOST_NAME = "party.test"
PATIENCE_SECONDS = 30


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition):
    """Waits until `condition()` is truthy, and returns it."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return found


class Server:
    """`url` is for programs. `public_url` is the one in QR codes, for the tests' browser."""

    def __init__(self, folder, *, command="serve", program=(sys.executable, "-m", "kiosk")):
        folder.mkdir(parents=True, exist_ok=True)
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = f"http://{HOST_NAME}:{self.port}"
        self.tls_port = next(port for port in iter(free_port, None) if port != self.port)
        self.secure_url = f"https://{HOST_NAME}:{self.tls_port}"
        self.program = program
        self.arguments = [command, "--no-browser", "--host", "127.0.0.1"]
        self.arguments += ["--data", str(self.data), "--port", str(self.port)]
        self.arguments += ["--public-url", self.public_url, "--tls-port", str(self.tls_port)]
        self.process = None
        self._log = folder / "output.txt"
        self._session = requests.Session()
        self._session.trust_env = False
        self.api = Api(self._request)

    def start(self):
        with self._log.open("ab") as log:
            environment = {**os.environ, "MANA_HOST_KEY": HOST_KEY}
            self.process = subprocess.Popen(
                [*self.program, *self.arguments], cwd=ROOT, env=environment, stdout=log, stderr=log
            )
        try:
            eventually(self._is_serving)
        except BaseException:
            self.kill()  # no fixture will, as none was handed this server
            raise
        return self

    def kill(self):
        kill(self.process)

    def stop(self):
        terminate(self.process)
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.kill()
            self._session.close()

    @property
    def output(self):
        return self._log.read_text("utf-8")

    def page_of(self, key, page=""):
        return f"{self.public_url}/k/{key}/{page}".rstrip("/")

    def _is_serving(self):
        assert self.process.poll() is None, self.output
        try:
            return self._request("GET", "/healthz").status_code == 200
        except requests.ConnectionError:
            return False

    def _request(self, method, path, **options):
        return self._session.request(method, self.url + path, timeout=PATIENCE_SECONDS, **options)
