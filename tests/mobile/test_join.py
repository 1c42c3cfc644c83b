import re
from html import unescape
from types import SimpleNamespace

import pytest

from kiosk.care import failed_attempts, joining
from kiosk.party import arrivals
from mobile.join.matches import discreet_names
from tests.rig.api import HOST_KEY
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP

GUESTS = ["Ada", "Ben", "Chloé", "Dario", "Giulia Marini", "Giulia Rossi"]


class Sign:
    def __init__(self, laptop):
        self.api = laptop.api
        self.party = laptop.api.party([])
        self.id = {name: self.party.add(name, "expected")["id"] for name in GUESTS}
        self.key = self.party.keys["join"]
        self.stored = laptop.venue.party(self.party.id)
        self._venue = laptop.venue

    def search(self, name, address="127.0.0.1"):
        return self.api.call(
            "POST",
            "/api/following/search",
            {"name": name},
            key=self.key,
            environ_base={"REMOTE_ADDR": address},
        )

    def shows(self, name):
        html = self.search(name).json()["html"]
        return [unescape(n) for n in re.findall(r'value="\w{10}".*?<b>(.*?)</b>', html, re.S)]

    def ask(self, *names, key=None, **more):
        kids = {str(at): {"name": n, "kid": self.id.get(n, "")} for at, n in enumerate(names)}
        return self.api.call("POST", "/api/following", {"kids": kids, **more}, key=key or self.key)

    def check_in(self, *names, **more):
        answer = self.ask(*names, **more)
        assert answer.status_code == 201, answer.text
        return answer.json()["key"]

    def follows(self, link):
        return [self.stored.guests[kid].name for kid in self._venue.key(link).kids]

    def here(self):
        return [kid.name for kid in self.stored.kids if kid.presence == "here"]

    def door(self, method, path, body=None):
        return self.api.call(method, f"{self.party.path}/{path}", body, key=self.party.keys["door"])

    def draw(self):
        for number in range(8):
            self.party.add(f"Player {number}")
        return self.party.game()


@pytest.fixture
def sign(laptop):
    return Sign(laptop)


def test_only_a_whole_first_name_finds_a_kid_whatever_its_case_and_accents(sign):
    assert sign.shows(" CHLOE ") == ["Chloé"]
    assert sign.shows("giulia") == ["Giulia M.", "Giulia R."]
    for part_of_a_name in ("Chlo", "Marini", "%", "."):
        assert sign.shows(part_of_a_name) == []


@pytest.mark.parametrize(
    ("names", "typed", "shown"),
    [
        (["Giulia Marini"], "giulia", ["Giulia"]),
        (["Marini, Giulia"], "giulia", ["Giulia"]),
        (["Giulia Marini", "Giulia Moro"], "giulia", ["Giulia Ma.", "Giulia Mo."]),
        (["Giulia Ma.", "Giulia Mo."], "giulia", ["Giulia Ma.", "Giulia Mo."]),
        (["Ben", "Ben 2"], "ben", ["Ben", "Ben 2"]),
        (["Anna Lena Roth"], "anna-lena", ["Anna Lena"]),
    ],
)
def test_a_match_shows_no_more_than_tells_namesakes_apart(names, typed, shown):
    assert discreet_names(names, typed) == shown


def test_siblings_check_in_together_and_share_one_link_that_only_watches(laptop, sign):
    link = sign.check_in("Ada", "Ben")
    assert laptop.venue.key(link).role == "follower"
    assert sign.follows(link) == sign.here() == ["Ada", "Ben"]
    assert "Add a brother or sister" in laptop.page(link, "add")
    assert sign.check_in("Dario", key=link) == link
    assert sign.follows(link) == ["Ada", "Ben", "Dario"]


def test_typing_again_recovers_this_phones_link_and_never_another_phones(sign):
    link = sign.check_in("Ada", "Ben")
    assert sign.check_in("Ada", link=link) == link
    assert sign.follows(sign.check_in("Ada")) == ["Ada"]
    door = sign.party.keys["door"]
    assert sign.check_in("Ada", link=door) not in (door, link)


def test_a_kids_id_is_no_use_without_their_name(sign):
    claim = {"kids": {"0": {"name": "Ada", "kid": sign.id["Ben"]}}}
    assert sign.api.call("POST", "/api/following", claim, key=sign.key).status_code == 404
    assert sign.here() == []


def test_the_join_key_never_lists_guests_gets_a_kids_key_or_sends_a_move(laptop, api, sign):
    ada, path = sign.id["Ada"], sign.party.path
    sign.party.change(ada, siblings=[sign.id["Dario"]])
    game, link = sign.draw(), sign.check_in("Ada")
    told = laptop.page(sign.key) + sign.search("Ada").text + sign.ask("Ada").text
    told += laptop.page(link, "add")
    for kid in sign.party.now()["kids"]:
        assert kid["key"] not in told
        assert kid["id"] == ada or not re.search(rf"\b({kid['name']}|{kid['id']})\b", told)
    for key in (sign.key, link):
        assert game.send({"type": "deal"}, key).status_code == 403
        for method, route in [
            ("GET", path),
            ("GET", f"{path}/kids/{ada}/card"),
            ("PATCH", f"{path}/kids/{ada}"),
            ("POST", f"{path}/kids"),
            ("POST", f"{path}/arrivals/any"),
            ("GET", f"/k/{key}/guests.xlsx"),
            ("GET", f"/k/{key}/party.mana"),
        ]:
            assert api.call(method, route, key=key).status_code == 403
        assert api.call("GET", f"/k/{key}/guests").status_code == 404
    assert api.call("GET", game.path, key=sign.key).status_code == 403


