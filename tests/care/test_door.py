"""Slips at the door and at the sign, and the way on from each."""

import re

import pytest
from msgspec.structs import replace

from kiosk.care import undo
from kiosk.names import fingerprint
from tests.rig.api import HOST_KEY
from tests.rig.moments import family_link, halves
from tests.rig.reading import reads, refusal, words_in
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


@pytest.fixture
def party(laptop, api):
    """Grace's whole name is kept. Of Odile's there is only what format 1 kept: its fingerprint."""
    party = api.party([])
    party.id_of = {n: party.add(n, "expected")["id"] for n in ("Grace", "Odile", "Jürgen", "Noah")}
    party.change(party.id_of["Grace"], details={"full_name": "Grace Hughes"})
    party.stored = stored = laptop.venue.party(party.id)
    with stored.change() as draft:
        kept = fingerprint("Odile Quist", stored.row.salt.encode())
        draft.put(replace(stored.guests[party.id_of["Odile"]], fingerprint=kept))
    return party


def door(party, method, path, body=None):
    return party.api.call(method, f"{party.path}/{path}", body, key=party.keys["door"])


def presences(party):
    return {kid["name"]: kid["presence"] for kid in party.now()["kids"]}


def presses_undo(party, kid):
    card = door(party, "GET", f"kids/{kid}/card?just_in").json()["html"]
    entries = re.findall(r"[0-9a-f]{10}", re.search(r'/undo" data-body="([^"]*)"', card)[1])
    return door(party, "POST", "undo", {"entries": entries})


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("grace hughes", ["Grace"]),
        ("Odile Quist", ["Odile"]),
        ("juergen", ["Jürgen"]),
        ("Grace Kelly", []),
        ("Grace H", []),
        ("Noah Ott", ["Noah"]),
        ("Hughes", []),
    ],
)
def test_the_sign_finds_a_kid_by_their_whole_name_and_never_by_a_piece(party, typed, found):
    asked = party.api.ok("POST", "/api/following/search", {"name": typed}, key=party.keys["join"])
    assert re.findall(r'value="\w{10}".*?<b>(.*?)</b>', asked["html"], re.S) == found


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("grace", "Grace"),
        ("Grace H", "Grace"),
        ("Odile Quist", "Odile"),
        ("Noah Smith", "Noah"),
        ("Juergen", "Jürgen"),
    ],
)
def test_the_door_asks_before_it_adds_a_kid_who_may_be_listed(laptop, party, typed, listed):
    assert "asks" in door(party, "POST", "walk-ins", {"name": typed}).json()
    question = words_in(laptop.page(party.keys["door"]))
    assert f"Is this the same kid? Yes, {listed} from the list" in question
    assert len(presences(party)) == 4


def test_a_new_namesake_goes_by_first_name_and_initial(party):
    assert door(party, "POST", "walk-ins", {"name": "Grace Kelly"}).status_code == 201
    question = door(party, "POST", "walk-ins", {"name": "Noah"}).json()["asks"]
    assert door(party, "POST", f"arrivals/{question}", {"name": "Noah Smith"}).ok
    added = [(kid["name"], kid["details"]["full_name"]) for kid in party.now()["kids"][4:]]
    assert added == [("Grace K.", "Grace Kelly"), ("Noah S.", "Noah Smith")]


def test_an_alert_that_was_told_at_the_door_reaches_the_listed_kid(party):
    grace = party.change(party.id_of["Grace"], details={"alert": "Bees"})["id"]
    told = {"name": "Grace", "details": {"alert": "Nuts", "contact": ""}}
    question = door(party, "POST", "walk-ins", told).json()["asks"]
    assert door(party, "POST", f"arrivals/{question}", {"same_as": grace}).ok
    kid = party.now()["kids"][0]
    assert (kid["presence"], kid["details"]["alert"]) == ("here", "Bees; Nuts")


def test_a_walk_in_from_the_sign_may_be_the_listed_kid(laptop, party):
    family_link(party, walk_in="Noah Smith")
    assert "Is this the same kid? Yes, Noah from the list" in words_in(
        laptop.page(party.keys["door"])
    )


def test_undo_takes_a_mistyped_walk_in_off_the_list_and_the_door_may_rename_one(party):
    kid = door(party, "POST", "walk-ins", {"name": "Mai"}).json()["id"]
    assert "Rename" in door(party, "GET", f"kids/{kid}/card").json()["html"]
    assert door(party, "PATCH", f"kids/{kid}", {"name": "Mia"}).json()["name"] == "Mia"
    assert presses_undo(party, kid).ok
    assert "Mia" not in presences(party)
    assert door(party, "GET", "register").json()["entries"] == []


