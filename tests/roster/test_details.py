"""No word about health or custody is dropped unseen."""

import io
from datetime import date

import openpyxl
import pytest
import xlwt

from tests.roster.lists import answered, asked, details, pdf_of_lines, read, saved, xlsx, zipped
from tests.roster.test_chats import chat

TODAY = date(2026, 6, 15)


def of_ada(headings, cells, **choices):
    return details(f"Name;{headings}\nAda;{cells}", today=TODAY, **choices)["Ada"]


@pytest.mark.parametrize(
    ("headings", "cells", "alert"),
    [
        ("Any allergies?;If yes, give details", "Yes;kiwi", "Any allergies? Yes; kiwi"),
        ("Any allergies?;If yes, give details", "No;", None),
        ("Allergies;Medical consent", "none;Yes", None),
        ("Health form;Medical consent", "Received;Granted", None),
        ("Permission to give medication", "I consent", None),
        (
            "Permission to give medication",
            "Only Calpol",
            "Permission to give medication: Only Calpol",
        ),
        ("Asthma;Nut allergy", "mild;x", "Asthma: mild; Nut allergy: x"),
        ("Allergies;Medication", "pollen;penicillin", "pollen; Medication: penicillin"),
        ("Allergies", "No nuts", "No nuts"),
        ("Doctor's name;Medical insurance", "Dr Hill;123", None),
        ("Notes", "has asthma", "has asthma"),
        ("Lunch", "pasta - dairy allergy", "Lunch: pasta - dairy allergy"),
        ("Lunch", "fish", None),
        ("RSVP", "Yes, no nuts please", "Yes, no nuts please"),
    ],
)
def test_an_alert_says_what_the_form_said(headings, cells, alert):
    assert of_ada(headings, cells).get("alert") == alert


@pytest.mark.parametrize(
    ("heading", "cell", "pick_up", "barred"),
    [
        ("Not allowed to pick up", "Gary Pike", None, "Gary Pike"),
        ("Anyone who must NOT collect?", "n/a", None, None),
        ("Nicht abholberechtigt", "Gary Pike", None, "Gary Pike"),
        ("Who picks up, if not you?", "Gran", "Gran", None),
        ("Pick-up", "Mum only, not Dad", "Mum only, not Dad", "not Dad"),
        ("Custody", "Mum has sole custody", "Mum has sole custody", None),
        ("Notes", "Gary Pike must not collect", None, "Gary Pike must not collect"),
        ("May walk home alone?", "No", "May walk home alone? No", None),
        ("Pick-up time", "15:30", None, None),
    ],
)
def test_who_must_not_collect_is_never_taken_for_who_may(heading, cell, pick_up, barred):
    found = of_ada(heading, cell)
    assert (found.get("pick_up"), found.get("barred")) == (pick_up, barred)


@pytest.mark.parametrize(
    ("heading", "cell", "age"),
    [
        ("Age (months)", "18", 1.5),
        *(("Age", "18 months", 1.5), ("Age", "7 years 6 months", 7.5), ("Alter", "7½", 7.5)),
        *(("Born", "16/06/2018", 7), ("DOB", "6/14/18", 8), ("Geburtsdatum", "01.12.2018", 7)),
        *(("Né le", "2 juin 2018", 8), ("Birthday", "2018-06-15", 8), ("Born", "02/03/2018", 8)),
    ],
)
def test_an_age_is_in_years(heading, cell, age):
    assert of_ada(heading, cell) == {"age": age}
    assert asked(f"Name;{heading}\nAda;{cell}", today=TODAY) == []


def test_day_or_month_is_asked_where_it_matters_and_no_other_date_tells():
    text = "Name,Born\nAda,02/11/2018\nBen,03/09/2018"
    assert len(asked(text, today=TODAY)) == 1
    assert details(text, **answered(text, "month", today=TODAY))["Ada"] == {"age": 8}
    assert details(f"{text}\nCy,25/01/2018", today=TODAY)["Ada"] == {"age": 7}
    assert asked(f"{text}\nCy,25/01/2018", today=TODAY) == []


def test_a_kids_rows_and_sheets_add_up():
    form = "Timestamp,Child,Allergies\n2026-05-02,Ada Ott,nuts\n2026-05-04,Ada Ott,pollen"
    assert details(form) == {"Ada": {"alert": "nuts; pollen"}}
    workbook = xlsx(
        Kids=[["Name"], ["Ada Ott"], ["Ben Kim"]], Medical=[["Name", "Allergy"], ["Ben Kim", "egg"]]
    )
    assert details(workbook) == {"Ada": {}, "Ben": {"alert": "egg"}}


def test_each_child_of_a_row_has_their_own_allergies():
    form = "Child 1,Allergies,Child 2,Allergies,Phone\nAda,,Ben,egg,555"
    assert details(form) == {"Ada": {"contact": "555"}, "Ben": {"alert": "egg", "contact": "555"}}


