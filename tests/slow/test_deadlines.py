"""What must outlive the server's deadlines, which only waiting can show."""

import time
from http.client import HTTPConnection

import pytest

from tests.network.rig import SocketPhone, TinyServer


@pytest.fixture(scope="module")
def server():
    """Its deadlines are short, yet longer than a busy machine keeps a test waiting."""
    short = dict.fromkeys(["PONG_WITHIN_SECONDS", "CONNECT_WITHIN_SECONDS", "REQUEST_SECONDS"], 1.5)
    with TinyServer(PING_EVERY_SECONDS=0.25, SWEEP_EVERY_SECONDS=0.05, **short) as server:
        yield server


def test_a_phone_that_answers_pings_outlives_every_deadline(server):
    phone = SocketPhone(server).joins()
    for _ in range(8):
        assert phone.read_packet() == "2"
        phone.write("3")
    assert phone.asks("echo", 1) == [1]


def test_a_proxys_idle_connection_outlives_the_deadline_of_a_request(server):
    connection = HTTPConnection("127.0.0.1", server.port)
    for pause in (0, 2, 0):
        time.sleep(pause)
        connection.request("GET", "/clients")
        assert connection.getresponse().read()
    connection.close()
