"""The roll call, and calling a family."""

import re

from tests.rig.moments import family_link
from tests.rig.reading import refusal, words_in
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


def start_roll_call(laptop, fair):
    assert fair.door("POST", "roll-calls").ok
    [call] = laptop.venue.party(fair.party.id).roll_calls
    return f"roll-calls/{call}"


def groups(laptop, fair):
    return re.findall(r'<bdi class="grow">(.*?)</bdi>', laptop.page(fair.key, "roll-call"))


def test_phones_share_a_roll_call_of_the_kids_in_care(laptop, fair):
    fair.party.change(fair.leo, presence="break")
    call = start_roll_call(laptop, fair)
    assert 'href="tel:07700900123"' in laptop.page(fair.key, "roll-call")
    assert "A roll call is under way" in fair.reads("")
    assert groups(laptop, fair) == ["Pines", "No group"]
    assert fair.door("PUT", f"{call}/kids/{fair.ada}", {"ticked": True}).ok
    assert start_roll_call(laptop, fair) == call
    assert groups(laptop, fair) == ["Pines", "No group"]
    page = fair.reads("roll-call")
    assert ("3 in our care" in page, "2 not ticked yet" in page, "Tom" in page) == (
        True,
        True,
        False,
    )

    fair.collect(fair.zoe, to="Gran")
    fair.door("PUT", f"{call}/kids/{fair.leo}", {"ticked": True})
    assert "0 not ticked yet" in fair.reads("roll-call")
    fair.party.change(fair.tom, presence="here")
    fair.door("PUT", f"{call}/kids/{fair.leo}", {"ticked": False})
    assert "2 not ticked yet" in fair.reads("roll-call")


def test_a_tick_counts_only_for_a_kid_in_care_and_in_its_own_roll_call(laptop, fair):
    call, tick = start_roll_call(laptop, fair), {"ticked": True}
    assert refusal(fair.door("PUT", f"{call}/kids/{fair.tom}", tick)) == (409, "not_in_care")
    assert fair.door("DELETE", call).ok
    start_roll_call(laptop, fair)
    assert refusal(fair.door("PUT", f"{call}/kids/{fair.ada}", tick)) == (409, "roll_call_over")
    assert "3 not ticked yet" in fair.reads("roll-call")


def test_a_call_reaches_one_familys_phones_until_one_has_seen_it(laptop, api, fair):
    ada, leo, _ = fair.party.kids
    phones = [fair.pass_of(fair.ada)["key"], fair.lets_in(laptop, family_link(fair.party, leo))]
    others = [fair.pass_of(fair.zoe)["key"], family_link(fair.party, ada), ada["key"], fair.key]

    def called():
        return [key for key in phones + others if "come to the door" in fair.reads("", key)]

    assert fair.door("POST", f"kids/{fair.ada}/call").ok
    assert called() == phones
    api.ok("POST", "/api/family_calls/seen", key=others[0])
    assert "Not seen yet. None of their phones has its page open." in words_in(fair.card(fair.ada))
    api.ok("POST", "/api/family_calls/seen", key=phones[1])
    assert called() == []
    assert "The family saw the call at" in fair.card(fair.ada)
    assert "Ada The family is on the way" in fair.reads("")

    fair.door("POST", f"kids/{fair.ada}/call")
    assert called() == phones
    fair.collect(fair.ada, to="Mum")
    assert called() == []


def test_without_passes_a_call_reaches_the_link_that_the_door_gave_the_parent(api, fair):
    api.ok("PATCH", fair.party.path, {"safe_pick_up": False})
    fair.door("POST", f"kids/{fair.zoe}/call")
    assert "Please come to the door" in fair.reads("", fair.party.kids[2]["key"])
    fair.door("DELETE", f"kids/{fair.zoe}/call")
    assert "Please come to the door" not in fair.reads("", fair.party.kids[2]["key"])


def test_once_a_party_has_a_contact_a_phone_follows_only_when_the_door_lets_it_in(laptop, api):
    party = api.party([])
    ben, stored = party.add("Ben", "expected"), laptop.venue.party(party.id)
    party.change(ben["id"], details={"contact": "07700 900123"})
    stranger, mother = family_link(party, ben), family_link(party, ben)
    party.change(ben["id"], presence="here")
    assert laptop.venue.key(stranger).kids == laptop.venue.key(mother).kids == ()

    number = re.search(r"at the door: (\d+)", words_in(laptop.page(mother)))[1]
    assert re.findall(r"with the number (\d+)", laptop.page(party.keys["door"]))[1] == number
    api.ok("POST", f"{party.path}/arrivals/{[*stored.arrivals][1]}", {})
    api.ok("POST", f"{party.path}/kids/{ben['id']}/call")
    api.ok("POST", "/api/family_calls/seen", key=stranger)
    assert ["come to the door" in laptop.page(key) for key in (stranger, mother)] == [False, True]


def test_a_phone_that_never_had_to_wait_gets_no_call_until_the_door_knows_it(laptop, api):
    party = api.party(2)
    link = family_link(party, party.kids[0])
    api.ok("POST", f"{party.path}/kids/{party.ids()[0]}/call")
    assert "come to the door" not in laptop.page(link)
    api.ok("PUT", f"{party.path}/family-links/{laptop.venue.key(link).id}")
    assert "come to the door" in laptop.page(link)


def test_letting_a_phone_in_brings_no_collected_kid_back_into_care(laptop, fair):
    link = family_link(fair.party, fair.party.kids[2])
    fair.collect(fair.zoe, to="Gran")
    fair.lets_in(laptop, link)
    assert fair.presences()["Zoë"] == "gone"
