"""The way in: from a file's bytes, or pasted text, to the kids on the list."""

from kiosk.names import fold, tidy
from kiosk.roster.choices import Added, Choices
from kiosk.roster.files.document import Document
from kiosk.roster.files.kinds import MARKUP, wrong_kind
from kiosk.roster.files.opening import open_list
from kiosk.roster.guest_list import Entry, GuestList, Place
from kiosk.roster.messages.contacts import is_contacts, read_contacts
from kiosk.roster.problems import Ambiguous, Unreadable
from kiosk.roster.sheets import read_rows, read_sheets
from kiosk.roster.tables.columns import no_names
from kiosk.roster.tables.delimited import split_text
from kiosk.roster.tables.header import find_table
from kiosk.roster.wording.looks import could_be_name


def read_guest_list(source: bytes | str, *, column: int | None = None) -> GuestList:
    """For a caller with no preview: gives at least one kid, or raises `Unreadable` with the cause.

    `column` answers an earlier `Ambiguous`: it is the `index` of the column that the host picked.
    """
    guests = read_document(open_list(source), Choices(picked=column))
    if isinstance(guests.problem, Ambiguous):
        raise guests.problem
    if guests.entries:
        return guests
    if any(entry.declined for entry in guests.listed):
        raise Unreadable("all_declined", "Everyone on this list has declined.")
    raise guests.problem or no_names()


def read_document(document: Document, choices: Choices) -> GuestList:
    """May find no kid, as long as there are words in which the host could."""
    if document.sheets:
        guests = read_sheets(document.sheets, choices)
    else:
        guests = _read_text(document.text, choices)
    guests.notes[:0] = document.notes
    rows = (row for source in guests.sources for row in source.rows)
    if not guests.listed and not any(could_be_name(cell) for row in rows for cell in row.cells):
        raise no_names()
    listed = {fold(entry.whole_name) for entry in guests.listed} if choices.added else set()
    for added in choices.added:
        if tidy(added.name) and not (added.earlier and fold(added.name) in listed):
            guests.add(_by_hand(added, guests))
    guests.check_size()
    return guests


def _read_text(text: str, choices: Choices) -> GuestList:
    if not text.strip("\ufeff \t\r\n"):
        raise Unreadable("no_names", "This list is empty: there are no names in it.")
    if MARKUP.match(text[:1000]):
        raise wrong_kind()
    if is_contacts(text):
        return read_contacts(text)
    rows, notes = split_text(text, choices.shape)
    guests = read_rows(find_table(rows), choices)
    guests.notes[:0] = notes
    return guests


def _by_hand(added: Added, guests: GuestList) -> Entry:
    """A kid who was tapped in a table gets the details of their row."""
    entry = Entry(added.row, tidy(added.name), by_hand=True)
    for source in guests.sources if added.row else ():
        for row in (row for row in source.rows if row.label == added.row):
            entry.places.append(Place(row.label, entry.first, added.column))
            entry.cells = {use.key: row.cell(use.index) for use in source.columns}
    return entry
