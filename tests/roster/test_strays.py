"""What stands around and among the kids of a real list, and is no kid."""

import openpyxl
import pytest
from openpyxl.comments import Comment

from kiosk.roster.problems import TooBig
from tests.roster.lists import answered, asked, details, kids, pdf, read, saved
from tests.roster.test_chats import chat


@pytest.mark.parametrize(
    "text",
    [
        "De : Eva <e@example.org>\nEnvoyé : lundi\nÀ : Accueil\n\nBonjour,\n- Ada\n- Ben\n"
        "Cordialement,\nEva Ott\nSecrétaire",
        "Name,Age\nAda,7\nµm,±\nBen,8",
        "Attendee name: Given name,Attendee name: Family name\nAda,Ott\nBen,Kim",
        "Name,Ticket type\nAda,Child\nEva,Grown-up\nBen,Child",
        "First,Last\nAda,Ott\nInfo Requested,Info Requested\nBen,Kim",
        "Name,Standing\nAda,Active\nCy,Left\nDi,Waitlist\nBen,Active",
        "U8,Ada,555-0101\nU8,Ben,555-0102,inhaler in bag",
        chat("Ada is coming", "Shucks, Cy can't come", "Ben is coming"),
        pdf(
            [
                ["3/4/26, 8:23 AM", "Kids"],
                ["Name", "Age"],
                ["Ada", "7"],
                ["Ben", "8"],
                ["about:blank", "1/1"],
            ]
        ),
    ],
    ids=range(9),
)
def test_only_the_kids_are_taken(text):
    assert kids(text) == ["Ada", "Ben"]


def test_a_last_line_that_stands_apart_is_a_question():
    text = "Ada\nBen\nCy\n\nPiñata: in the garage"
    assert (kids(text), len(asked(text))) == (["Ada", "Ben", "Cy"], 1)


def test_a_ticket_unlike_the_kids_is_a_question():
    assert asked("Name,Ticket type\nAda,Child\nEva,Escort") == ["Are those with “Escort” kids?"]


def test_both_names_of_each_line_may_be_kids():
    text = "Ada - Ben\nCy - Di"
    assert kids(text, **answered(text, "both")) == ["Ada", "Ben", "Cy", "Di"]


def test_a_parents_afterthought_is_about_their_kid():
    text = chat("Eva|Ada is coming", "Eva|Meant to say she has asthma")
    assert details(text) == {"Ada": {"alert": "Meant to say she has asthma"}}


@pytest.mark.parametrize("remark", ["no lupin", "ohne Lupinen", "sin altramuces", "sans lupin"])
def test_what_a_kid_must_not_have_is_an_alert_in_any_words(remark):
    assert details(f"Ada ({remark})\nBen")["Ada"] == {"alert": remark}


def test_a_rare_cell_under_an_unknown_heading_is_shown_beside_its_kid():
    assert read("Name,Achtung\nAda,Gary\nBen,\nCy,").listed[0].remarks == ["Achtung: Gary"]


def test_a_comment_on_a_cell_stays_with_its_kid():
    workbook = openpyxl.Workbook()
    for row in (["Name"], ["Ada"], ["Ben"]):
        workbook.active.append(row)
    workbook.active["A3"].comment = Comment("Has asthma", "Office")
    assert details(saved(workbook)) == {"Ada": {}, "Ben": {"alert": "Has asthma"}}


def test_a_book_is_refused_before_it_is_read():
    with pytest.raises(TooBig, match="too long"):
        read(f"{'Then Ben, who was late, ran on. ' * 30}\n" * 1100)


@pytest.mark.parametrize(
    "text",
    [
        "Ada\nBen\nTo buy:\nJuice",
        "Name,Age\nAda,7\nEva,41",
        "Ada\nBen (away)",
        "Name,Age\nAda (left),7",
    ],
)
def test_whoever_may_be_no_guest_is_asked_about(text):
    assert len(asked(text)) == 1


@pytest.mark.parametrize(
    ("text", "pick_up"),
    [
        ("Ada - only Gran", "only Gran"),
        ("Name,Father can pick up\nAda,N", "Father can pick up: N"),
        ("Ada Holt", None),
    ],
)
def test_a_short_word_on_pick_up_is_kept(text, pick_up):
    assert details(text)["Ada"].get("pick_up") == pick_up


@pytest.mark.parametrize("remark", ["no RSVP yet", "no worries", "parent not staying"])
def test_other_words_with_a_no_are_no_detail(remark):
    assert details(f"Ada ({remark})")["Ada"] == {}


@pytest.mark.parametrize(
    "line",
    [
        "Dress code: pirates",
        "Dress Code: Pirates",
        "Dress code - pirates",
        "Theme: Frozen, Moana",
        "Bring: Towel",
        "Parking: behind the hall",
        "Motto: Piraten",
        "Test Test",
        "xxx",
    ],
)
@pytest.mark.parametrize("text", ["Ada\nBen\n{}", "- Ada\n- {}\n- Ben"])
def test_a_label_or_a_made_up_name_in_a_list_is_a_question(text, line):
    assert kids(text.format(line)) == ["Ada", "Ben"]
    assert asked(text.format(line))


def test_a_rare_name_before_a_colon_keeps_its_alert():
    text = "Ada\nQuill: asthma\nZephyr: no nuts"
    assert details(text) == {
        "Ada": {},
        "Quill": {"alert": "asthma"},
        "Zephyr": {"alert": "no nuts"},
    }


@pytest.mark.parametrize("name", ["Test,Test", "test,child", "asdf,asdf", "Prova,1"])
def test_a_made_up_name_in_a_form_is_a_question(name):
    text = f"First name,Last name,Age\n{name},5\nAda,Ott,7"
    assert (kids(text), len(asked(text))) == (["Ada"], 1)
    assert len(kids(text, **answered(text, "yes"))) == 2


def test_a_visitor_in_costume_is_a_question():
    text = chat("Ada is coming", "Santa is coming!", "Santa Rossi is coming")
    assert asked(text)[0] == "Is “Santa” a kid who is coming?"
    assert [kid.whole_name for kid in read(text).coming] == ["Ada", "Santa Rossi"]
