"""The product, started inside a browser. web/shell/worker.js hands it requests and packets."""

from collections.abc import Callable
from pathlib import Path

import msgspec
from flask import Response, g, redirect, request
from jinja2 import FileSystemBytecodeCache
from werkzeug.test import Client
from werkzeug.wrappers import Response as Redirect

from kiosk.app import create_app
from kiosk.background import Timer
from kiosk.network.addresses import LOOPBACK, Reach
from kiosk.party.venue import Venue
from kiosk.serving.chores import LOOK_AROUND_SECONDS, Chores
from kiosk.side_games.bots import Bots
from kiosk.store.checking import check
from kiosk.store.store import Store
from kiosk.web.http.guards import needs_no_key
from kiosk.web.kiosk import Kiosk, kiosk, path_of
from kiosk.web.render.routes import ROOT
from pocket.ports import Ports
from pocket.screens import ONE_DEVICE_SETS

COMPILED_TEMPLATES = Path(__file__).with_name("compiled")


class Asked(msgspec.Struct):
    method: str
    path: str  # with its query
    headers: dict[str, str]


class Device:
    def __init__(self, data: str, post: Callable[[str, str], None]) -> None:
        venue = Venue(Store(check(Path(data))))
        self.ports = Ports(post)
        app = create_app(venue, Reach(LOOPBACK, 80, adapters=list), self.ports, ONE_DEVICE_SETS)
        app.add_url_rule("/host/<path:page>", view_func=to_the_host)
        app.add_url_rule("/host", view_func=to_the_host)
        app.after_request(_tie_to_the_shell)
        self.kiosk: Kiosk = app.extensions["kiosk"]
        if COMPILED_TEMPLATES.is_dir():
            self.kiosk.templates.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        self._client = Client(app)  # it keeps the cookies too, which a service worker may not set

    def keep_house(self, keep_awake: Callable[[bool], None]) -> None:
        Bots(self.kiosk.venue)
        Timer(LOOK_AROUND_SECONDS, Chores(self.kiosk, keep_awake).look_around)

    def answer(self, asked_json: str, body: bytes) -> tuple[int, list[tuple[str, str]], bytes]:
        asked = msgspec.json.decode(asked_json, type=Asked)
        # Files and the API are asked for from the site's root too. They never leave the device.
        path = asked.path[len(ROOT) :] if asked.path.startswith(f"{ROOT}/") else asked.path
        with self._client.open(
            path,
            base_url=f"http://localhost{ROOT}",
            method=asked.method,
            headers=asked.headers,
            data=bytes(body),
            environ_base={"REMOTE_ADDR": LOOPBACK},
        ) as response:
            return response.status_code, response.headers.to_wsgi_list(), response.data


@needs_no_key
def to_the_host(page: str = "") -> Redirect:
    """Whoever holds the device is the host."""
    return redirect(path_of(kiosk().venue.host_key, page, **request.args.to_dict()))


def _tie_to_the_shell(response: Response) -> Response:
    if response.mimetype == "text/html":
        role = g.key.role if "key" in g and response.status_code == 200 else ""
        script = f'<script src="{ROOT}/shell/inside.js" data-role="{role}"></script>\n</head>'
        response.data = response.data.replace(b"</head>", script.encode(), 1)
    return response
