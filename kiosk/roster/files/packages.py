"""Hands a workbook, a Word document or a PDF to its library. This runs in the child process."""

import io
import zipfile
import zlib

from kiosk.roster.files import kinds
from kiosk.roster.files.document import Document
from kiosk.roster.files.pdf import read_pdf
from kiosk.roster.files.word import read_word
from kiosk.roster.files.workbooks import read_workbook
from kiosk.roster.limits import check_unpacked_bytes
from kiosk.roster.problems import Unreadable


def unpack(content: bytes) -> Document:
    """A file is called damaged only where its library says so."""
    try:
        document = _by_kind(content)
    except (Unreadable, MemoryError, KeyboardInterrupt):
        raise
    except (zipfile.BadZipFile, zlib.error):
        raise kinds.damaged() from None
    except BaseException as error:  # a panic of calamine's is no Exception
        raise kinds.our_fault(error) from error
    # A shared or repeated text is copied into each of its cells, and the server gets them all.
    cells = (cell for rows in document.sheets.values() for row in rows for cell in row.cells)
    check_unpacked_bytes(len(document.text) + sum(map(len, cells)))
    return document


def _by_kind(content: bytes) -> Document:
    if content.startswith(kinds.OLD_OFFICE):
        streams = ("Workbook", "Book", "EncryptedPackage")
        found = [name for name in streams if f"{name}\0".encode("utf-16-le") in content]
        if "EncryptedPackage" in found:
            raise kinds.locked()
        if not found:
            raise kinds.wrong_kind()
        return read_workbook(content)
    if not content.startswith(kinds.ZIP):
        return read_pdf(content)
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        check_unpacked_bytes(sum(part.file_size for part in package.infolist()))
        if any(part.flag_bits & 1 for part in package.infolist()):
            raise kinds.locked()
        if package.testzip():
            raise kinds.damaged()
        names = {name.replace("\\", "/").lower() for name in package.namelist()}
        is_ods = "mimetype" in names and b"spreadsheet" in package.read("mimetype")
    if is_ods or "xl/workbook.xml" in names:
        return read_workbook(content)
    if any(name.startswith("word/") for name in names):
        return read_word(content)
    raise kinds.wrong_kind()
