"""Reads the text of a PDF, spaced as it stands on the page, so that columns stay columns."""

import io
import re
from typing import TYPE_CHECKING

from kiosk.roster.files import kinds
from kiosk.roster.files.document import Document
from kiosk.roster.limits import check_pages
from kiosk.roster.problems import Harm, Note

if TYPE_CHECKING:
    from pypdf import PageObject

# Each blank line stands for this much of a letter's height, so that the gaps can be compared.
_STEP = 0.1
_PAGE_BREAK = "\n" * 100
# A browser prints the date above each page, and the address and "1/2" below it.
_PRINTED_MARGINS = re.compile(r"(?s)\A(?:\s*\d[^\n]*)?(.*)\n *[a-z]+:\S+ +\d+/\d+\Z")
_WORD = re.compile(r"[^\W\d_]+")
_MAYBE_TORN = re.compile(r"\b([^\W\d_]+)( +)(?=([a-zß-ÿ]\w*))")


def read_pdf(content: bytes) -> Document:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError, PdfReadError

    try:
        pages = PdfReader(io.BytesIO(content)).pages
        check_pages(len(pages))
        texts = [_PRINTED_MARGINS.sub(r"\1", _text(page)) for page in pages]
    except (DependencyError, FileNotDecryptedError):
        raise kinds.locked() from None
    except PdfReadError:
        raise kinds.damaged() from None
    blank = [at for at, text in enumerate(texts, 1) if not any(map(str.isalpha, text))]
    if len(blank) == len(texts):
        raise kinds.scan()
    notes = [
        Note("Page %(page)s has no text to read. It may be a scan.", Harm.LOST_KID, page=page)
        for page in blank
    ]
    lines = (_PAGE_BREAK.join(texts)).split("\n")
    heights = [float(at) for at, line in enumerate(lines) if line.strip()]
    return Document("\n".join(filter(str.strip, lines)), notes=notes, heights=heights)


def _text(page: "PageObject") -> str:
    if page.get_contents() is None:
        return ""
    spaced = page.extract_text(extraction_mode="layout", layout_mode_font_height_weight=_STEP)
    if not spaced.strip():
        return page.extract_text()  # which finds turned text too
    if not _MAYBE_TORN.search(spaced):
        return spaced.rstrip()
    # Spacing a page can tear a word apart, as in "Cliffor   d". The plain text has it whole.
    words = set(_WORD.findall(page.extract_text()))

    def mended(torn: re.Match[str]) -> str:
        return torn[1] if torn[1] + torn[3] in words and torn[3] not in words else torn[0]

    return _MAYBE_TORN.sub(mended, spaced).rstrip()
