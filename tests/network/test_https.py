"""The real server with the laptop's own certificate, which these clients check."""

import json
import os
import signal
import socket
import ssl
import sys

import pytest

from kiosk.network import limits
from kiosk.network.certificate import FILE_NAME, tls_context
from tests.network.conftest import printing_nothing
from tests.network.rig import SocketPhone, TinyServer, wait_until


@pytest.fixture(scope="module")
def _https_server():
    with TinyServer(https=True, PONG_WITHIN_SECONDS=600, SWEEP_EVERY_SECONDS=0.05) as server:
        yield server


@pytest.fixture
def server(_https_server):
    yield from printing_nothing(_https_server)


def test_polling_works_as_well_as_a_websocket(server, phone_on):
    assert phone_on(server).joins().asks("echo", "Zoë") == ["Zoë"]


def test_a_phone_that_stops_reading_holds_up_nobody(server):
    stalled, table = SocketPhone(server).joins(), SocketPhone(server).joins()
    assert table.asks("pour", {"to": stalled.sid, "count": 200, "size": 100_000}) == "poured"
    wait_until(lambda: not server.has(stalled))


def test_a_phone_that_falls_behind_catches_up_in_order(server):
    slow, table = SocketPhone(server).joins(), SocketPhone(server).joins()
    table.asks("pour", {"to": slow.sid, "count": 42, "size": limits.LARGEST_BACKLOG // 42})
    assert [json.loads(slow.read()[2:])[1][0] for _ in range(42)] == list(range(42))


def test_a_browser_that_distrusts_it_or_speaks_plain_http_leaves_no_line_in_the_console(server):
    address = ("127.0.0.1", server.port)
    with socket.create_connection(address) as wary, pytest.raises(ssl.SSLCertVerificationError):
        ssl.create_default_context().wrap_socket(wary, server_hostname="127.0.0.1")
    with socket.create_connection(address) as plain:
        plain.sendall(b"GET /k/secret HTTP/1.1\r\n\r\n")
        assert server.fetch("/clients").status == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot signal one process")
def test_the_last_answer_before_a_stop_is_encrypted_too():
    with TinyServer(https=True) as server:
        phone = SocketPhone(server).joins()
        phone.write('42["mixed"]')
        phone.write('421["slow",0.2]')
        assert [phone.read() for _ in range(3)][-1] == '42["view",3]'
        server.process.send_signal(signal.SIGTERM)
        assert phone.answer() == 0.2
        assert (server.process.wait(20), server.log) == (0, "")


def test_the_certificate_is_kept_until_it_is_old_or_damaged(tmp_path):
    file = tmp_path / FILE_NAME

    def at_a_start(address):
        tls_context(tmp_path, [address])
        return file.read_bytes()

    first = at_a_start("192.168.1.5")
    assert at_a_start("10.0.0.7") == first
    os.utime(file, (0, 0))
    assert at_a_start("192.168.1.5") != first
    file.write_bytes(first[:100])
    assert b"PRIVATE KEY" in at_a_start("192.168.1.5")
