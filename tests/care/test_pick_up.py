import json
import re
from datetime import datetime
from itertools import product

import pytest

from kiosk.party.guests import passes
from kiosk.party.rows import Key
from tests.rig.api import HOST_KEY
from tests.rig.host import Host
from tests.rig.lists import Preview
from tests.rig.reading import refusal, words_in
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


def test_siblings_share_one_pass_which_stays_the_same(fair):
    given = fair.pass_of(fair.ada)
    assert re.fullmatch("[A-Z]{4}", given["code"])
    assert given == fair.pass_of(fair.leo) == fair.pass_of(fair.ada) != fair.pass_of(fair.zoe)


def test_no_two_families_have_one_code(api, laptop, monkeypatch):
    monkeypatch.setattr(passes, "LETTERS", "BCDFG")  # 120 codes
    party = api.party(52, safe_pick_up=True)
    party.add("Late")
    issued = passes.passes(laptop.venue.party(party.id).keys)
    assert len(set(map(passes.code_of, issued))) == 53


def test_the_code_hands_over_and_the_register_says_so(fair):
    code = fair.pass_of(fair.ada)["code"]
    assert fair.collect(fair.ada, fair.leo, code=code.lower()).status_code == 201
    assert fair.presences() == {"Ada": "gone", "Leo": "gone", "Zoë": "here", "Tom": "expected"}
    last = fair.register()[-1]
    assert datetime.fromisoformat(last.pop("at")).tzinfo
    told = {
        "day": 1,
        "kid": fair.leo,
        "presence": "gone",
        "by": "door",
        "to": None,
        "by_name": None,
    }
    assert last == {**told, "by_code": True, "undo": False}


def test_with_no_code_the_register_names_the_collector_and_so_does_a_second_try(fair):
    assert fair.collect(fair.zoe, to="Aunt May").status_code == 201
    last = fair.register()[-1]
    assert (last["to"], last["by_code"]) == ("Aunt May", False)
    again = fair.collect(fair.zoe, code=fair.pass_of(fair.zoe)["code"])
    assert refusal(again) == (409, "already_collected")
    assert f"at {last['at'][11:16]} by Aunt May" in again.text


def test_a_refused_hand_over_names_its_cause_and_changes_nothing(fair):
    code, before = fair.pass_of(fair.ada)["code"], (fair.presences(), fair.register())
    for kids, proof, refused in [
        ([fair.ada], {"code": "AAAA"}, (409, "wrong_code")),
        ([fair.ada], {"code": "AAAA", "to": "Dad"}, (409, "wrong_code")),
        ([fair.ada, fair.zoe], {"code": code}, (409, "wrong_code")),
        ([fair.ada, fair.tom], {"to": "Mum"}, (409, "not_in_care")),
        ([fair.ada], {"code": "", "to": " "}, (400, "no_collector")),
        ([], {"code": code}, (400, "nobody_chosen")),
        (["nobody"], {"code": code}, (404, "no_such_kid")),
    ]:
        assert refusal(fair.collect(*kids, **proof)) == refused
    assert (fair.presences(), fair.register()) == before


def test_only_a_hand_over_sends_a_kid_in_care_home(api, fair):
    fair.party.add("Uma")
    game = fair.party.game()
    table = game.keys["tables"][game.view()["kids"][fair.ada]["faction"]]
    at_table = api.call("PATCH", f"{game.path}/kids/{fair.ada}", {"presence": "gone"}, key=table)
    at_door = fair.door("PATCH", f"kids/{fair.ada}", {"presence": "gone"})
    assert refusal(at_table) == refusal(at_door) == (409, "needs_pick_up")
    api.ok("PATCH", f"{game.path}/kids/{fair.ada}", {"presence": "break"}, key=table)
    assert fair.register()[-1]["by"] == "table"
    api.ok("PATCH", fair.party.path, {"safe_pick_up": False})
    assert fair.door("PATCH", f"kids/{fair.ada}", {"presence": "gone"}).ok


