"""What the pocket edition's Python says and sends. tests/pocket/ has it in a browser."""

import html
import json
import re

import pytest

from kiosk.web.render import language
from pocket.build.gathering import compile_catalogue
from pocket.device import Device
from pocket.wording import IN_PLACE_OF
from scripts.messages import ROOT
from tests.rig.api import HOST_KEY, Api, with_id
from tests.rig.laptop import COMPILED, as_requests
from tests.rig.reading import words_in

SECOND_DEVICE = re.compile(
    r"laptop|wi-fi|\bscan|\bQR\b|\bphone(?! number)|router|join sign", re.IGNORECASE
)
MEANT_SO = (*IN_PLACE_OF.values(), "For a tablet at each table")


@pytest.fixture
def device(tmp_path, monkeypatch):
    compile_catalogue("en", tmp_path)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    language._catalogue.cache_clear()
    packets = []
    device = Device(str(tmp_path), lambda sid, packet: packets.append((sid, packet)))
    device.kiosk.templates.bytecode_cache = COMPILED
    secret = device.kiosk.venue.host_key.secret

    def request(method, path, headers, **options):
        headers = {name: value.replace(HOST_KEY, secret) for name, value in headers.items()}
        asked = json.dumps({"method": method, "path": path, "headers": headers})
        body = json.dumps(options["json"]).encode() if "json" in options else b""
        return as_requests(*device.answer(asked, body))

    device.api, device.packets, device.home = Api(request), packets, f"/k/{secret}"
    yield device
    device.kiosk.venue.storage.store.close()
    language._catalogue.cache_clear()


def of_a_second_device(device):
    """On every kind of page that the host can reach."""
    to_open, opened, found = [device.home], set(), set()
    while to_open:
        path = to_open.pop()
        kind = re.sub(r"=[^&]*|[?&]party=[^&]*", "", path)
        if kind in opened or "lang=" in path:
            continue
        opened.add(kind)
        page = device.api.call("GET", path, key=None)
        assert page.ok, path
        if page.headers["Content-Type"].startswith("text/html"):
            to_open += map(html.unescape, re.findall(r'(?:href|src)="(/k/[^"#]*)', page.text))
            said = re.findall(r'(?:>|(?:aria-label|data-[\w-]+)=")([^<>"]+)', page.text)
            found |= {html.unescape(each).strip() for each in said if " " in each.strip()}
            if "crispEdges" in page.text:
                found.add(f"a QR code at {path}")
    assert len(opened) > 20
    return {said for said in found if SECOND_DEVICE.search(said) and not said.startswith(MEANT_SO)}


def test_no_page_speaks_of_a_second_device(device):
    party = device.api.party(8, safe_pick_up=True)
    party.start(game="hands-up", players=party.ids(2))
    game = party.game()
    before = of_a_second_device(device)
    game.play()
    found = before | of_a_second_device(device)
    assert not found, "\n".join(sorted(found))


def test_a_table_says_how_to_keep_the_screen_on_in_case_wake_lock_fails(device):
    table = device.api.party().game().keys["tables"]["hearts"]
    assert "set Auto-Lock to Never" in device.api.call("GET", f"/k/{table}", key=None).text


def test_a_link_of_a_forgotten_party_is_refused_in_words(device):
    page = device.api.call("GET", "/k/forgotten/laptop", key=None)
    assert page.status_code == 401
    assert not SECOND_DEVICE.search(words_in(page.text))


def test_only_wording_that_exists_is_replaced():
    sources = [*ROOT.glob("kiosk/**/*.html"), *ROOT.glob("kiosk/**/*.py")]
    code = re.sub(r'"\s+"', "", "".join(path.read_text("utf-8") for path in sources))
    assert [wording for wording in IN_PLACE_OF if wording not in code] == []


def test_a_port_speaks_socket_io(device):
    game = device.api.party().game()
    device.ports.hear("stranger", '0{"key":"wrong"}')
    [(_, refusal)] = device.packets
    assert json.loads(refusal.removeprefix("4"))["data"]["error"]["code"] == "unknown_key"

    device.ports.hear("host", "0" + json.dumps({"key": device.home.removeprefix("/k/")}))
    device.packets.clear()
    device.ports.hear("host", "27" + json.dumps(["command", with_id({"type": "deal"})]))
    (_, view), (_, answer) = device.packets
    assert json.loads(view.removeprefix("2")) == ["view", game.view()]
    assert answer == '37[{"ok":true}]'

    device.ports.closed("host")
    device.packets.clear()
    game.play()
    assert device.packets == []
