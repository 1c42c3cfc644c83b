"""Headings under which it is the no that matters."""

import pytest

from tests.roster.lists import asked, details


@pytest.mark.parametrize(
    "heading",
    [
        "Is your child free of allergies?",
        "May eat everything?",
        "Allergy-free?",
        "No known allergies:",
        "Is your child in good health?",
        "¿Come de todo?",
        "Mangia di tutto?",
        "Darf alles essen?",
        "Mange de tout ?",
    ],
)
@pytest.mark.parametrize(("yes", "no"), [("Yes", "No"), ("TRUE", "FALSE"), ("✅", "❌")])
def test_a_no_is_the_alert_and_a_yes_is_none(heading, yes, no):
    text = f"Name,{heading}\nAda,{yes}\nBen,{no}"
    assert details(text) == {"Ada": {}, "Ben": {"alert": f"{heading} {no}"}}
    assert not asked(text)


@pytest.mark.parametrize(
    ("heading", "answer", "detail"),
    [
        ("Can your child eat nuts?", "No", "alert"),
        ("Does your child eat pork?", "No", "alert"),
        ("Is your child free of asthma?", "No", "alert"),
        ("Darf Ihr Kind Nüsse essen?", "Nein", "alert"),
        ("Eats everything?", "Yes but not lupin", "alert"),
        ("Allergy-free meal?", "Yes", "alert"),
        ("Can either parent collect?", "No", "pick_up"),
        ("Joint custody?", "No", "pick_up"),
    ],
)
def test_the_answer_keeps_its_heading(heading, answer, detail):
    assert details(f"Name,{heading}\nAda,{answer}") == {"Ada": {detail: f"{heading} {answer}"}}


@pytest.mark.parametrize(
    "heading",
    [
        "Gluten free?",
        "Any allergies they may have?",
        "Can you list any allergies?",
        "Can't eat",
        "Diet (leave blank if no allergies)",
        "Sans gluten",
    ],
)
def test_an_ordinary_no_is_no_alert(heading):
    assert details(f"Name,{heading}\nAda,No") == {"Ada": {}}


@pytest.mark.parametrize(
    "text", ["Name: Ada\nEats everything: no", "Name,Notes\nAda,Eats everything: no"]
)
def test_a_no_after_a_label_is_the_alert(text):
    assert details(text) == {"Ada": {"alert": "Eats everything: no"}}


def test_the_details_of_a_no_join_it():
    text = 'Name,Eats everything?,"If not, what?"\nAda,No,lupin'
    assert details(text) == {"Ada": {"alert": "Eats everything? No; lupin"}}
