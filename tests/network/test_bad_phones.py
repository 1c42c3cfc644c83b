"""Phones that die, stall, dawdle or flood."""

import json

import pytest
from flask import Flask
from websocket import ABNF

from kiosk.network import limits
from kiosk.network.sockets import open_sockets
from tests.network.rig import SocketPhone, wait_until


def test_both_ends_notice_a_dead_link_within_ten_seconds():
    engine = open_sockets(Flask(__name__)).server.eio
    assert engine.ping_interval + engine.ping_timeout + limits.SWEEP_EVERY_SECONDS < 10


def test_a_silent_phone_is_dropped_and_freed(hasty_server, phone_on):
    phone = phone_on(hasty_server).joins()
    with hasty_server.hurried("PONG_WITHIN_SECONDS"):
        wait_until(lambda: not hasty_server.has(phone))
    wait_until(lambda: phone.read_packet() == "")


def test_a_phone_that_is_never_let_in_is_dropped_though_it_answers_pings(hasty_server, phone_on):
    phone = phone_on(hasty_server)
    phone.write('40{"refuse":true}')
    assert phone.read().startswith("44")
    with hasty_server.hurried("CONNECT_WITHIN_SECONDS"):
        wait_until(lambda: not answers_a_ping(phone))


def answers_a_ping(phone):
    try:
        pinged = phone.read_packet() == "2"
        phone.write("3")
    except ConnectionError:
        return False
    return pinged


def test_a_phone_that_stops_reading_is_dropped_and_holds_up_nobody(server, phone_on):
    stalled, table = phone_on(server).joins(), SocketPhone(server).joins()
    assert table.asks("pour", {"to": stalled.sid, "count": 200, "size": 100_000}) == "poured"
    wait_until(lambda: not server.has(stalled))
    assert server.has(table)


def test_a_phone_that_falls_behind_catches_up_in_order(server):
    slow, table = SocketPhone(server).joins(), SocketPhone(server).joins()
    # More than the system's own buffers take, and less than those and the backlog together.
    table.asks("pour", {"to": slow.sid, "count": 42, "size": limits.LARGEST_BACKLOG // 42})
    assert [json.loads(slow.read()[2:])[1][0] for _ in range(42)] == list(range(42))


def test_a_table_is_served_in_the_middle_of_a_flood(server):
    flooder, table = SocketPhone(server).joins(), SocketPhone(server).joins()
    order = {"to": table.sid, "count": 1, "size": 0}
    noise, last = (
        ABNF.create_frame(packet, ABNF.OPCODE_TEXT).format()
        for packet in ('42["echo"]', "42" + json.dumps(["pour", order]))
    )
    flooder.link.sock.sendall(noise * 1000 + last)
    table.write('421["echo","tap"]')
    assert [table.read(), table.read()] == ['431[["tap"]]', '42["view",[0, ""]]']


@pytest.mark.parametrize(
    "start",
    [b"GET /clients HTTP/1.1\r\nX: ", b"POST /echo HTTP/1.1\r\nContent-Length: 99999\r\n\r\n"],
    ids=["head", "body"],
)
def test_a_request_that_trickles_in_for_ever_is_cut_off(server, start):
    def cut_off():
        try:
            connection.sendall(b"x")
        except ConnectionError:
            return True
        return False

    with server.hurried("REQUEST_SECONDS"):
        connection = server.connect()
        connection.sendall(start)
        wait_until(cut_off)


def test_a_connection_that_asks_nothing_is_closed(server):
    with server.hurried("IDLE_SECONDS"):
        assert server.connect().recv(1) == b""