def test_a_replaced_pass_voids_every_code_that_the_family_had(api, fair):
    zoes = fair.pass_of(fair.zoe)
    fair.party.change(fair.zoe, siblings=[fair.leo])
    old = fair.pass_of(fair.zoe)
    key = api.ok("POST", "/api/keys/replace", {"key": old["key"]})["key"]
    new = fair.pass_of(fair.leo)
    assert new["key"] == key
    for lost in (old, zoes):
        assert fair.collect(fair.zoe, code=lost["code"]).status_code == 409
        assert api.call("GET", f"/k/{lost['key']}", key=None).status_code == 401
    assert fair.collect(fair.ada, fair.zoe, code=new["code"]).ok


def test_a_split_voids_every_pass_of_the_family_and_tells_the_door(fair):
    held = [fair.pass_of(kid)["code"] for kid in (fair.ada, fair.zoe)]
    fair.party.change(fair.zoe, siblings=[fair.leo])
    assert all("Zoë" in fair.reads(f"pick-up?code={code}") for code in held)
    fair.party.change(fair.leo, siblings=[])
    for code, kid in product(held, (fair.ada, fair.leo, fair.zoe)):
        assert refusal(fair.collect(kid, code=code)) == (409, "wrong_code")
    assert fair.reads("").count("Needs a new pass") == 3
    assert fair.collect(fair.leo, code=fair.pass_of(fair.ada)["code"]).status_code == 409
    assert re.findall(r"(\w+) Needs a new pass", fair.reads("")) == ["Leo"]
    assert fair.collect(fair.ada, fair.zoe, code=fair.pass_of(fair.zoe)["code"]).ok


def test_a_code_cannot_be_worked_out_from_the_link_that_crosses_the_wifi(laptop, fair):
    keys = passes.passes(laptop.venue.party(fair.party.id).keys)
    guessed = [passes.code_of(Key(role="pass", secret=key.secret)) for key in keys]
    assert guessed != [passes.code_of(key) for key in keys]


@pytest.mark.parametrize("detail", ["pick_up", "barred"])
def test_new_words_on_pick_up_switch_safe_pick_up_on(api, detail):
    party = api.party(2)
    ada = party.change(party.ids()[0], details={"barred": "Nobody", "alert": "Nuts"})["id"]
    assert not party.now()["safe_pick_up"]
    party.change(ada, details={detail: "Gary Pike"})
    assert party.now()["safe_pick_up"]
    assert "Pick-up pass" in api.ok("GET", f"{party.path}/kids/{party.ids()[1]}/card")["html"]
    api.ok("PATCH", party.path, {"safe_pick_up": False})
    party.change(ada, details={"age": 7})
    assert not party.now()["safe_pick_up"]
    api.ok("POST", f"{party.path}/kids", {"name": "Pia", "details": {detail: "Ann"}})
    assert party.now()["safe_pick_up"]


@pytest.mark.parametrize(("forgotten", "left"), [("ada", "leo"), ("leo", "ada")])
def test_a_pass_outlives_a_forgotten_sibling(api, fair, forgotten, left):
    fair.collect(getattr(fair, forgotten), to="Mum")
    given = fair.pass_of(fair.ada)
    api.ok("DELETE", f"{fair.party.path}/kids/{getattr(fair, forgotten)}")
    assert fair.pass_of(getattr(fair, left)) == given


def test_a_pass_releases_nobody_by_itself(api, fair):
    given = fair.pass_of(fair.ada)
    asked = {"kids": [fair.ada], "code": given["code"]}
    assert (
        api.call("POST", f"{fair.party.path}/pick-ups", asked, key=given["key"]).status_code == 403
    )


