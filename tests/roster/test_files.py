import datetime
import gzip
import random
import subprocess
import sys

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.names import LONGEST_NAME
from kiosk.roster.files.packages import unpack
from kiosk.roster.limits import MOST_BYTES, MOST_GUESTS, MOST_UNPACKED_BYTES
from kiosk.roster.problems import TooBig, Unreadable
from kiosk.roster.reader import read_guest_list
from tests.roster.lists import (
    far_corner,
    kids,
    notes,
    ods,
    saved,
    xls,
    xlsx,
    zipped,
)

OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
def test_accents_survive_every_usual_encoding(encoding):
    names = ["Chloë", "André", "Jürgen", "María", "Émile", "Åke", "Iñigo", "O’Neil", "Søren"]
    assert kids("\r\n".join(["Name", *names]).encode(encoding)) == names


def test_a_rarer_encoding_is_guessed_with_a_note():
    names = ["Александра", "Дмитрий", "Екатерина", "Михаил", "Наталья", "Владимир"]
    assert kids("\n".join(names).encode("cp1251")) == names
    assert "check the accents" in notes("\n".join(names).encode("cp1251"))


@pytest.mark.parametrize(
    "names", [["Michał", "Ada"], ["Łucja", "Bożena", "Jaś"], ["Tomáš", "Šťastný", "Jiří"]]
)
def test_a_central_european_code_page_is_read_right(names):
    assert (
        kids("\r\n".join(["Imię;Wiek", *(f"{name};7" for name in names)]).encode("cp1250")) == names
    )


def test_a_fault_of_ours_is_not_called_damage(monkeypatch):
    monkeypatch.setattr("kiosk.roster.files.workbooks._text", None)
    with pytest.raises(Unreadable, match="its own fault") as refused:
        unpack(xlsx(Sheet=[["Ada"]]))
    assert "damaged" not in str(refused.value)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_workbook_opens_with_no_warning(save):
    assert unpack(save(Sheet=[["Ada"]])).sheets["Sheet"][0].cells == ["Ada"]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Sommerfest"],
            [],
            ["", "Name", "Vorname", "Alter"],
            ["", "Ott", "Chloë", 7],
            ["", "Kim", "Ben", 8],
            ["Summe", "", "", 15],
        ],
        [["On Sunday:"], [], ["1. Chloë"], ["2. Ben"]],
        [["Chloë", "Ben"]],
        [["Chloë, Ben"]],
        [["Name", "Coming"], ["Chloë", True], ["Cy", False], [42, True], ["Ben", True]],
    ],
)
def test_a_workbook_reads_like_the_same_list_as_text(save, rows):
    assert kids(save(Sheet=rows)) == ["Chloë", "Ben"]


def test_sheets_that_are_laid_out_alike_are_all_read_and_the_others_are_named():
    workbook = xlsx(
        Shopping=[["Item", "Price"], ["Cake", 12], ["Juice", 3]],
        Staff=[["Name"], ["Eva"]],
        Foxes=[["Name"], ["Ada"]],
        Owls=[["Name"], ["Ben"], [datetime.date(2026, 3, 4)]],
        Copy=[["Name"], ["Ada"]],
    )
    assert kids(workbook) == ["Ada", "Ben"]
    said = notes(workbook)
    assert "The sheet “Staff” was left out." in said


def test_a_merged_cell_holds_for_its_rows_and_a_hidden_sheet_is_not_read():
    workbook = openpyxl.Workbook()
    for row in (["Name", "RSVP"], ["Ada", "No"], ["Ben"], ["Cy", "Yes"]):
        workbook.active.append(row)
    workbook.active.merge_cells("B2:B3")
    hidden = workbook.create_sheet("Old")
    hidden["A1"], hidden["A2"], hidden.sheet_state = "Name", "Di", "hidden"
    assert kids(saved(workbook)) == ["Cy"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"First name,Last name\n", "no names"),
        (b"Name\n", "no names"),
        (b"1,2\n3,4\n", "no names"),
        (b"Sign-in sheet\nChild ________  Time in ____", "blank form"),
        (b"%PDF-1.7\nAda", "damaged"),
        (b"SQLite format 3\0", "party file"),
        (b"\x89PNG\r\n\x1a\n", "kind of file"),
        (b"\xff\xd8\xff\xe0", "kind of file"),
        (b"{\\rtf1 Ada}", "kind of file"),
        (b"<!DOCTYPE html><p>Ada", "kind of file"),
        (b'[{"name": "Ada"}]', "kind of file"),
        (gzip.compress(b"Ada", mtime=0), "kind of file"),
        (zipped({"list.csv": "Ada"}), "kind of file"),
        (zipped({"ppt/slides/1.xml": "<a/>"}), "kind of file"),
        (zipped({"Index/Document.iwa": ""}), "kind of file"),
        (OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"), "password"),
        (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "kind of file"),
        (xlsx(Sheet=[["Ada"]])[:900], "damaged"),
        (xls(Sheet=[["Ada"]])[:-200], "damaged"),
        (random.Random(1).randbytes(2000), "kind of file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_no_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        read_guest_list(content)


def test_the_most_guests_are_read_and_one_more_is_refused():
    assert kids("Name\n" + "Ben\n" * MOST_GUESTS)[-1] == f"Ben {MOST_GUESTS}"
    with pytest.raises(TooBig, match="2000 guests"):
        read_guest_list("Name\n" + "Ben\n" * (MOST_GUESTS + 1))


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"a" * (MOST_BYTES + 1), "file_too_big"),
        (lambda: b"a" * MOST_BYTES, "line_too_long"),
        (lambda: b"a\n" * 20_000, "too_many_rows"),
        (lambda: zipped({"xl/a.xml": bytes(MOST_UNPACKED_BYTES + 1)}), "workbook_too_big"),
        (lambda: far_corner("XFD1048576"), "file_too_demanding"),
        (lambda: far_corner("Z20000"), "sheet_too_big"),
        (lambda: ods(Sheet=[["a" * 30_000]], repeats=30), "workbook_too_big"),
    ],
)
def test_a_list_past_a_limit_is_refused(make, code):
    with pytest.raises(TooBig) as refused:
        read_guest_list(make())
    assert refused.value.code == code


PIECES = [
    "Name",
    "Surname",
    "Parent",
    "RSVP",
    "no",
    "Ada",
    "1.",
    " and ",
    *',;\t\n\n"(): ❌\u200b\0',
]


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_distinct_names_or_a_refusal(text):
    try:
        names = kids(text)
    except Unreadable:
        return
    assert len(set(names)) == len(names)
    assert all(0 < len(name) <= LONGEST_NAME for name in names)


def test_the_heavy_libraries_are_not_loaded_for_plain_text():
    script = (
        "import sys; from kiosk.roster.reader import read_guest_list; read_guest_list('Ada');"
        "heavy = {'python_calamine', 'chardet', 'pypdf', 'mammoth', 'openpyxl'};"
        "sys.exit(bool(heavy & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
