"""Whatever happens, a live screen shows what a laptop that remembers nothing would render."""

import json
import re
import time
from dataclasses import replace
from random import Random

import msgspec
import pytest
from jinja2 import Template

from kiosk.background import pause
from kiosk.games.rules import View
from kiosk.party.venue import Venue
from kiosk.web import frame
from kiosk.web.live.watchers import Page, Program
from kiosk.web.render.language import speaking
from kiosk.web.visit import ProgramsVisit, Visit
from tests.rig.api import HOST_KEY, sensible_move
from tests.rig.laptop import Laptop
from tests.rig.server import eventually

STEPS = 50
DIV = re.compile(r"<div\b|</div>")


def patched(html, path, content):
    opening = f'<div data-part="{path}">'
    if opening not in html:  # its parent leaves it out
        return html
    start, depth = html.index(opening) + len(opening), 1
    for tag in DIV.finditer(html, start):
        depth += 1 if tag[0] == "<div" else -1
        if not depth:
            return html[:start] + content + html[tag.start() :]
    raise AssertionError(f"{path} is never closed")


class OpenPage:
    def __init__(self, laptop, secret, page=""):
        self.laptop, self.secret, self.page = laptop, secret, page
        self.sid = f"page {secret} {page}"
        self.open()

    def open(self):
        laptop = self.laptop
        laptop.kiosk.connections.let_go(self.sid)
        self.html, self.must_reload = '<div data-part="/frame"></div>', False
        visit = Visit(laptop.kiosk, laptop.venue.key(self.secret), self.page)
        with speaking(visit.language):
            drawn_with = frame.frame_hash(visit, laptop.screens.render(visit))
        self.watcher = Page(laptop.screens, visit, "device", drawn_with, self.hear)
        laptop.kiosk.connections.admit(self.sid, self.watcher)

    def hear(self, event, payload):
        self.must_reload |= event == "reload"
        for path, content in json.loads(payload)["parts"].items() if event == "parts" else ():
            self.html = patched(self.html, path, content)

    def shown(self):
        if self.must_reload:
            self.open()
        return self.html

    def fresh(self, kiosk):
        visit = Visit(kiosk, kiosk.venue.key(self.secret), self.page)
        with speaking(visit.language):
            body = frame.framed(visit, self.laptop.screens.render(visit), hushed=False)
            return frame.renderer_for(visit).whole(body)


class OpenView:
    def __init__(self, laptop, secret):
        self.secret, self.page, self.view = secret, "as JSON", None
        visit = ProgramsVisit(laptop.kiosk, laptop.venue.key(secret))
        laptop.kiosk.connections.admit(f"view {secret}", Program(visit, self.hear))

    def hear(self, _event, payload):
        self.view = {**json.loads(payload), "version": 0}

    def shown(self):
        return self.view

    def fresh(self, kiosk):
        visit = ProgramsVisit(kiosk, kiosk.venue.key(self.secret))
        return visit.game and json.loads(msgspec.json.encode(visit.view(View)))


@pytest.fixture
def forgetful(laptop, tmp_path_factory):
    """Gives a kiosk with Jinja's own templates, whose games are replayed from disk."""
    other = Laptop(tmp_path_factory.mktemp("other"))
    templates = other.kiosk.templates
    templates.template_class = Template

    def kiosk():
        venue = Venue(laptop.store, HOST_KEY)
        venue.usual_party().revision = laptop.venue.usual_party().revision  # which is never stored
        return replace(laptop.kiosk, venue=venue, templates=templates)

    yield kiosk
    other.store.close()


def something_happens(rng, party, game):
    kid, view = rng.choice(party.ids()), game.view()
    changes = (
        {"presence": rng.choice(["here", "here", "break", "gone"])},
        {"name": f"<i>{rng.randrange(100)}"},
    )
    roll = rng.random()
    if roll < 0.1:
        party.api.call("PATCH", f"{party.path}/kids/{kid}", rng.choice(changes))
    elif roll < 0.12:
        party.add("Late")
    elif roll < 0.14:
        party.set(language=rng.choice(["en", "it"]), muted=rng.random() < 0.5)
    elif view["moves"]:
        game.send(rng.choice(view["moves"]) if roll < 0.3 else sensible_move(view))


@pytest.mark.parametrize(
    "settings",
    [{"starting_cones": 4}, {"tie": "stars", "starting_cones": 3}, {"dragon": 6}],
    ids=str,
)
def test_pages_and_views_equal_those_made_with_no_cache(laptop, forgetful, settings, monkeypatch):
    rng, now = Random(str(settings)), time.time()
    monkeypatch.setattr("random._urandom", rng.randbytes)  # behind every id, key and shuffle
    monkeypatch.setattr(time, "time", lambda: now)
    party = laptop.api.party(7)
    game = party.game(**settings)
    keys = [*game.keys["tables"].values(), game.keys["mages"]["fire"], game.keys["board"]]
    keys += [kid["key"] for kid in party.kids[:3]]
    screens = [
        *(kind(laptop, key) for key in keys for kind in (OpenPage, OpenView)),
        *(OpenPage(laptop, HOST_KEY, page) for page in ("guests", "game", "play", "results")),
        OpenPage(laptop, party.keys["door"]),
        OpenView(laptop, HOST_KEY),
    ]
    for step in range(STEPS):
        something_happens(rng, party, game)
        shown = [screen.shown() for screen in screens]
        kiosk = forgetful()
        for screen, content in rng.sample(list(zip(screens, shown, strict=True)), 8):
            role = laptop.venue.key(screen.secret).role
            assert content == screen.fresh(kiosk), (step, role, screen.page)


def test_a_long_page_catches_up_after_a_burst_of_changes(laptop, forgetful, monkeypatch):
    monkeypatch.setattr(frame, "MOST_GUESTS_LISTED_AT_ONCE", 0)
    party = laptop.api.party(7)
    door = OpenPage(laptop, party.keys["door"])
    for kid in party.ids():
        party.change(kid, name=f"Now {kid}")
    fresh = door.fresh(forgetful())
    assert f"Now {kid}" in fresh
    eventually(lambda: pause(0.01) or door.shown() == fresh)
