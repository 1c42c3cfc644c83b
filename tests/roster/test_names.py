import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.names import LONGEST_NAME, answers_to, fold, tidy, told_apart


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Anna \t\n Maria\xa0", "Anna Maria"),
        ("Zoe\u0308", "Zoë"),
        ("\ufeffA\u200bd\x00a\u202e\u200d", "Ada"),
        ("A\u200dda\ud800", "Ada"),
        ("\u3164", ""),
    ],
)
def test_tidying_drops_what_cannot_be_seen(typed, name):
    assert tidy(typed) == name


@pytest.mark.parametrize("name", ["<b>Ada", "=Ada", "علی\u200cرضا", "Ada 👩\u200d🚀", "王小明"])
def test_tidying_keeps_what_was_typed(name):
    assert tidy(name) == name


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(st.text("aë \u0308\u200d\u200c\x00\nع👩"))
def test_a_tidy_name_stays_as_it_is(text):
    assert tidy(tidy(text)) == tidy(text)


def test_folding_is_blind_to_case_and_accents():
    assert fold("ŁUKASZ Søren Weiß D’Arcy İpek") == "lukasz soren weiss d'arcy ipek"
    assert fold("ガク") != fold("カク")


def test_a_taken_name_gets_the_lowest_free_number():
    assert told_apart("Ben", ["Ada"]) == "Ben"
    assert told_apart("Ben", ["ben"]) == "Ben 2"
    assert told_apart("Ben 2", ["Ben", "Ben 2"]) == "Ben 3"


def test_an_accent_is_enough_to_tell_two_kids_apart():
    assert told_apart("Léa", ["Lea"]) == "Léa"


def test_a_number_never_makes_a_name_too_long():
    name = "a" * LONGEST_NAME
    assert told_apart(name, [name]) == "a" * (LONGEST_NAME - 2) + " 2"


@pytest.mark.parametrize(
    ("shown", "accepted", "refused"),
    [
        ("Giulia Ma.", ["giulia", "Giulia Ma", "GIULIA MA."], ["Giu", "Ma", "Giulia M", ""]),
        ("Ben 2", ["ben", "Ben 2"], ["2", "Be", "Ben 3"]),
        ("Anna Maria", ["Anna", "anna maria"], ["Maria", "Anna M"]),
        ("Anne-Marie", ["anne marie"], ["Anne"]),
        ("Rossi, Zoë", ["zoe"], ["Rossi"]),
        ("🦊", ["🦊"], ["", "!"]),
    ],
)
def test_a_kid_answers_to_a_whole_first_name_but_never_to_its_start(shown, accepted, refused):
    assert [typed for typed in accepted + refused if answers_to(shown, typed)] == accepted
