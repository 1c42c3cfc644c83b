"""Whatever the volunteer types, a barred adult takes no child of that family."""

import re
from itertools import product

import pytest

from kiosk.care.barred import is_barred
from tests.rig.api import HOST_KEY
from tests.rig.reading import refusal, words_in
from tests.rig.sharing import ONE_LAPTOP

pytestmark = ONE_LAPTOP

BARRED = (409, "barred")


def test_even_the_code_needs_a_name_and_not_that_one(laptop, fair):
    fair.party.change(fair.ada, details={"barred": "Gary Pike"})
    code = fair.pass_of(fair.ada)["code"]
    register = laptop.page(HOST_KEY, f"paper/register?party={fair.party.id}")
    for html in (fair.card(fair.leo), laptop.page(fair.key, f"pick-up?code={code}"), register):
        assert re.search(r"(?s)(fact|paper)-barred.*?Must not collect Ada.*?Gary Pike", html)
    assert "Who is collecting?" in fair.reads(f"pick-up?code={code}")
    assert refusal(fair.collect(fair.ada, code=code)) == (400, "no_collector")
    for kid, proof in product((fair.ada, fair.leo), ({"code": code}, {})):
        assert refusal(fair.collect(kid, to="gary pike", **proof)) == BARRED
    assert fair.presences()["Leo"] == "here"
    [entry] = fair.collect(fair.ada, code=code, to="Susan Pike").json()["entries"]
    assert (entry["to"], entry["by_code"]) == ("Susan Pike", True)


@pytest.mark.parametrize(
    ("barred", "refused", "accepted"),
    [
        ("Gary Pike", "GARY; Mr Pike; Pike, Gary; Garry J. Pike; Dad Gary Pike", "Mary Pike; Mum"),
        ("Gary Pike", "Uncle Gary; Gary (dad); Mister Pike; G. Pike, her father", "Gary Jones"),
        ("Gary Pike", "Gary Pyke; Gray Pike; GaryPike; Gary Pike-Roe", "Gina Pike; Greg Pike"),
        ("Robert Pike", "Rob Pike", "Rachel Pike"),
        ("Pike, Gary", "Gary Pike", "Susan Pike; Gary Jones"),
        ("Mr Pike", "Gary Pike; pike", "Gary Jones"),
        ("Uncle Gary", "Gary Pike; Uncle", "Uncle Bob"),
        ("Dad", "Father; Gary Pike (papa)", "Gary Pike (step-dad); Mum"),
        ("his father gary", "Gary Pike", "Sue Pike"),
        ("Mum's ex, Gary Pike", "Gary Pike", "Mum; Sue Pike (mother)"),
        ("Her father Gary Pike must never", "Uncle Gary Pike; father", "Her aunt Sue"),
        ("her dad, gary pike (court order)", "Gary James Pike; Dad", "Sue Pike"),
        ("Gary and Ann Roe", "Gary Pike; Ann Roe; Anna Roe", "Tom Roe"),
        ("Gary Pike; Ann Roe", "Gary Pike; Mrs Roe; ann", "Ann Pike; Gary Roe"),
        ("GARY PIKE AND ANN ROE", "Gary Pike; Ann Roe", "Sue Pike"),
        ("Gary Pike Ann Roe", "Gary Pike; Ann Roe", "Sue Pike"),
        ("Jürgen Müller", "Juergen Mueller; Jurgen Muller; Herr Müller", "Eva Müller"),
        ("Seán O’Brien", "sean o'brien; Sean OBrien; Mr O Brien", "Mary O'Brien"),
        ("Juan García López", "Juan Garcia", "María García López"),
        ("父亲王伟", "王伟", "李娜"),
        ("王伟", "父亲王伟; 王 伟", "王芳"),
    ],
)
def test_a_barred_name_is_known_however_it_is_typed(barred, refused, accepted):
    assert [name for name in refused.split("; ") if not is_barred(name, barred)] == []
    assert [name for name in accepted.split("; ") if is_barred(name, barred)] == []


def test_the_page_takes_no_half_name_and_asks_what_they_are_to_the_kid(fair):
    fair.party.change(fair.zoe, details={"barred": "Her father"})
    assert "What are they to the kid?" in fair.reads(f"pick-up?kid={fair.zoe}")
    for half in ("Gary", "Mr Pike", "Her Uncle", " "):
        answer = fair.collect(fair.zoe, to=half, needs_whole_name=True)
        assert refusal(answer) == (400, "no_collector")
    assert refusal(fair.collect(fair.zoe, to="Gary Pike", relation="Dad")) == BARRED
    answer = fair.collect(fair.zoe, to="Sue Pike", relation="mum", needs_whole_name=True)
    assert answer.json()["entries"][0]["to"] == "Sue Pike (mum)"


def test_a_not_in_the_note_on_pick_up_bars_too(fair):
    fair.party.change(fair.zoe, details={"pick_up": "No one but Sue Pike. Never Gary Pike!"})
    assert "not enough" in fair.reads(f"pick-up?code={fair.pass_of(fair.zoe)['code']}")
    assert refusal(fair.collect(fair.zoe, to="Gary Pike")) == BARRED
    assert refusal(fair.collect(fair.ada, to="Father")) == BARRED
    assert fair.collect(fair.zoe, to="Sue Pike").ok


@pytest.mark.parametrize(
    "details", [{"contact": "+44 7700 900123"}, {"full_name": "Zoë Featherstone"}]
)
def test_a_sister_whom_nobody_tied_is_guarded_too(fair, details):
    fair.party.change(fair.ada, details={"barred": "Gary Pike"})
    assert "Must not collect Ada" not in fair.card(fair.zoe)
    fair.party.change(fair.zoe, details=details)
    assert "Must not collect Ada Gary Pike" in words_in(fair.card(fair.zoe))
    assert refusal(fair.collect(fair.zoe, to="Gary Pike")) == BARRED


def test_a_kids_own_note_lets_a_look_alike_through_but_never_the_name_itself(fair):
    fair.party.change(fair.zoe, details={"barred": "Mario Rossi"})
    assert refusal(fair.collect(fair.zoe, to="Maria Rossi")) == BARRED
    fair.party.change(fair.zoe, details={"pick_up": "Maria Rossi or Mario Rossi"})
    assert refusal(fair.collect(fair.zoe, to="Mario Rossi")) == BARRED
    assert fair.collect(fair.zoe, to="Maria Rossi").ok

    fair.party.change(fair.ada, details={"barred": "Gary Pike"})
    fair.party.change(fair.leo, details={"pick_up": "Gary Pike (his father)"})
    assert refusal(fair.collect(fair.leo, fair.ada, to="Gary Pike")) == BARRED
    assert fair.collect(fair.leo, to="Gary Pike").ok


def test_the_bar_outlives_the_sibling_on_whose_row_it_stood(api, fair):
    fair.party.change(fair.ada, details={"barred": "Gary Pike"})
    fair.party.change(fair.leo, details={"barred": "Ann Roe"}, together=[fair.ada])
    fair.collect(fair.ada, to="Sue Pike")
    api.ok("DELETE", f"{fair.party.path}/kids/{fair.ada}")
    assert "Must not collect Leo Ann Roe; Gary Pike" in words_in(fair.card(fair.leo))


def test_the_question_about_a_walk_in_shows_the_bar_of_the_listed_kid(fair):
    fair.party.change(fair.tom, details={"barred": "Gary Pike"})
    fair.door("POST", "walk-ins", {"name": "Tom"})
    assert "Must not collect Tom Gary Pike" in fair.reads("")