def test_no_tap_that_waited_for_the_wifi_takes_a_collected_kid_back_into_care(laptop, api, fair):
    uma = fair.party.add("Uma")["id"]
    game = fair.party.game({"hearts": [fair.ada, fair.leo], "spades": [fair.zoe, uma]})
    table = game.keys["tables"]["hearts"]
    assert "Gone home" not in words_in(laptop.page(table))
    tile = re.search(
        rf"""id="kid-{fair.tom}".*?data-body='(.*?)'""", laptop.page(fair.key), re.DOTALL
    )
    fair.party.change(fair.tom, presence="here")
    fair.collect(fair.ada, fair.tom, to="Aunt May")

    late = fair.door("PATCH", f"kids/{fair.tom}", json.loads(tile[1]))
    assert refusal(late) == (409, "gone_since")
    for presence in ("break", "here"):
        late = api.call("PATCH", f"{game.path}/kids/{fair.ada}", {"presence": presence}, key=table)
        assert refusal(late) == (409, "needs_check_in")
    assert fair.presences()["Ada"] == fair.presences()["Tom"] == "gone"
    assert fair.door("PATCH", f"kids/{fair.ada}", {"presence": "here"}).ok


def test_a_kid_leaves_care_with_no_hand_over_only_by_an_undo(laptop, api, fair):
    expected = fair.door("PATCH", f"kids/{fair.ada}", {"presence": "expected"})
    forgotten = api.call("DELETE", f"{fair.party.path}/kids/{fair.ada}")
    assert refusal(expected) == refusal(forgotten) == (409, "needs_pick_up")
    assert "Was Ada checked in by mistake?" in fair.card(fair.ada)
    assert "by mistake?" not in fair.card(fair.tom)
    pia = fair.door("POST", "walk-ins", {"name": "Pia"}).json()["id"]
    assert "Ask for a phone number" in fair.card(pia, "?just_in")
    assert fair.undoes(laptop, fair.ada, pia).ok
    assert [(e["presence"], e["undo"]) for e in fair.register()[-2:]] == [("expected", True)] * 2


def test_everyone_is_here_asks_first_and_can_be_undone(laptop, fair):
    host, uma = Host(laptop), fair.party.add("Uma", "expected")["id"]
    assert "Have you seen every kid" in laptop.page(HOST_KEY, "guests")
    assert host.presses("guests", "Everyone is here").ok
    fair.party.change(uma, presence="break")
    assert host.presses("guests", "Undo “Everyone is here”").ok
    assert [*fair.presences().values()] == ["here", "here", "here", "expected", "break"]


def test_the_man_whom_a_form_bars_gets_no_kid_with_nothing_but_the_defaults(api):
    form = "Child,Not allowed to pick up,Parent phone\nAda Ott,Gary Pike,07700 900123\nBen Roe,,\n"
    party = Preview(api, form.encode()).store()
    ada = party.change(party.ids()[0], presence="here")["id"]
    code = api.ok("POST", f"{party.path}/kids/{ada}/pass", {})["code"]
    gary = {"kids": [ada], "code": code, "to": "Gary Pike"}
    assert party.now()["safe_pick_up"]
    assert refusal(api.call("POST", f"{party.path}/pick-ups", gary)) == (409, "barred")


@pytest.mark.parametrize("left", ["gone", "expected"])
def test_a_tables_undo_takes_no_kid_back_into_care(laptop, fair, left):
    uma = fair.party.add("Uma")["id"]
    game = fair.party.game({"hearts": [fair.ada, fair.leo], "spades": [fair.zoe, uma]})
    game.do("deal")
    assert (fair.collect(uma, to="Gran") if left == "gone" else fair.undoes(laptop, uma)).ok
    undo = game.send({"type": "undo", "table": "spades"}, game.keys["tables"]["spades"])
    assert refusal(undo) == (409, "nothing_to_undo")
    assert fair.presences()["Uma"] == left


def test_a_birthday_with_only_names_is_asked_nothing(laptop, api):
    party = api.ok("POST", "/api/parties", {"name": "Ada is 7", "kids": ["Ada", "Ben"]})
    for kid in party["kids"]:
        gone = {"presence": "gone", "details": {"full_name": f"{kid['name']} Ott"}}
        api.ok("PATCH", f"/api/parties/{party['id']}/kids/{kid['id']}", gone)
    page = words_in(laptop.page(HOST_KEY, f"guests?party={party['id']}"))
    unwanted = ("Everyone has gone", "Ask for a phone", "Brothers and sisters?", "links (0)")
    assert "Ben" in page
    assert [words for words in unwanted if words in page] == []