def test_undo_strikes_off_no_kid_whom_the_host_added_or_who_came_long_ago(party, monkeypatch):
    hosts = party.add("Pia")["id"]
    assert presses_undo(party, hosts).ok
    own = door(party, "POST", "walk-ins", {"name": "Mia"}).json()["id"]
    monkeypatch.setattr(undo, "JUST_NOW_SECONDS", -1)
    assert presses_undo(party, own).ok
    assert presences(party)["Pia"] == presences(party)["Mia"] == "expected"


def test_undo_takes_back_the_sibling_too_but_not_one_who_came_earlier(party):
    grace, odile, _, noah = party.id_of.values()
    party.change(grace, siblings=[odile, noah])
    for kid in (noah, grace, odile):
        door(party, "PATCH", f"kids/{kid}", {"presence": "here"})
    assert presses_undo(party, grace).ok
    assert [name for name, is_ in presences(party).items() if is_ == "here"] == ["Noah"]
    entries = door(party, "GET", "register").json()["entries"]
    told = [(entry["kid"], entry["presence"], entry["undo"]) for entry in entries[3:]]
    assert told == [(grace, "expected", True), (odile, "expected", True)]


def test_undo_never_brings_back_yesterday(api, party):
    grace = party.change(party.id_of["Grace"], presence="gone")["id"]
    api.ok("POST", f"{party.path}/days", {})
    party.change(grace, presence="here")
    assert presses_undo(party, grace).ok
    assert presences(party)["Grace"] == "expected"


def test_an_undo_that_comes_too_late_changes_nothing(party):
    grace = party.change(party.id_of["Grace"], presence="here")["id"]
    entries = [*party.stored.register]
    party.change(grace, presence="break")
    assert refusal(door(party, "POST", "undo", {"entries": entries})) == (409, "moved_on")
    assert presences(party)["Grace"] == "break"


def test_checking_a_kid_in_settles_their_familys_request(laptop, api):
    party = api.party(8)
    late = party.add("Noor", "expected")
    halves(party).do("deal")
    link = family_link(party, late, walk_in="Pia")
    assert "2 waiting" in laptop.page(party.keys["door"])
    door(party, "PATCH", f"kids/{late['id']}", {"presence": "here"})
    door(party, "POST", "walk-ins", {"name": "pia"})
    assert "crowd-arrivals" not in laptop.page(party.keys["door"])
    assert "Nearly in!" not in reads(laptop, link)
    assert len(laptop.venue.key(link).kids) == 2


def test_a_tile_never_cuts_a_name_and_elsewhere_a_cut_keeps_its_end(laptop, api):
    party = api.party(["Alexander Thomas", "Alexander Thompson"])
    tiles = re.findall(r'class="name name-wrap[^>]*>([^<]*)', laptop.page(party.keys["door"]))
    assert tiles == ["Alexander Thomas", "Alexander Thompson"]
    tails = [re.search(r'name-tail">(\w+)', laptop.page(kid["key"]))[1] for kid in party.kids]
    assert tails == ["mas", "son"]


def test_a_parent_who_is_turned_down_is_told_and_may_ask_again(laptop, party):
    link = family_link(party, walk_in="Pia")
    [arrival] = party.stored.arrivals
    assert door(party, "DELETE", f"arrivals/{arrival}").ok
    assert "Pia Not let in The door turned this down." in reads(laptop, link)
    assert "crowd-arrivals" not in laptop.page(HOST_KEY, f"guests?party={party.id}")
    assert refusal(door(party, "POST", f"arrivals/{arrival}", {})) == (409, "not_waiting")
    party.api.ok("POST", "/api/following", {"kids": {"0": {"name": "Pia"}}}, key=link)
    assert "Not let in" not in reads(laptop, link)
    assert "1 waiting" in laptop.page(party.keys["door"])


def test_a_parent_withdraws_their_own_request_and_nobody_elses(laptop, api, party):
    link, other = family_link(party, walk_in="Pia"), family_link(party, walk_in="Uma")
    route = re.search(r'data-api="DELETE ([^"]*)">Withdraw', laptop.page(link))[1]
    assert api.call("DELETE", route, key=other).status_code == 404
    api.ok("DELETE", route, key=link)
    assert [arrival.name for arrival in party.stored.arrivals.values()] == ["Uma"]
    assert "Find my child" in reads(laptop, link)


def test_a_link_that_is_switched_off_says_so_and_shows_a_way_on(api):
    board = api.party().game().keys["board"]
    api.ok("POST", "/api/keys/replace", {"key": board})
    page = api.call("GET", f"/k/{board}", key=None)
    assert page.status_code == 401
    assert "Oh no!" not in page.text
    for said in ("This link is switched off", "Scan the join sign again", 'href="/"'):
        assert said in page.text


@pytest.mark.parametrize("bond", ["apart", "together", "siblings"])
def test_only_the_host_ties_kids(party, bond):
    grace, odile, *_ = party.id_of.values()
    refused = door(party, "PATCH", f"kids/{grace}", {"name": "Gracie", bond: [odile]})
    assert refusal(refused) == (403, "not_allowed")
    assert "Grace" in presences(party)
