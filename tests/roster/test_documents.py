"""What only a library can open. These open it in the test's own process, which is quicker."""

import io

import openpyxl
import pytest
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import Style, TextProperties
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from pypdf import PdfWriter

from kiosk.roster.problems import Unreadable
from tests.roster.lists import answered, asked, docx, kids, notes, pdf, read, saved, xlsx


def formatted_xlsx(names):
    workbook = openpyxl.Workbook()
    for name in names:
        workbook.active.append([name])
    workbook.active.cell(names.index("Leo") + 1, 1).font = Font(strike=True)
    workbook.active.row_dimensions[names.index("Ben") + 1].hidden = True
    return saved(workbook)


def formatted_xls(names):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Guests")
    for at, name in enumerate(names):
        sheet.write(at, 0, name, xlwt.easyxf("font: struck_out on" * (name == "Leo")))
        sheet.row(at).hidden = name == "Ben"
    return saved(workbook)


def formatted_ods(names):
    document, table = OpenDocumentSpreadsheet(), Table(name="Guests")
    struck = Style(name="ce1", family="table-cell")
    struck.addElement(TextProperties(textlinethroughstyle="solid"))
    document.automaticstyles.addElement(struck)
    for name in names:
        row = TableRow(visibility="collapse" if name == "Ben" else "visible")
        cell = TableCell(valuetype="string", **({"stylename": struck} if name == "Leo" else {}))
        cell.addElement(P(text=name))
        row.addElement(cell)
        table.addElement(row)
    document.spreadsheet.addElement(table)
    return saved(document)


@pytest.mark.parametrize("heading", [["Name"], []])
@pytest.mark.parametrize("save", [formatted_xlsx, formatted_xls, formatted_ods])
def test_a_struck_row_is_left_out_and_a_hidden_one_is_kept_and_both_are_noted(save, heading):
    sheet = save([*heading, "Ada", "Leo", "Ben"])
    assert kids(sheet) == ["Ada", "Ben"]
    assert "Leo is struck through" in notes(sheet)
    assert "is hidden, and Ben is kept" in notes(sheet)


def test_one_of_two_kids_in_a_cell_may_be_struck_through():
    both = CellRichText("Ada, ", TextBlock(InlineFont(strike=True), "Leo"))
    assert kids(xlsx(Sheet=[["Child", "Age"], [both, 7], ["Ben", 8]])) == ["Ada", "Ben"]


NOW = [["Name"], ["Ada"], ["Ben"], ["Tansy"], ["Cy"]]
BEFORE = [["Name"], ["Ada"], ["Ben"], ["Tansie"], ["Leo"]]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Guests (old)": BEFORE, "Guests": NOW},
        {"Copia di Invitati": BEFORE, "Invitati": NOW},
        {"Lista antigua": BEFORE, "Lista": NOW},
        {"Ancienne liste": BEFORE, "Invités": NOW},
        {"Gäste alt": BEFORE, "Gäste": NOW},
        {"Last year": [["Name"], ["Leo"], ["Mo"]], "Guests": NOW},
    ],
    ids=lambda sheets: "+".join(sheets),
)
def test_an_older_copy_of_a_sheet_is_left_out_with_a_note(sheets):
    workbook = xlsx(**sheets)
    assert (kids(workbook), asked(workbook)) == (["Ada", "Ben", "Tansy", "Cy"], [])
    assert "was left out" in notes(workbook)


def test_a_sheet_for_each_day_gives_each_kid_once():
    days = xlsx(Monday=NOW, Tuesday=[*NOW[:4], ["Leo"]])
    assert kids(days) == ["Ada", "Ben", "Tansy", "Cy", "Leo"]


@pytest.mark.parametrize(
    "blocks",
    [
        ["Class list", "Zoë", "~Leo~", "Ben"],
        ["Otters", "Mrs Hill", [["Name", "Age"], ["Zoë", "7"], ["~Leo~", "7"], ["Ben", ""]], "Bye"],
        ["Klasse 2a", [["1", "Ott, Zoë"], ["2", "Kim, Ben"]]],
        [[["Nome", "Età"], ["Zoë", "7"]], "Classe 3B", [["Nome", "Età"], ["Ben", "8"]]],
    ],
)
def test_a_word_document_is_read(blocks):
    assert kids(docx(*blocks)) == ["Zoë", "Ben"]


HEADER = ["Name", "Allergies", "Coming?"]


@pytest.mark.parametrize(
    "pages",
    [
        [[["Class list"], ["1. Zoë"]], [["2. Ben"], ["Page 2 of 2"]]],
        [[["1. Zoë", "2. Ben"]]],
        [[["Hill School"], HEADER, ["Zoë", "", "Yes"], ["Leo", "", "No"]], [HEADER, ["Ben", "No"]]],
        [
            [
                ["Hill School"],
                ["1", "Ott, Zoë", "F", "04/03/2018"],
                ["2", "Kim, Ben", "M", "05/03/2018"],
            ]
        ],
        [[["Ott, Zoë", "04/03/2018"], ["Kim, Ben", "05/03/2018"]]],
        [[["Nr.", "Nachname", "Vorname"], ["1", "Ott", "Zoë"], ["2", "von Kim", "Ben"]]],
    ],
)
def test_a_pdf_is_read_with_its_columns(pages):
    assert kids(pdf(*pages)) == ["Zoë", "Ben"]


def test_a_pdf_may_have_its_names_in_two_columns():
    rows = [["Guests"], ["Ada Ott", "", "Ben Kim"], ["Cy Lee"]]
    assert kids(pdf(rows)) == ["Ada Ott", "Ben Kim", "Cy Lee"]


def test_centred_headings_and_a_pdfs_joined_letters_cost_no_name():
    text = "Nr.       Surname       Forename   Notes\n1    Li               So\ufb01a\n"
    text += "2    Li               Sofia        nuts"
    assert [entry.whole_name for entry in read(text).listed] == ["Sofia Li"]


def test_a_scan_is_refused_with_the_cause_and_a_scanned_page_is_noted():
    with pytest.raises(Unreadable, match="a scan"):
        read(pdf([]))
    assert "Page 2 has no text" in notes(pdf([["Ada"]], []))


def test_a_pdf_with_a_password_is_refused_with_the_cause():
    writer, file = PdfWriter(io.BytesIO(pdf([["Ada"]]))), io.BytesIO()
    writer.encrypt("secret")
    writer.write(file)
    with pytest.raises(Unreadable, match="password"):
        read(file.getvalue())


def test_the_host_says_which_of_two_like_sheets_is_the_list():
    workbook = xlsx(v1=BEFORE, v2=NOW)
    assert kids(workbook, **answered(workbook, "later")) == ["Ada", "Ben", "Tansy", "Cy"]
    assert len(kids(workbook, **answered(workbook, "both"))) == 6
    assert kids(workbook, sheets={"v1": True, "v2": False})[-1] == "Leo"
