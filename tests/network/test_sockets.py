import json

import pytest
from flask import Flask, request
from websocket import ABNF, WebSocketBadStatusException

from kiosk.network import limits
from kiosk.network.limits import LARGEST_MESSAGE
from kiosk.network.sockets import open_sockets, send
from tests.network.rig import PATH, PollingPhone, SocketPhone, wait_until


def test_text_goes_there_and_back_unchanged(server, phone_on):
    assert phone_on(server).joins().asks("echo", 'Zoë ♥ "7"') == ['Zoë ♥ "7"']


def test_structs_and_raw_json_are_emitted_as_they_are(server):
    assert SocketPhone(server).joins().asks("typed") == [{"rank": 7}, {"raw": True}]


def test_a_polling_phone_upgrades_and_keeps_its_seat(server):
    polling = PollingPhone(server).joins()
    phone = SocketPhone(server, query=f"&sid={polling.terms['sid']}")
    phone.write("2probe")
    assert phone.read() == "3probe"
    phone.write("5")
    assert phone.read() == "6"
    phone.write('42["mixed"]')
    assert phone.read() == '42["view",1]'
    phone.link.close()
    wait_until(lambda: not server.has(polling))


def test_a_quick_tap_never_overtakes_a_slow_one(server):
    phone = SocketPhone(server).joins()
    phone.write('421["slow",0.05]')
    phone.write('421["slow",0]')
    assert [phone.answer(), phone.answer()] == [0.05, 0]


def test_send_keeps_its_place_among_emits(server, phone_on):
    phone = phone_on(server).joins()
    phone.write('42["mixed"]')
    assert [phone.read() for _ in range(3)] == [f'42["view",{n}]' for n in (1, 2, 3)]


def test_send_reaches_the_test_client_too():
    app = Flask(__name__)
    socketio = open_sockets(app)
    socketio.on_event("look", lambda: send(socketio, request.sid, "view", '{"round":1}'))
    client = socketio.test_client(app)
    client.emit("look")
    assert [got["args"] for got in client.get_received()] == [[{"round": 1}]]


@pytest.mark.parametrize("count", [16, 17, limits.MOST_MESSAGES_PER_POST])
def test_taps_saved_up_offline_all_arrive(server, count):
    phone = PollingPhone(server).joins()
    phone.write("\x1e".join(f'421["echo",{n}]' for n in range(count)))
    assert [phone.answer() for _ in range(count)] == [[n] for n in range(count)]


def test_nothing_is_delayed_or_compressed_and_no_cookie_is_set(server):
    phone = SocketPhone(server, header=["Sec-WebSocket-Extensions: permessage-deflate"]).joins()
    assert phone.asks("nodelay") is True
    assert "sec-websocket-extensions" not in phone.link.getheaders()
    assert server.fetch(PATH + "polling").getheader("Set-Cookie") is None


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://127.0.0.1:1", "null"])
def test_a_page_from_elsewhere_is_refused(server, origin):
    assert server.fetch(PATH + "polling", headers={"Origin": origin}).status == 400
    with pytest.raises(WebSocketBadStatusException):
        SocketPhone(server, origin=origin)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://party.example"},
        {"Origin": "https://fair.example", "Host": "fair.example"},
        {"Origin": "https://fair.example", "X-Forwarded-Host": "fair.example:443"},
    ],
)
def test_our_page_behind_a_proxy_is_let_in(server, headers):
    assert server.fetch(PATH + "polling", headers=headers).status == 200


def test_half_a_handshake_is_refused(server):
    headers = {"Connection": "Upgrade", "Upgrade": "websocket"}
    assert server.fetch(PATH + "websocket", headers=headers).status == 400


def test_a_message_may_reach_the_size_limit_but_not_pass_it(server, phone_on):
    phone = phone_on(server).joins()
    longest = "x" * (LARGEST_MESSAGE - len('421["echo", ""]'))
    assert phone.asks("echo", longest) == [longest]
    phone.write("421" + json.dumps(["echo", longest + "x"]))
    wait_until(lambda: not server.has(phone))


def test_a_huge_message_is_refused_before_it_has_all_come(server):
    phone = SocketPhone(server).joins()
    frame = ABNF.create_frame("4" * LARGEST_MESSAGE * 10, ABNF.OPCODE_TEXT).format()
    phone.link.sock.sendall(frame[: LARGEST_MESSAGE + 100])
    assert phone.read() == ""


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize(
    "payload",
    [nested(30_000), "{oops", '"\\ud800"', "NaN", "9" * 5000],
    ids=lambda payload: f"{payload[:8]}-{len(payload)}",
)
def test_an_unreadable_payload_reaches_the_app_as_none(server, phone_on, payload):
    phone = phone_on(server).joins()
    phone.write(f'421["echo",{payload}]')
    assert phone.answer() == [None]


def test_garbled_packets_are_ignored(server, phone_on):
    phone = phone_on(server).joins()
    for packet in (
        *("4", "4x", "4{}", "4null", "4[1]", "49", "44", "42", "42[]", "42{}", "42[[]]"),
        *("42²", "431", '451-["echo"]', '42["disconnect"]', '42["connect",{"a":1}]'),
        *('42["unknown"]', '42["echo",1,2,3]', "4" + nested(9000), "42" + nested(9000)),
    ):
        phone.write(packet)
    assert phone.asks("echo", 1) == [1]
    assert server.has(phone)


@pytest.mark.parametrize("message", ["", "9", "hello", b"\x00"])
def test_a_websocket_that_speaks_something_else_is_closed(server, message):
    phone = SocketPhone(server).joins()
    phone.link.send(message, ABNF.OPCODE_BINARY if message == b"\x00" else ABNF.OPCODE_TEXT)
    assert phone.read() == ""
    wait_until(lambda: not server.has(phone))


@pytest.mark.parametrize("auth", ['"key"', "[1]", "true"])
def test_auth_that_is_no_object_counts_as_none(server, auth):
    assert server.has(SocketPhone(server).joins(auth))
