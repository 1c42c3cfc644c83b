"""The door's sheets: the register for when the laptop dies, and the pick-up slips."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from kiosk.names import fold
from kiosk.paper.order import Order, in_pages
from kiosk.party.guests.families import families
from kiosk.party.guests.passes import code_of, pass_of
from kiosk.party.party import Party
from kiosk.party.rows import Guest, Key
from kiosk.screens.door.facts import family_notes
from kiosk.web.render.parts import Part
from kiosk.web.scanning import scan_address

SLIPS_PER_PAGE = 8
# The register's rows, in millimetres and letters. See paper/door.css.
ROOM_MM, LINE_MM, PADDING_MM = 212, 4, 2.5
FEWEST_LINES = 2
LETTERS_OF_NAME, LETTERS_OF_NOTES = 18, 34  # in a line, with room for wide ones and for wrapping


class Line(NamedTuple):
    kid: Guest | None  # None is a row for a walk-in
    code: str = ""
    notes: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()


def register(order: Order) -> list[Part]:
    if (party := order.party) is None or not party.kids:
        return []
    kids = sorted(party.kids, key=lambda kid: (fold(kid.details.group or ""), fold(kid.name)))
    lines = [_line(party, kid) for kid in kids]
    pages, codes = list(_paged(lines)), party.settings.safe_pick_up
    return [
        order.page("register", lines=page, number=number, pages=len(pages), codes=codes)
        for number, page in enumerate(pages, 1)
    ]


def slips(order: Order) -> list[Part]:
    if (party := order.party) is None:
        return []
    kin = families(party)
    firsts = (
        kin[family][0]
        for family in {party.guests[kid.id].family for kid in order.kids} & kin.keys()
    )
    each_slip = [
        (
            ", ".join(member.name for member in kin[kid.family]),
            party.faces[kid.id],
            code_of(key),
            scan_address(order.visit.kiosk, key),
        )
        for kid in sorted(firsts, key=lambda kid: (fold(kid.name), kid.number))
        if (key := _pass_of(party, kid))
    ]
    return [order.page("passes", slips=each) for each in in_pages(each_slip, SLIPS_PER_PAGE)]


def _pass_of(party: Party, kid: Guest) -> Key | None:
    return pass_of(party, kid) if party.settings.safe_pick_up else None


def _line(party: Party, kid: Guest) -> Line:
    """A note is often on one kid's row of a form only, so the whole family's rows show it."""
    key, notes = _pass_of(party, kid), family_notes(party, kid.id)
    words, barred = (
        tuple(f"{note.heading}: {note.text}" for note in notes if note.kind == kind)
        for kind in ("words", "barred")
    )
    return Line(kid, code_of(key) if key else "", words, barred)


def _paged(lines: list[Line]) -> Iterator[list[Line]]:
    """An alert is never cut short, so a row is as tall as its words need. Blank ones end it."""
    page: list[Line] = []
    used = 0.0
    for line in lines:
        height = PADDING_MM + LINE_MM * _lines_of(line)
        if page and used + height > ROOM_MM:
            yield page
            page, used = [], 0
        page.append(line)
        used += height
    spare = int((ROOM_MM - used) // (PADDING_MM + LINE_MM * FEWEST_LINES))
    yield page + [Line(None)] * spare


def _lines_of(line: Line) -> int:
    if (kid := line.kid) is None:
        return FEWEST_LINES
    details = kid.details
    names = wrapped(LETTERS_OF_NAME, kid.name, details.full_name, details.group)
    notes = wrapped(LETTERS_OF_NOTES, details.alert, *line.barred, *line.notes, details.contact)
    return max(FEWEST_LINES, names, notes)


def wrapped(letters: int, *texts: str | None) -> int:
    return sum(ceil(_width(text) / letters) for text in texts if text)


def _width(text: str) -> float:
    return sum(2 if letter >= "\u2e80" else 1.3 if letter.isupper() else 1 for letter in text)
