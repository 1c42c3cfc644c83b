"""Reads the names from contact cards (vCard), as phones share them."""

import quopri
import re

from kiosk.names import tidy
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import Entry, GuestList, Place, Source
from kiosk.roster.limits import check_rows
from kiosk.roster.problems import Harm, Note
from kiosk.roster.wording.looks import could_be_name

_CARD = re.compile(r"^BEGIN:VCARD", re.IGNORECASE | re.MULTILINE)
_FOLD = re.compile(r"\n[ \t]|=\n(?==)")
_PART = re.compile(r"(?<!\\);")


def is_contacts(text: str) -> bool:
    return bool(_CARD.match(text.lstrip("\ufeff \r\n")))


def read_contacts(text: str) -> GuestList:
    shown: list[Row] = []
    guests = GuestList(sources=[Source(shown)])
    cards = _CARD.split(_FOLD.sub("", re.sub("\r\n?", "\n", text.lstrip("\ufeff \r\n"))))[1:]
    check_rows(len(cards))
    for number, card in enumerate(cards, 1):
        last, first, *_ = [*map(_plain, _PART.split(_value(card, "N"), 2)), ""]
        if not first:
            last, first = "", _plain(_value(card, "FN")) or last
        if could_be_name(first):
            entry = guests.add(Entry(str(number), first, last))
            entry.places.append(Place(entry.row, entry.whole_name))
            shown.append(Row(entry.row, [entry.whole_name]))
        else:
            guests.notes.append(
                Note(
                    "Contact %(number)s has no name, and is left out.", Harm.LOST_KID, number=number
                )
            )
    return guests


def _value(card: str, key: str) -> str:
    line = re.search(rf"^{key}(;[^:\n]*)?:(.*)", card, re.IGNORECASE | re.MULTILINE)
    if line and "QUOTED-PRINTABLE" in (line[1] or "").upper():
        return quopri.decodestring(line[2].encode(errors="replace")).decode(errors="replace")
    return line[2] if line else ""


def _plain(value: str) -> str:
    return tidy(re.sub(r"\\(.)", r"\1", value.replace("\\n", " ")))