def test_a_merged_cell_in_word_shifts_no_other():
    def cell(text, merge=""):
        return f"<w:tc><w:tcPr>{merge}</w:tcPr><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"

    rows = [
        cell("Class") + cell("Name") + cell("Allergies"),
        cell("2C", '<w:vMerge w:val="restart"/>') + cell("Ada") + cell(""),
        cell("", "<w:vMerge/>") + cell("Ben") + cell("Kiwi"),
    ]
    table = "".join(f"<w:tr>{row}</w:tr>" for row in rows)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'<w:document xmlns:w="{space}"><w:body><w:tbl>{table}</w:tbl></w:body></w:document>'
    assert details(zipped({"word/document.xml": xml})) == {
        "Ada": {"group": "2C"},
        "Ben": {"group": "2C", "alert": "Kiwi"},
    }


def test_a_name_that_is_merged_over_two_rows_is_one_kid():
    workbook = openpyxl.Workbook()
    for row in (["Name", "Allergies"], ["Ada", "nuts"], [None, "egg"], ["Ben"]):
        workbook.active.append(row)
    workbook.active.merge_cells("A2:A3")
    assert details(saved(workbook)) == {"Ada": {"alert": "nuts; egg"}, "Ben": {}}


@pytest.mark.parametrize("name_at", [0, 1, 2], ids=["top", "middle", "bottom"])
@pytest.mark.parametrize("padding", [0, 6])
def test_a_wrapped_cell_of_a_pdf_stays_with_its_kid(name_at, padding):
    wrapped = ["Pollen, and a", "severe allergy", "to peanuts"]
    rows = [[["Name", "Allergies"]], [["Ada Ott", "Eggs"]]]
    rows += [
        [["Ben Kim" * (at == name_at), text] for at, text in enumerate(wrapped)],
        [["Cy Lee", "Kiwi"]],
    ]
    found = details(pdf_of_lines(rows, padding))
    assert [each["alert"] for each in found.values()] == ["Eggs", " ".join(wrapped), "Kiwi"]


def test_a_line_that_could_be_either_kids_is_asked_about():
    rows = [[["Name", "Allergies"]], [["Ada", "Eggs"]], [["", "Sesame"]], [["Ben", "Kiwi"]]]
    sheet = pdf_of_lines(rows, 0)
    assert details(sheet, **answered(sheet, "Ben"))["Ben"] == {"alert": "Kiwi; Sesame"}


@pytest.mark.parametrize(
    ("pattern", "number", "shown"),
    [
        ("00000 000000", 7700900123, "07700 900123"),
        ("[<=9999999]###-####;\\(###\\)\\ ###\\-####", 2025550143, "(202) 555-0143"),
        ('0#" "##" "##" "##" "##', 612345678, "06 12 34 56 78"),
        ("General", 447700900123, "447700900123"),
    ],
)
def test_a_number_is_read_as_excel_shows_it(pattern, number, shown):
    new, old, file = openpyxl.Workbook(), xlwt.Workbook(), io.BytesIO()
    sheet = old.add_sheet("Kids")
    for at, row in enumerate([["Name", "Phone"], ["Ada", number]]):
        new.active.append(row)
        sheet.write(at, 0, row[0])
        sheet.write(at, 1, row[1], xlwt.easyxf(num_format_str=pattern))
    new.active["B2"].number_format = pattern
    old.save(file)
    assert details(saved(new)) == details(file.getvalue()) == {"Ada": {"contact": shown}}


@pytest.mark.parametrize(
    "text",
    [
        "Ada (nut allergy)\nBen",
        "Ada, nut allergy\nBen",
        "- Ada\n- Ben\nPlease note that Ada has a nut allergy.",
        "Name: Ada\nAllergies: nut allergy\nName: Ben\nAllergies: none",
        chat("Ada is coming. She has a nut allergy", "Ben is coming"),
        chat("Eva|Ada is coming", "Ben is coming", "Eva|Oh, and she has a nut allergy"),
    ],
)
def test_words_on_health_in_a_message_are_their_kids_alert(text):
    found = details(text)
    assert "nut allergy" in found["Ada"]["alert"]
    assert (found["Ben"], asked(text)) == ({}, [])


@pytest.mark.parametrize(
    "text", ["Ada and Ben are coming. He has asthma", "Name,Age\nAda,7\nBen,8\n# he has asthma"]
)
def test_words_on_health_with_no_clear_kid_are_a_question(text):
    found = details(text, **answered(text, "Ben"))
    assert ("alert" in found["Ada"], "asthma" in found["Ben"]["alert"]) == (False, True)


def test_any_other_remark_stays_beside_its_kid():
    [ada] = read(chat("Ada is coming. She gets funny turns")).listed
    assert ada.remarks == ["Ada is coming.", "She gets funny turns"]


@pytest.mark.parametrize(
    "heading",
    [[["Name", "Not allowed to"], ["", "pick up"]], [["", "Not allowed to"], ["Name", "pick up"]]],
)
def test_a_wrapped_heading_of_a_pdf_is_read_whole(heading):
    sheet = pdf_of_lines([heading, [["Ada", "Gary Pike"]], [["Ben", ""]]], 6)
    assert details(sheet) == {"Ada": {"barred": "Gary Pike"}, "Ben": {}}


def test_an_ailment_in_the_column_of_names_is_no_kid_and_finds_its_own():
    text = "Name,Age\nAda,7\nPeanuts\nBen,8"
    assert details(text, **answered(text, "-", "Ada"))["Ada"]["alert"] == "Peanuts"
