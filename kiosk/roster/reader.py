"""The way in: from a file's bytes, or pasted text, to the kids on the list and its questions."""

import re
from collections import Counter, defaultdict

from kiosk.names import fold, tidy, unnumbered
from kiosk.roster.choices import DETAILS, Added, Choices
from kiosk.roster.delimited import split_text
from kiosk.roster.details import keep, keep_remark, needs_care
from kiosk.roster.files.document import Document, Row
from kiosk.roster.files.kinds import MARKUP, wrong_kind
from kiosk.roster.files.opening import open_list
from kiosk.roster.guest_list import Entry, GuestList, Place
from kiosk.roster.items import BLANK
from kiosk.roster.limits import check_guests
from kiosk.roster.problems import Harm, Note, Unreadable
from kiosk.roster.questions import IS_A_KID, NOBODY, unnamed_kid, whose
from kiosk.roster.repeats import join_repeats
from kiosk.roster.sheets import read_sheet, read_sheets
from kiosk.roster.tables.contacts import contact_rows
from kiosk.roster.vocabulary import Words, is_first_name


def read_guest_list(source: bytes | str, choices: Choices | None = None) -> GuestList:
    choices = choices or Choices()
    return read_document(open_list(source, choices.spelling), choices)


def read_document(document: Document, choices: Choices) -> GuestList:
    """Gives at least one kid or question, or raises `Unreadable` with the cause."""
    if MARKUP.match(document.text[:1000]):
        raise wrong_kind()
    if document.sheets:
        guests = read_sheets(document.sheets, choices)
    elif rows := contact_rows(document.text) or split_text(document, choices.shape):
        guests = read_sheet(rows, choices)
    else:
        raise Unreadable("no_names", "This list is empty: there are no names in it.")
    guests.notes[:0] = document.notes
    by_label = {row.label: row for source in guests.sources for row in source.rows}
    if not guests.exported:
        _take_ages_off_names(guests)
        join_repeats(guests, by_label)
    for added in choices.added:
        _add_by_hand(guests, added, by_label.get(added.row))
    _keep_comments(guests, by_label)
    _account_for_the_rest(guests, by_label)
    if not (choices.columns or choices.shape or choices.sheets or choices.answers):
        _refuse_without_names(
            guests, document.text or "\n".join(row.text for row in by_label.values())
        )
    _note_replies(guests, by_label)
    check_guests(len(guests.coming))
    return guests


def no_names() -> Unreadable:
    return Unreadable(
        "no_names", "There are no names in this list. Type or paste one on each line."
    )


def _refuse_without_names(guests: GuestList, text: str) -> None:
    """A form's title may look like a name, but stands on no line that has a blank."""
    blanks = [line for line in text.splitlines() if BLANK.search(line)]
    is_form = any(map(str.isalpha, "".join(blanks))) and len(blanks) >= len(guests.listed)
    names = (kid.first for kid in guests.listed)
    if is_form and not any(is_first_name(name) or name in "\n".join(blanks) for name in names):
        raise Unreadable("no_names", "This is a blank form: there are no names in it.")
    if not (guests.listed or guests.questions):
        raise no_names()


def _take_ages_off_names(guests: GuestList) -> None:
    """The number of "Ben 2" tells him from another Ben, but that of a lone "Ada 7" is her age."""
    stems = Counter(fold(unnumbered(kid.first)) for kid in guests.listed)
    for kid in guests.listed:
        found = re.fullmatch(r"(.+) ([3-9]|1[0-8])", kid.first)
        if found and stems[fold(found[1])] == 1:
            kid.first = found[1]
            kid.details.setdefault("age", [found[2]])


def _add_by_hand(guests: GuestList, added: Added, row: Row | None) -> None:
    """A kid who was tapped in the source gets the details of their row."""
    name = tidy(added.name)
    if not name or (
        added.earlier and any(fold(kid.whole_name) == fold(name) for kid in guests.listed)
    ):
        return
    kid = guests.add(Entry(added.row, name, by_hand=True))
    if row is None:
        return
    kid.places.append(Place(row.label, kid.first, added.column))
    [columns] = [source.columns for source in guests.sources if row in source.rows]
    for column in (column for column in columns if column.meaning in DETAILS):
        if text := row.cell(column.index):
            keep(kid, column.meaning, text)
    if not columns and needs_care(row.text):
        keep_remark(kid, row.text)


def _keep_comments(guests: GuestList, rows: dict[str, Row]) -> None:
    for kid in guests.listed:
        for row in (rows[place.row] for place in kid.places if rows[place.row].comment):
            keep_remark(kid, row.comment)


def _account_for_the_rest(guests: GuestList, rows: dict[str, Row]) -> None:
    """Whatever no reader has placed is asked about, as is any word on health that has no kid."""
    placed = {place.row for kid in guests.listed for place in kid.places}
    asked = {
        label
        for question in guests.questions.values()
        if not (question.answer == NOBODY and question.key.startswith(IS_A_KID))
        for label in question.rows
    }
    guests.no_kid -= placed | asked
    coming = guests.coming
    by_first_name: dict[str, list[Entry]] = defaultdict(list)
    for kid in coming:
        by_first_name[Words.of(kid.first).partition(" ")[0]].append(kid)
    for label, row in rows.items():
        if label in placed or label in asked:
            continue
        if label not in guests.no_kid:
            unnamed_kid(guests, row)
        elif coming and needs_care(row.text, is_remark=False) and "?" not in row.text:
            guests.no_kid.remove(label)
            words = dict.fromkeys(Words.of(row.text).split())
            named = [kid for word in words for kid in by_first_name.get(word, ())]
            for kid in whose(guests, row, row.text, named or coming, named):
                keep_remark(kid, row.text)


def _note_replies(guests: GuestList, rows: dict[str, Row]) -> None:
    for kid in guests.listed:
        if kid.declined:
            struck = Note(
                "Row %(row)s: %(name)s is struck through, and is left out.", Harm.LOST_KID
            )
            declined = Note("Row %(row)s: %(name)s declined, and is left out.", Harm.LOST_KID)
            kid.notes = []
            kid.note(struck if kid.struck else declined)
        elif kid.row in rows and rows[kid.row].hidden:
            kid.note(Note("Row %(row)s is hidden, and %(name)s is kept.", Harm.LOST_KID))
        elif kid.reply == "maybe":
            kid.note(Note("Row %(row)s: %(name)s is a maybe, and is kept.", Harm.NONE))