def test_misses_are_limited_per_address_for_a_while(sign, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(failed_attempts, "time", clock)
    for _ in range(failed_attempts.MOST_PER_ADDRESS):
        assert sign.search("Nobody").ok
    refused = sign.search("Ada")
    assert refused.status_code == sign.ask("Ada").status_code == 429
    assert "10 in 5 minutes" in refused.text
    assert sign.search("Ada", "127.0.0.2").ok
    clock.monotonic = lambda: failed_attempts.MISS_MINUTES * 60 + 1
    assert sign.search("Ada").ok


def test_misses_are_limited_per_party(laptop, sign):
    for number in range(failed_attempts.MOST_PER_PARTY):
        assert sign.search("Nobody", f"127.0.1.{number}").ok
    assert sign.search("Ada").status_code == 429
    assert Sign(laptop).search("Ada").ok


def test_a_walk_in_waits_for_the_door_and_is_let_in_once(laptop, sign):
    link = sign.check_in("Ada", "Noor")
    sign.check_in("noor", key=link)
    [arrival] = sign.stored.arrivals
    assert sign.here() == ["Ada"]
    assert "Noor" in laptop.page(sign.party.keys["door"])
    assert "Noor" in laptop.page(HOST_KEY, "guests")
    assert sign.door("POST", f"arrivals/{arrival}", {}).ok
    assert sign.door("POST", f"arrivals/{arrival}", {}).status_code == 409
    assert sign.follows(link) == sign.here() == ["Ada", "Noor"]


def test_a_walk_in_may_be_a_guest_after_all_or_be_turned_down(laptop, sign):
    link = sign.check_in("chloe", "Noor")
    chloe, noor = sign.stored.arrivals
    assert "Yes, Chloé from the list" in laptop.page(sign.party.keys["door"])
    sign.door("POST", f"arrivals/{chloe}", {"same_as": sign.id["Chloé"]})
    sign.door("DELETE", f"arrivals/{noor}")
    assert sign.follows(link) == sign.here() == ["Chloé"]
    assert (len(sign.stored.kids), arrivals.waiting(sign.stored)) == (len(GUESTS), [])


def test_once_play_has_started_a_check_in_waits_but_following_does_not(sign):
    game = sign.draw()
    sign.check_in("Ben")
    game.do("deal")
    sign.party.change(sign.id["Ben"], presence="break")
    link = sign.check_in("Ada", "Ben")
    assert sign.follows(link) == ["Ben"]
    assert not {"Ada", "Ben"} & {*sign.here()}
    [arrival] = sign.stored.arrivals
    sign.door("POST", f"arrivals/{arrival}", {})
    assert sign.id["Ada"] in game.view()["kids"]
    assert sign.follows(link) == ["Ben", "Ada"]


def test_links_families_and_waiting_kids_are_bounded(sign, monkeypatch):
    monkeypatch.setattr(joining, "MOST_WAITING", 2)
    monkeypatch.setattr(joining, "MOST_EMPTY_LINKS", 1)
    for _ in range(5):
        sign.api.ok("DELETE", f"/api/following/{sign.id['Ben']}", key=sign.check_in("Ben"))
    assert len(joining.family_links(sign.stored)) == 2
    for _ in range(joining.MOST_LINKS_PER_KID):
        sign.check_in("Ada")
    assert sign.ask("Ada").json()["error"]["code"] == "too_many_links"
    assert sign.ask(*"abcdefghi").json()["error"]["code"] == "family_too_big"
    sign.check_in("Noor", "Omar")
    assert sign.ask("Ben", "Pia").json()["error"]["code"] == "too_many_waiting"
    assert sign.here() == ["Ada"]


def test_the_door_switches_off_a_familys_link_and_no_other_kind(laptop, sign):
    link = sign.check_in("Ada", "Noor")
    key_id = laptop.venue.key(link).id
    page = laptop.page(sign.party.keys["door"])
    assert f"family-links/{key_id}" in page
    assert link not in page
    assert sign.door("DELETE", f"family-links/{key_id}").ok
    assert sign.ask("Ben", key=link).status_code == 401
    assert (sign.here(), sign.stored.arrivals) == (["Ada"], {})
    assert sign.door("DELETE", f"family-links/{laptop.venue.key(sign.key).id}").status_code == 404


@pytest.mark.parametrize(
    ("before", "after", "presence"),
    [
        (None, None, "expected"),
        (lambda sign: sign.party.change(sign.id["Ada"], presence="here"), None, "here"),
        (None, lambda sign: sign.check_in("Ada"), "here"),
        (None, lambda sign: sign.party.change(sign.id["Ada"], presence="break"), "break"),
        (None, Sign.draw, "here"),
    ],
    ids=["a slip", "the door checked her in", "another phone follows", "on a break", "drawn"],
)
def test_not_my_child_takes_back_the_check_in_only_if_that_is_safe(sign, before, after, presence):
    if before:
        before(sign)
    link = sign.check_in("Ada", "Ben")
    if after:
        after(sign)
    sign.api.ok("DELETE", f"/api/following/{sign.id['Ada']}", key=link)
    assert sign.follows(link) == ["Ben"]
    assert sign.stored.guests[sign.id["Ada"]].presence == presence


def test_a_link_cannot_let_go_of_a_kid_whom_it_does_not_follow(sign):
    sign.check_in("Ada")
    asked = sign.api.call("DELETE", f"/api/following/{sign.id['Ada']}", key=sign.check_in("Ben"))
    assert asked.status_code == 404
    assert sign.here() == ["Ada", "Ben"]
