"""The hand-over's pages, the parent's pass and the door's paper."""

import re

from kiosk.network.qr import qr_svg
from tests.rig.api import HOST_KEY
from tests.rig.moments import family_link, halves
from tests.rig.reading import code_of, refusal, words_in
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP


def paper(laptop, fair, name):
    return laptop.page(HOST_KEY, f"paper/{name}?party={fair.party.id}")


def test_the_card_gives_the_pass_in_place_of_the_kids_link(fair):
    given, card = fair.pass_of(fair.ada), fair.card(fair.leo, "?just_in")
    assert code_of(given["key"]) in card
    assert code_of(fair.party.kids[1]["key"]) not in card
    assert 'href="tel:07700900123"' in fair.card(fair.ada)


def test_the_card_and_the_slip_hold_the_code_and_no_key(laptop, fair):
    given = fair.pass_of(fair.ada)
    scanned = qr_svg(f"{laptop.kiosk.reach.secure_url}/pick-up#{given['code']}-{fair.party.id}")
    slips = paper(laptop, fair, "passes")
    assert scanned in fair.card(fair.ada)
    assert (slips.count(scanned), slips.count("paper-slip")) == (1, 3)
    assert f"Ada, Leo {' '.join(given['code'])}" in words_in(slips)


def test_a_code_shows_its_family_with_the_alert_and_their_words(fair):
    code = fair.pass_of(fair.leo)["code"]
    assert fair.door("POST", "codes", {"code": code.lower()}).json() == {"code": code}
    page = fair.reads(f"pick-up?code={code}")
    for said in ("Ada", "Leo", "NUTS - EpiPen", "Mum only - NOT dad", "code matches"):
        assert said in page
    assert "Zoë" not in page
    assert "Mum only - NOT dad" in fair.reads(f"pick-up?kid={fair.leo}")
    assert refusal(fair.door("POST", "codes", {"code": "AAAA"})) == (409, "wrong_code")
    assert "That pass is not valid" in fair.reads("pick-up?code=AAAA")


def test_the_parent_and_a_second_volunteer_see_when_the_kid_was_collected(laptop, fair):
    given, link = fair.pass_of(fair.zoe), family_link(fair.party, fair.party.kids[2])
    fair.lets_in(laptop, link)
    fair.collect(fair.zoe, to="Aunt May")
    for phone in (given["key"], link):
        assert re.search(r"Collected at \d+:\d\d", fair.reads("", phone))
    second = fair.reads(f"pick-up?code={given['code']}")
    assert re.search(r"Zoë Collected at \d+:\d\d\W+[AP]M by Aunt May", second)
    assert "Code matches" not in second


def test_a_hand_over_is_undone_as_an_entry_and_its_retry_counts_once(laptop, fair):
    fair.party.change(fair.leo, presence="break")
    asked = {"kids": [fair.ada, fair.leo], "to": "Gran"}
    for _ in range(2):
        sent = fair.door("POST", "pick-ups", asked, headers={"Idempotency-Key": fair.ada})
        assert sent.status_code == 201
    done = laptop.page(fair.key, f"pick-up?kid={fair.ada}&done=1")
    entries = re.findall(r"[0-9a-f]{10}", re.search(r'/undo" data-body="([^"]*)"', done)[1])
    assert fair.door("POST", "undo", {"entries": entries}).ok
    told = [(entry["presence"], entry["undo"]) for entry in fair.register()[4:]]
    assert told == [("gone", False), ("gone", False), ("here", True), ("break", True)]


def test_the_door_replaces_a_lost_pass(fair):
    lost = fair.pass_of(fair.ada)
    assert fair.door("DELETE", f"kids/{fair.leo}/pass").ok
    assert fair.collect(fair.ada, code=lost["code"]).status_code == 409
    assert fair.collect(fair.ada, code=fair.pass_of(fair.ada)["code"]).ok


def test_the_kit_has_a_register_with_alerts_contacts_and_codes(laptop, fair):
    note = "The family's note on Ada: Mum only - NOT dad"
    row = f"Ada Ada Featherstone Pines {note} NUTS - EpiPen Mum 07700 900123"
    assert f"{row} {fair.pass_of(fair.ada)['code']}" in words_in(paper(laptop, fair, "kit"))


def test_a_badge_has_the_kids_table_and_a_wordless_mark_if_the_host_asks(laptop, fair):
    fair.party.kids.append(fair.party.add("Uma"))
    halves(fair.party)
    assert "paper-alert-mark" not in paper(laptop, fair, "badges")
    fair.party.set(alert_marks=True)
    badges = paper(laptop, fair, "badges")
    assert badges.count("paper-alert-mark") == 1
    assert "Ada Hearts table" in words_in(badges)
    assert "EpiPen" not in badges


def test_the_paper_register_has_the_familys_words_beside_each_of_its_kids(laptop, fair):
    assert "Leo The family's note on Ada: Mum only - NOT dad" in words_in(
        paper(laptop, fair, "register")
    )


def test_the_host_is_asked_about_kids_with_one_contact_and_last_name(laptop, api, fair):
    for kid, whole in ((fair.zoe, "Zoë Marie Featherstone"), (fair.tom, "Tom Other")):
        fair.party.change(kid, details={"full_name": whole, "contact": "+44 7700 900123"})
    guests = f"guests?party={fair.party.id}"
    families = re.findall(r'name="families\[]" value="(.*?)"', laptop.page(HOST_KEY, guests))
    assert families == [f"{fair.ada} {fair.zoe}"]
    assert fair.pass_of(fair.zoe) != fair.pass_of(fair.leo)
    api.ok("POST", f"{fair.party.path}/families", {"families": families})
    assert fair.pass_of(fair.zoe) == fair.pass_of(fair.leo) != fair.pass_of(fair.tom)
    assert "NOT dad" in fair.reads(f"pick-up?kid={fair.zoe}")
    assert "Brothers and sisters?" not in laptop.page(HOST_KEY, guests)
