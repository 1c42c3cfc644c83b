"""The floor: a bare Flask-SocketIO server with the product's server, sockets and SQLite settings.

For each tap it makes one flushed insert on the writing thread, and sends one fixed view of 1.5 KB
to 21 of the game's 63 sockets. It has no keys, rules or views of its own.
"""

import json
import sqlite3
from pathlib import Path
from typing import Any

import click
from flask import Flask, request
from flask_socketio import join_room
from gevent.threadpool import ThreadPool

from kiosk.network.listener import listen
from kiosk.network.server import serve
from kiosk.network.sockets import open_sockets
from kiosk.store.store import DURABLE

TOLD = 21
VIEW = {
    f"kid-{number:02}": {"name": "Ximena", "faction": "hearts", "card": 7, "cones": ["fire"]}
    for number in range(20)
}


@click.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
@click.option("--data", type=Path, required=True)
@click.option("--port", type=int, required=True)
def main(data: Path, port: int) -> None:
    app = Flask(__name__)
    app.add_url_rule("/healthz", "healthz", lambda: "ok")
    socketio: Any = open_sockets(app, public_url=None)
    file, writing = _open(data), ThreadPool(1)
    game_of: dict[str, str] = {}

    def connect(auth: dict[str, Any]) -> None:
        sid = request.sid  # type: ignore[attr-defined]
        game_of[sid] = auth["game"]
        if auth["seat"] < TOLD:
            join_room(auth["game"])

    def tap(command: object) -> object:
        writing.apply(file.execute, ("INSERT INTO taps VALUES (?)", [json.dumps(command)]))
        socketio.emit("view", VIEW, to=game_of[request.sid])  # type: ignore[attr-defined]
        return {"ok": True}

    socketio.on_event("connect", connect)
    socketio.on_event("command", tap)
    serve(app, {listen("127.0.0.1", port, None): None})


def _open(data: Path) -> sqlite3.Connection:
    data.mkdir()
    file = sqlite3.connect(data / "floor.sqlite", isolation_level=None, check_same_thread=False)
    for setting in DURABLE:
        file.execute(f"PRAGMA {setting}")
    file.execute("CREATE TABLE taps (command TEXT)")
    return file


if __name__ == "__main__":
    main()
