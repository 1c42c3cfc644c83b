"""A small app on the real server.

Arguments: the port, a folder for a certificate if it is to speak https, and limits as NAME=VALUE.
"""

import json
import socket
import sys
from pathlib import Path

import gevent
import msgspec
from flask import Flask, request

from kiosk.network import limits
from kiosk.network.certificate import tls_context
from kiosk.network.listener import listen
from kiosk.network.server import serve
from kiosk.network.sockets import open_sockets, send


class Card(msgspec.Struct):
    rank: int


def add_routes(app, clients):
    @app.get("/clients")
    def list_clients():
        return list(clients)

    @app.post("/limits")
    def change_limits():
        before = {name: getattr(limits, name) for name in request.get_json(force=True)}
        vars(limits).update(request.get_json(force=True))
        return before

    @app.post("/echo")
    def echo_body():
        return request.get_data()

    @app.get("/k/<key>")
    def fail(key):
        gevent.spawn(int, f"/k/{key}").join()
        raise RuntimeError(f"{request.url} {request.headers['Authorization']}")


def add_doors(socketio, clients):
    @socketio.on("connect")
    def connect(auth):
        if auth and auth.get("refuse"):
            return False
        clients.add(request.sid)
        return True

    @socketio.on("disconnect")
    def disconnect(reason):
        clients.remove(request.sid)


def add_events(socketio):
    socketio.on_event("echo", lambda value=None: [value])
    socketio.on_event("typed", lambda: [Card(7), msgspec.Raw(b'{"raw":true}')])
    socketio.on_event("fail", lambda path: int(path))

    @socketio.on("slow")
    def slow(seconds):
        gevent.sleep(seconds)
        return seconds

    @socketio.on("nodelay")
    def nodelay():
        connection = request.environ["wsgi.input"].raw._sock
        return bool(connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))

    @socketio.on("mixed")
    def mixed():
        send(socketio, request.sid, "view", "1")
        socketio.emit("view", 2, to=request.sid)
        send(socketio, request.sid, "view", "3")
        send(socketio, "nobody", "view", "4")

    @socketio.on("pour")
    def pour(order):
        for number in range(order["count"]):
            send(socketio, order["to"], "view", json.dumps([number, "x" * order["size"]]))
        return "poured"


def main(port, certificates, *changes):
    for change in changes:
        name, value = change.split("=")
        setattr(limits, name, json.loads(value))
    app, clients = Flask(__name__), set()
    socketio = open_sockets(app, public_url="https://party.example")
    add_routes(app, clients)
    add_doors(socketio, clients)
    add_events(socketio)
    listener = listen("127.0.0.1", int(port), None)
    tls = tls_context(Path(certificates), ["127.0.0.1"]) if certificates else None
    gevent.spawn(print, listener.getsockname()[1], flush=True)  # runs once the server does
    serve(app, {listener: tls})
    print("returned")


if __name__ == "__main__":
    main(*sys.argv[1:])
