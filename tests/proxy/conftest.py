import http.client
import json
import os
import re
import shlex
import socket
import ssl
import subprocess

import pytest

from tests.rig.processes import kill
from tests.rig.server import HOST_NAME, PATIENCE_SECONDS, ROOT, Server, eventually, free_port

# So that Caddy listens on loopback alone, asks nobody for a certificate, and installs none.
ON_LOOPBACK = """
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
"""


def from_the_manual(kind, swaps):
    manual = (ROOT / "docs/hosts/server.md").read_text("utf-8")
    [text] = re.findall(rf"```{kind}\n(.*?)```", manual, re.DOTALL)
    for theirs, ours in swaps.items():
        text = text.replace(theirs, str(ours))
    return text


class Site:
    """The manual's service and Caddyfile, with the name, the ports and the folder of this test."""

    def __init__(self, folder):
        self.port, self.server = free_port(), Server(folder)
        self.url = f"https://{HOST_NAME}:{self.port}"
        swaps = {
            "7777": self.server.port,
            "party.example.org": f"{HOST_NAME}:{self.port}",
            "/var/lib/mana": self.server.data,
        }
        service = from_the_manual("ini", {"\\\n": "", **swaps})
        self.server.arguments = shlex.split(re.search("ExecStart=(.*)", service)[1])[1:]
        self._caddyfile = folder / "Caddyfile"
        self._caddyfile.write_text(
            from_the_manual("caddyfile", swaps).replace("{", "{" + ON_LOOPBACK, 1)
        )
        self._folder = folder
        self.log = folder / "caddy.txt"

    def start_caddy(self):
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._folder))
        with self.log.open("wb") as log:
            command = ["caddy", "run", "--config", self._caddyfile]
            return subprocess.Popen(command, env=os.environ | homes, stdout=log, stderr=log)

    def is_up(self):
        try:
            return self.call("GET", "/healthz")[0] == 200
        except OSError:
            return False

    def call(self, method, path, body=None, *, key=None, device="127.0.0.1", headers=None):
        """The status and the body. The certificate is checked."""
        root = self._folder / "caddy/pki/authorities/local/root.crt"
        tls = ssl.create_default_context(cafile=root)
        plain = socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS, (device, 0))
        with plain, tls.wrap_socket(plain, server_hostname=HOST_NAME) as secure:
            connection = http.client.HTTPConnection(HOST_NAME, self.port)
            connection.sock = secure
            sent = {**(headers or {}), **({"Authorization": f"Bearer {key}"} if key else {})}
            connection.request(method, path, body and json.dumps(body), sent)
            response = connection.getresponse()
            return response.status, response.read()


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    site.server.start()
    caddy = None
    try:
        caddy = site.start_caddy()
        eventually(lambda: caddy.poll() is not None or site.is_up())
        assert caddy.poll() is None, site.log.read_text()
        yield site
    finally:
        if caddy:
            kill(caddy)
        site.server.stop()
