"""The kinds of file that hold a list, told by their content, and why a file cannot be opened."""

import re

from kiosk.roster.problems import Unreadable

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
PARTY_FILE = b"SQLite format 3\0"
# Web pages, XML, JSON and RTF are text too, but their words would be taken for names.
MARKUP = re.compile(
    r'\s*(?:<(?:!doctype|\?xml|html|head|meta|body|table|svg)\b|\{\\rtf|\[?\s*\{\s*"|\[\s*")',
    re.IGNORECASE,
)


def is_package(content: bytes) -> bool:
    """True for what only a library can open: a workbook, a Word document or a PDF."""
    return content.startswith((ZIP, OLD_OFFICE)) or b"%PDF-" in content[:64]


def wrong_kind() -> Unreadable:
    return Unreadable(
        "wrong_kind",
        "This kind of file cannot be read. Use Excel (xlsx, xls), ods, Word (docx), PDF, CSV,"
        " vCard or plain text, or paste the names.",
    )


def party_file() -> Unreadable:
    return Unreadable(
        "party_file", "This is a party file, not a guest list. Open it on the Parties page."
    )


def damaged() -> Unreadable:
    return Unreadable(
        "damaged", "This file is damaged, and cannot be read. Save or download it again."
    )


def scan() -> Unreadable:
    return Unreadable(
        "scan",
        "This file holds a scan or a picture, with no text to read."
        " Type or paste the names instead.",
    )


def locked() -> Unreadable:
    return Unreadable(
        "encrypted",
        "This file is encrypted with a password. Save a copy without one, and use that.",
    )


def our_fault(error: BaseException) -> Unreadable:
    return Unreadable(
        "reader_failed",
        "Mana-a-Mana failed to read this file, which may well be its own fault (%(error)s)."
        " Save the list as CSV, or paste the names.",
        error=type(error).__name__,
    )
