"""Makes a table of contact cards (vCard), as phones share them."""

import quopri
import re

from kiosk.roster.files.document import Row
from kiosk.roster.limits import check_rows

_CARD = re.compile(r"^BEGIN:VCARD", re.IGNORECASE | re.MULTILINE)
_FOLD = re.compile(r"\n[ \t]|=\n(?==)")
_PART = re.compile(r"(?<!\\);")


def contact_rows(text: str) -> list[Row]:
    """Empty for any other text."""
    if not _CARD.match(text := text.lstrip("\ufeff \r\n")):
        return []
    cards = _CARD.split(_FOLD.sub("", re.sub("\r\n?", "\n", text)))[1:]
    check_rows(len(cards))
    rows = [Row("0", ["First name", "Last name", "Phone", "Born", "Notes"])]
    for number, card in enumerate(cards, 1):
        last, first, *_ = [*_PART.split(_value(card, "N"), 2), ""]
        names = [first, last] if first else [_value(card, "FN") or last, ""]
        cells = [*names, *(_value(card, key) for key in ("TEL", "BDAY", "NOTE"))]
        rows.append(
            Row(
                str(number),
                [re.sub(r"\\(.)", r"\1", cell.replace("\\n", "\n")).strip() for cell in cells],
            )
        )
    return [row for row in rows if row.filled]


def _value(card: str, key: str) -> str:
    line = re.search(rf"^(?:\w+\.)?{key}(;[^:\n]*)?:(.*)", card, re.IGNORECASE | re.MULTILINE)
    if line and "QUOTED-PRINTABLE" in (line[1] or "").upper():
        return quopri.decodestring(line[2].encode(errors="replace")).decode(errors="replace")
    return line[2] if line else ""
