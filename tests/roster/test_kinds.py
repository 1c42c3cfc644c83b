"""More ways in which hosts write each kind of list."""

import pytest

from tests.roster.lists import asked, kids, notes
from tests.roster.test_chats import chat

ANSWERS = ("Ada is coming", "Ben will be there", "Count Cy in")


@pytest.mark.parametrize(
    "text",
    [
        "Invited: Ada <a@example.org>, Ben <b@example.org> and Cy <c@example.org>",
        "Ada a@example.org; Ben b@example.org; Cy c@example.org",
        "Ada, Ben (Ott family)\nCy (Kim family)",
        "Famiglia Ott, Ada, Ben\nFamiglia Kim, Cy",
        "Ada\nBen\nCy\nFlo - can't come, has a cold",
        "Ada <a@example.org>; Ben (Year 2) <b@example.org>; Cy <c@example.org>",
        "Vengono Ada, Ben e Cy",
        "Eva: 1. Ada\nJo: 1. Ada\n2. Ben\nAl: 1. Ada\n2. Ben\n3. Cy",
        "Tuesday, 3 May\nKim, Ada\nLee, Ben\nOtt, Cy",
        "Hill, Mrs J\nKim, Ada\nLee, Ben\nContinued\nOtt, Cy",
        "KIM Ada 04/03/2018 F\nLEE Ben 05/03/2018 M\nOTT Cy 06/03/2018 F\nÉdité le 03/05/2026",
        "ID Student Name Grade Born\n100231 Kim, Ada 02 04/03/2018\n100232 Lee, Ben 02 05/03/2018\n"
        "100233 Ott, Cy KG 06/03/2018",
        chat(*ANSWERS, "Wir bringen Brezeln mit"),
        chat("Wer kommt?\n- Ada", "Wer kommt?\n- Ada\n- Ben\n- Cy"),
        chat("Ada", "Ada\nBen", "Ada\nBen\nCy"),
        chat("Ada\nFlo\nBen", "Ada\nBen\nCy"),
    ],
)
def test_a_message_gives_its_kids_and_nothing_else(text):
    assert kids(text) == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize(
    "header",
    [
        *("Parent;Kind;Weitere Kinder", "Parent;Child A;Child B", "Parent;Name 1;Name 2"),
        *("Parent;Older child;Younger child", "Parent;Child's name;Child's name (2)"),
    ],
)
def test_a_second_child_is_read_under_a_heading_with_no_ordinal(header):
    assert kids(f"{header}\nEva Ott;Ada;Ben\nJo Kim;Cy;") == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize(
    "header",
    [
        *("Your name;Who is coming?", "Parent;Kids coming", "Ihr Name;Welche Kinder kommen?"),
        *("Tu nombre;¿Cómo se llama tu hijo/a?", "Parent;Child's name"),
    ],
)
def test_the_answers_to_a_question_for_kids_are_taken_and_not_the_parents(header):
    assert kids(f"{header}\nEva Ott;Ada, Ben\nJo Kim;Cy") == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize(
    "header",
    ["Bimbe;Bimbi", "Les filles;Les garçons", "Girls' names;Boys' names", "Age 5-7;Age 8-10"],
)
def test_more_lists_side_by_side(header):
    assert kids(f"{header}\nAda;Cy\nBen;Di") == ["Ada", "Ben", "Cy", "Di"]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Notes\nAda;\nLeo;Not coming - on holiday",
        "Name;Bemerkung\nAda;\nLeo;hat abgesagt (Urlaub)",
        "Name;Allergies\nAda;nuts\nLeo;NOT COMING",
        "Date;Child;RSVP\n2 June 2026;Leo;No\nMay 30, 2026;Ada;Yes\n4 May 2026;Leo;Yes",
        "Child;RSVP\nAda;Yes\nLeo.;Yes\nLeo;No",
        "Prénom;Présent;Excusé\nAda;X;\nLeo;;X",
        "Child;Will they be there?\nAda;Yes\nLeo;Yes\nLeo;No",
        "Email;Child;RSVP\na@example.org;Ada;Yes\nl@example.org;Leo;Yes\nl@example.org;Leo Ott;No",
    ],
)
def test_more_ways_to_say_no_in_a_table(text):
    assert kids(text) == ["Ada"]
    assert "declined" in notes(text)


@pytest.mark.parametrize(
    "line",
    [
        "Ben + bestie",
        "Ben + kl. Bruder",
        "Ben w/ brother",
        "Ben samt kl. Bruder",
        "Ben (bringing his sister)",
    ],
)
def test_more_company_without_a_name(line):
    assert kids(f"Ada\n{line}") == ["Ada", "Ben"]
    assert "names are missing" in notes(f"Ada\n{line}")


def test_names_that_are_like_talk_stay_kids():
    names = ["Ada Good", "María Del Carmen", "Gottfried", "Amie"]
    assert kids(chat(*names)) == kids("\n".join(names)) == names


@pytest.mark.parametrize(
    "text",
    [
        "Hi Jo,\n- Ada\n- Quill\nMany thanks,\nKaren",
        "Sign-in sheet\nAda\nQuill",
        "Name,Notes\nAda,\nQuill,\n,Page 1 of 1",
        chat("Eva|Ada is coming", "Count Quill in.", "Eva|What time is pick up?"),
    ],
)
def test_a_greeting_a_foot_and_a_parents_question_need_no_answer(text):
    assert (kids(text), asked(text)) == (["Ada", "Quill"], [])


def test_a_small_word_that_is_also_a_name_joins_no_name():
    assert asked("Samedi il y aura Jules, je crois") == ["Is “Jules” a kid who is coming?"]


@pytest.mark.parametrize("comment", ["* paid in cash", "Late entries", "Note: bring a coat"])
def test_a_comment_among_the_rows_is_never_a_kid_unasked(comment):
    text = f"Name,Age\nAda,7\n{comment}\nQuill,8"
    assert (kids(text), len(asked(text))) == (["Ada", "Quill"], 1)


def test_a_date_of_leaving_is_a_no_and_one_of_joining_is_nothing():
    text = "Name,Enrolled on,Drop date\nAda,2026-01-01,\nLeo,2026-01-02,2026-03-01"
    assert (kids(text), asked(text)) == (["Ada"], [])


@pytest.mark.parametrize(
    "line", ["Ben (absent seizures)", "Ben (cancelled last time)", "Ben (photos: no)"]
)
def test_a_remark_that_only_sounds_like_a_no_leaves_nobody_out(line):
    assert kids(f"Ada\n{line}") == ["Ada", "Ben"]
