"""Makes guest lists as hosts save them, and reads them as a host would see them."""

import io
import zipfile

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from kiosk.roster.choices import Choices
from kiosk.roster.files.kinds import is_package
from kiosk.roster.files.packages import unpack
from kiosk.roster.preview import preview
from kiosk.roster.reader import read_document, read_guest_list


def read(source, **choices):
    """A file is opened in this process, which is quicker than in a child."""
    if isinstance(source, bytes) and is_package(source):
        return read_document(unpack(source), Choices(**choices))
    return read_guest_list(source, Choices(**choices))


def kids(source, **choices):
    """With the proposed answer to each question."""
    return [row.name for row in preview(read(source, **choices)).rows if row.ticked]


def details(source, **choices):
    rows = preview(read(source, **choices), names="first").rows
    return {row.name: {k: v for k, v in row.details.items() if k != "full_name"} for row in rows}


def asked(source, **choices):
    return [str(question.text) for question in read(source, **choices).open_questions]


def answered(source, *answers, **choices):
    """The choices of a host who gives these answers, in the order of the questions."""
    given = {}
    for answer in answers:
        given[read(source, answers=given, **choices).open_questions[0].key] = answer
    return {"answers": given, **choices}


def notes(source, **choices):
    guests = read(source, **choices)
    return "\n".join(map(str, guests.notes + [n for kid in guests.listed for n in kid.notes]))


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def xls(**sheets):
    workbook = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.add_sheet(name)
        for down, row in enumerate(rows):
            for across, value in enumerate(row):
                sheet.write(down, across, value)
    return saved(workbook)


def ods(*, repeats=1, **sheets):
    document = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        table = Table(name=name)
        for row in rows:
            line = TableRow(numberrowsrepeated=repeats)
            for value in row:
                cell = TableCell(valuetype="string", numbercolumnsrepeated=repeats)
                cell.addElement(P(text=str(value)))
                line.addElement(cell)
            table.addElement(line)
        document.spreadsheet.addElement(table)
    return saved(document)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()


def far_corner(address):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active[address] = "Ada"
    return saved(workbook)


def docx(*blocks):
    """A block is a paragraph, which is struck through between tildes, or a table's rows."""

    def paragraph(text):
        strike = "<w:rPr><w:strike/></w:rPr>" * text.startswith("~")
        return f"<w:p><w:r>{strike}<w:t>{text.strip('~')}</w:t></w:r></w:p>"

    def table(rows):
        cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
        return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"

    body = "".join(paragraph(each) if isinstance(each, str) else table(each) for each in blocks)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def pdf(*pages):
    """A page is a list of rows, whose cells stand in columns."""
    return _pdf([[(18 * down, row) for down, row in enumerate(rows)] for rows in pages])


def pdf_of_lines(rows, padding):
    """Each row is a list of lines, and stands `padding` further from the last than they do."""
    lines = [(at, line) for at, row in enumerate(rows) for line in row]
    return _pdf([[(13 * down + padding * at, line) for down, (at, line) in enumerate(lines)]])


def _pdf(pages):
    writer = PdfWriter()
    font = {"/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    for rows in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = _dictionary({"/Font": {"/F": font}})
        content = DecodedStreamObject()
        content.set_data(
            "\n".join(
                f"BT /F 11 Tf {50 + 130 * across} {800 - down} Td ({cell}) Tj ET"
                for down, row in rows
                for across, cell in enumerate(row)
            ).encode("cp1252")
        )
        page.replace_contents(content)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _dictionary(values):
    return DictionaryObject(
        {
            NameObject(key): NameObject(value) if isinstance(value, str) else _dictionary(value)
            for key, value in values.items()
        }
    )
