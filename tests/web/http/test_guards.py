"""Walks every route and socket event with every role's key."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.party.rows import Key, Lobby, Volunteer
from kiosk.web.http.guards import EVERY_ROLE
from tests.rig.api import HOST_KEY
from tests.web.nonsense import FIELDS, JSON, SEEDED

# Opening a route to more than the host is a decision, so it is written down twice.
PUBLIC = {
    "GET /",
    "GET /hello",
    "GET /secure",
    "GET /pick-up",
    "POST /api/pairing/ask",
    "GET /colours/<colours>.css",
    "GET /healthz",
    "GET /pictures/<build>/<colours>/<name>.svg",
    "GET /static/<build>/<path:name>",
}
BEYOND_THE_HOST = {
    "GET /k/<key>": EVERY_ROLE,
    "GET /k/<key>/<path:page>": EVERY_ROLE,
    "GET /api/games/<game_id>": EVERY_ROLE,
    "POST /api/games/<game_id>/commands": EVERY_ROLE,
    "PATCH /api/games/<game_id>/kids/<kid_id>": ("table",),
    "POST /api/games/<game_id>/dragon": ("table",),
    "PUT /api/own-kids/<kid_id>/character": ("kid", "follower", "pass"),
    "POST /api/pin": ("door",),
    "POST /api/pin/forgotten": ("door",),
    "GET /api/parties/<party_id>": ("door",),
    "POST /api/parties/<party_id>/kids": ("door",),
    "PATCH /api/parties/<party_id>/kids/<kid_id>": ("door",),
    "POST /api/parties/<party_id>/everyone-is-here": ("door",),
    "POST /api/parties/<party_id>/kids/<kid_id>/pass": ("door",),
    "POST /api/parties/<party_id>/pick-ups": ("door",),
    "GET /api/parties/<party_id>/register": ("door",),
    "GET /api/parties/<party_id>/kids/<kid_id>/card": ("door",),
    "POST /api/parties/<party_id>/arrivals/<arrival_id>": ("door",),
    "DELETE /api/parties/<party_id>/arrivals/<arrival_id>": ("door",),
    "PUT /api/parties/<party_id>/time-zone": ("door",),
    "PUT /api/parties/<party_id>/family-links/<key_id>": ("door",),
    "DELETE /api/parties/<party_id>/family-links/<key_id>": ("door",),
    "POST /api/parties/<party_id>/walk-ins": ("door",),
    "POST /api/parties/<party_id>/undo": ("door",),
    "POST /api/parties/<party_id>/codes": ("door",),
    "DELETE /api/parties/<party_id>/kids/<kid_id>/pass": ("door",),
    "POST /api/parties/<party_id>/kids/<kid_id>/call": ("door",),
    "DELETE /api/parties/<party_id>/kids/<kid_id>/call": ("door",),
    "POST /api/parties/<party_id>/roll-calls": ("door",),
    "PUT /api/parties/<party_id>/roll-calls/<call_id>/kids/<kid_id>": ("door",),
    "DELETE /api/parties/<party_id>/roll-calls/<call_id>": ("door",),
    "GET /k/<key>/register.xlsx": ("door",),
    "POST /api/family_calls/seen": ("kid", "follower", "pass"),
    "DELETE /api/following/requests/<arrival_id>": ("follower",),
    "POST /api/following/search": ("join", "follower"),
    "POST /api/following": ("join", "follower"),
    "DELETE /api/following/<kid_id>": ("follower",),
    "POST /api/games/<game_id>/again": ("kid", "tablet"),
    "PUT /api/games/<game_id>/stand-ins/<player>": ("kid", "tablet"),
    "DELETE /api/games/<game_id>/stand-ins/<player>": ("kid", "tablet"),
    "POST /api/games/<game_id>/call-off": ("tablet",),
    "POST /api/parties/<party_id>/real-game": ("table",),
    "POST /api/parties/<party_id>/crew": ("crew",),
    "POST /api/parties/<party_id>/crew/<volunteer_id>/page": ("crew",),
    "POST /api/parties/<party_id>/help": ("table", "mage", "door", "volunteer"),
    "PUT /api/volunteer/job": ("table", "mage", "volunteer"),
    "POST /api/volunteer/door": ("table", "mage", "volunteer"),
    "POST /api/volunteer/learnt": ("table", "mage", "door", "volunteer"),
    "DELETE /api/volunteer/lines/<line_id>": ("table", "mage", "door"),
    "POST /api/lobbies": ("kid",),
    "POST /api/lobbies/<lobby_id>/players": ("invite",),
    "POST /api/lobbies/<lobby_id>/bots": ("kid",),
    "DELETE /api/lobbies/<lobby_id>/players/<player>": ("kid",),
    "POST /api/lobbies/<lobby_id>/start": ("kid",),
}


def routes_of(app):
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD"}:
            yield method, rule.rule, vars(app.view_functions[rule.endpoint])


class Scene:
    """A party in play, with a key of every role."""

    def __init__(self, laptop, names):
        self.party = party = laptop.api.party(names, guests_start_games=True)
        self.game = game = party.game()
        game.do("deal")
        side = party.start(game="mandala", players=party.ids(2))
        with laptop.venue.party(party.id).change() as draft:
            lobby = draft.put(Lobby(kind="mandala", players=(party.ids()[0],)))
            made = [
                draft.put(Key(role="follower", kids=(party.ids()[0],))),
                draft.put(Key(role="pass", seat=party.ids()[0])),
                draft.put(Key(role="tablet", area_id=side.area)),
                draft.put(Key(role="volunteer", volunteer=Volunteer(name="Sam"))),
                draft.put(Key(role="invite", seat=lobby.id)),
            ]
        self.keys = {key.role: key.secret for key in made} | party.keys
        self.keys |= {"table": game.keys["tables"]["hearts"], "mage": game.keys["mages"]["fire"]}
        self.keys |= {"board": game.keys["board"], "kid": party.kids[0]["key"], "host": HOST_KEY}
        self._ids = {"party_id": party.id, "game_id": game.id, "kid_id": party.ids()[1]}
        self._ids |= {"area_id": game.area, "lobby_id": lobby.id, "bond": "apart"}

    def path(self, rule, key):
        known = {**self._ids, "key": key or "nobody"}
        return re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda slot: known.get(slot[1], "x"), rule)


@pytest.fixture
def scene(laptop):
    return Scene(laptop, ["Ada", "Ben", "Wilhelmina", "Philomena"])


def test_every_route_says_who_may_use_it(laptop):
    public, beyond_the_host = set(), {}
    for method, rule, marks in routes_of(laptop.app):
        assert ("needs_no_key" in marks) != ("roles" in marks), rule
        if "needs_no_key" in marks:
            public.add(f"{method} {rule}")
        elif others := marks["roles"] - {"host"}:
            beyond_the_host[f"{method} {rule}"] = others
    assert public == PUBLIC
    assert beyond_the_host == {
        route: set(roles) - {"host"} for route, roles in BEYOND_THE_HOST.items()
    }


def test_a_route_that_does_not_say_is_open_to_nobody(laptop, api):
    laptop.app.get("/api/forgotten")(lambda: "secret")
    assert api.call("GET", "/api/forgotten").status_code == 403


def test_every_route_refuses_every_other_key(laptop, api, scene):
    assert set(scene.keys) == set(EVERY_ROLE)
    before = scene.party.now(), scene.game.view()
    for method, rule, marks in routes_of(laptop.app):
        if "needs_no_key" in marks:
            continue
        refused = {key: 403 for role, key in scene.keys.items() if role not in marks["roles"]}
        for key, status in {None: 401, "nobody": 401, **refused}.items():
            response = api.call(method, scene.path(rule, key), {}, key=key)
            assert response.status_code == status, (method, rule, key)
    assert (scene.party.now(), scene.game.view()) == before


def test_no_key_of_another_party_reaches_this_one(laptop, api, scene):
    strangers = Scene(laptop, 4).keys
    for method, rule, _marks in routes_of(laptop.app):
        if "<party_id>" in rule or "<game_id>" in rule:
            for role in set(strangers) - {"host"}:
                response = api.call(
                    method, scene.path(rule, strangers[role]), {}, key=strangers[role]
                )
                assert response.status_code == 403, (method, rule, role)


def test_a_role_opens_only_its_own_pages_and_they_hold_no_stronger_key(laptop, api, scene):
    pages = laptop.screens.pages
    for role, key in scene.keys.items():
        if role == "host":
            continue
        may_show = {"door": {"kid", "join", "pass"}, "board": {"join"}, "kid": {"invite"}}.get(
            role, set()
        )
        secrets = [other for name, other in scene.keys.items() if name not in {role, *may_show}]
        for page in {page for _, page in pages}:
            response = api.call("GET", f"/k/{key}/{page}", key=None)
            opens = (role, page) in pages or not page or role == "volunteer"  # their own page
            assert response.status_code == (200 if opens else 404)
            assert [secret for secret in secrets if secret in response.text] == []
            if role in ("join", "invite", "kid", "follower", "crew", "volunteer"):
                assert "Wilhelmina" not in response.text


def test_every_socket_event_needs_a_key_that_may_play(laptop, scene):
    socketio = laptop.app.extensions["socketio"]
    assert set(socketio.server.handlers["/"]) == {"connect", "command", "sync", "disconnect"}
    assert not socketio.test_client(laptop.app).is_connected()
    before = scene.game.view()
    for role in set(scene.keys) - {"host", "table"}:
        client = socketio.test_client(laptop.app, auth={"key": scene.keys[role]})
        call = {"id": "a", "type": "call", "table": "hearts"}
        assert "error" in client.emit("command", call, callback=True), role
        assert client.emit("sync", callback=True) == {"ok": True}
        views = [event["args"][0] for event in client.get_received()]
        assert bool(views) == (
            role not in ("door", "join", "invite", "pass", "crew", "volunteer")
        ), role
        client.disconnect()
    assert scene.game.view() == before


def test_pages_are_strict_private_and_not_for_other_sites(api, scene):
    elsewhere = {"Origin": "http://elsewhere.test"}
    page = api.call("GET", f"/k/{HOST_KEY}", key=None, headers=elsewhere)
    policy = page.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "frame-ancestors 'self'" in policy
    assert "unsafe" not in policy
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert page.headers["Cache-Control"] == "no-store"
    assert "Set-Cookie" not in page.headers
    preflight = api.call("OPTIONS", "/api/parties", key=None, headers=elsewhere)
    for response in (page, preflight):
        assert "Access-Control-Allow-Origin" not in response.headers


def test_no_body_makes_a_route_fail_and_a_refused_one_changes_nothing(laptop, api, scene):
    routes = sorted(
        (method, scene.path(rule, scene.keys[role]), scene.keys[role])
        for method, rule, marks in routes_of(laptop.app)
        for role in marks.get("roles", ["host"])
        if method in ("POST", "PATCH", "PUT")
    )

    @settings(SEEDED, max_examples=500)
    @given(st.sampled_from(routes), st.dictionaries(FIELDS, JSON, max_size=3))
    def send(route, sent):
        method, path, key = route
        before = scene.party.now()
        response = api.call(method, path, data=json.dumps(sent), key=key)
        assert response.status_code < 500
        assert response.ok or scene.party.now() == before

    send()
