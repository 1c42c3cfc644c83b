import re

import pytest

from kiosk.party import announcements
from tests.rig.api import HOST_KEY
from tests.rig.moments import call_up, halves
from tests.rig.reading import refusal, words_in
from tests.rig.server import ROOT

HAT = "party-hat.svg"


@pytest.fixture
def party(api):
    return api.party(4)


@pytest.fixture
def game(party):
    return halves(party)


@pytest.fixture
def screens(party, game):
    return {
        "board": game.keys["board"],
        "table": game.keys["tables"]["hearts"],
        "mage": game.keys["mages"]["sun"],
        "kid": party.kids[0]["key"],
        "door": party.keys["door"],
        "join": party.keys["join"],
    }


@pytest.fixture
def who_reads(laptop, screens):
    return lambda text: [
        role for role, key in screens.items() if text in words_in(laptop.page(key))
    ]


def announce(party, text="Cake!", **line):
    return party.api.call("PUT", f"{party.path}/announcement", {"text": text, **line})


def test_an_announcement_loses_its_control_characters(laptop, api):
    party = api.party()
    board, path = party.game().keys["board"], f"{party.path}/announcement"
    api.ok("PUT", path, {"text": "Ca\x00ke\x1b in\n5\u202e\x7f"})
    assert ">Cake in 5<" in laptop.page(board)
    assert api.call("PUT", path, {"text": "\x00\x07"}).status_code == 400


def test_an_announcement_reaches_those_it_is_for_and_stays_text(party, game, who_reads):
    announce(party, "<b>Cake</b> & tea")
    assert who_reads("<b>Cake</b> & tea") == ["board", "table", "mage", "kid"]
    announce(party, "Buses", to=["phones"])
    assert (who_reads("Buses"), who_reads("& tea")) == (["mage", "kid"], [])
    game.do("deal", key=game.keys["tables"]["hearts"])
    party.api.ok("DELETE", f"{party.path}/announcement")
    assert who_reads("Buses") == []


def test_without_a_pause_it_goes_by_itself(party, who_reads, monkeypatch):
    announce(party)
    monkeypatch.setattr(announcements, "SHOWN_SECONDS", 0)
    assert who_reads("Cake!") == []


def test_with_a_pause_it_stays_and_everyone_waits(party, game, screens, who_reads, monkeypatch):
    monkeypatch.setattr(announcements, "SHOWN_SECONDS", 0)
    announce(party, to=["boards"], pause=True)
    assert (who_reads("Cake!"), who_reads("Paused")) == (["board"], ["table", "mage", "kid"])
    assert refusal(game.send({"type": "deal"}, screens["table"])) == (409, "paused")
    party.api.ok("DELETE", f"{party.path}/announcement")
    assert game.send({"type": "deal"}, screens["table"]).ok


def test_the_next_pause_does_not_bring_it_back(party, who_reads):
    announce(party, pause=True)
    party.set(paused=False)
    party.set(paused=True)
    assert who_reads("Cake!") == []


def test_forgetting_a_kid_erases_an_announcement_that_may_name_them(laptop, party):
    announce(party, "Ada's dad is here")
    party.api.ok("DELETE", f"{party.path}/kids/{party.kids[0]['id']}")
    assert laptop.venue.party(party.id).row.announcement is None


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ({"text": " "}, "bad_announcement"),
        ({"text": "x" * 81}, "bad_announcement"),
        ({"to": []}, "no_hearers"),
    ],
)
def test_a_bad_announcement_is_refused_with_its_cause(party, line, code):
    assert refusal(announce(party, **line)) == (400, code)


def test_the_guest_of_honour_wears_the_hat_on_every_screen(laptop, party, game, screens):
    ada = party.kids[0]["id"]
    game.do("deal")
    call_up(game, ada)
    pages = [screens[role] for role in ("board", "table", "kid", "door")]
    pages += [f"{HOST_KEY}/{page}" for page in ("guests", "play", "show", "paper/badges")]
    for honoured in (True, False):
        party.api.ok("POST", f"{party.path}/guests-of-honour", {"kid": ada, "honoured": honoured})
        assert [page for page in pages if (HAT in laptop.page(page)) != honoured] == []


def test_no_template_draws_a_kid_by_their_bare_character():
    bare = re.compile(r"(?<![.\w])(character|glove)\([^()]*\w\.character[,)]")
    assert bare.search("{{ character(kid.character) }}")
    templates = [*ROOT.glob("kiosk/**/*.html"), *ROOT.glob("mobile/**/*.html")]
    hatless = [path for path in templates if bare.search(path.read_text("utf-8"))]
    assert hatless == [], "draw `character(kid.look)`, so that a guest of honour has the hat"
