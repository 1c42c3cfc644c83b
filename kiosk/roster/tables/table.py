"""Reads a table row by row."""

import re
from collections import defaultdict

from kiosk.names import fold
from kiosk.names.whole_names import first_and_last, last_and_first
from kiosk.roster.choices import DETAILS, NAME, NAMING, REMARKS, REPLY
from kiosk.roster.dates import years_in
from kiosk.roster.details import is_nothing, keep_beside_a_name, needs_care
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import Column, Entry, GuestList, Place, Reply, Source
from kiosk.roster.items import (
    Item,
    is_known,
    is_no_kid,
    items_in,
    looks_like_name,
    names_a_group,
    opens_with_no_kid,
    undecorated,
)
from kiosk.roster.problems import Harm, Note
from kiosk.roster.questions import (
    NOBODY,
    are_last_name_first,
    doubt_if_made_up,
    is_coming,
    unnamed_kid,
    whose,
)
from kiosk.roster.replies import cancels, reply_in
from kiosk.roster.tables.cells import Cells
from kiosk.roster.tables.columns import ask_for_replies, columns_of
from kiosk.roster.tables.headings import SIBLING, are_groups, puts_last_name_first, which_child
from kiosk.roster.tables.layout import Block
from kiosk.roster.tables.names import Names, find_names
from kiosk.roster.vocabulary import Words, is_first_name

_OLDEST_UNASKED = 25
_FREE_TEXT = ("alert", "contact", "pick_up", "barred", REMARKS)
# Exports in CSV had an apostrophe before whatever Excel would take for a formula.
_FORMULA_GUARD = re.compile(r"^'(?=['\s]*[=+\-@])")


def read_table(guests: GuestList, table: Block, group: str = "") -> None:
    """`group` is what a line above the table calls its kids."""
    columns = columns_of(table)
    guests.sources.append(Source(table.rows, columns))
    guests.no_kid |= {row.label for row in table.heading_rows}
    headings = [*map(Words.of, table.headings)]
    if len(headings) > 2 and headings[0].are("name") and headings[1].are("animal"):
        _read_own_export(guests, table, columns)
    elif names := find_names(guests, table, columns):
        ask_for_replies(guests, table, columns)
        _Table(guests, table, columns, names, group).read()
    else:
        guests.no_kid |= {row.label for row in table.rows}


def _read_own_export(guests: GuestList, table: Block, columns: list[Column]) -> None:
    """Its names were on the screens already, so none is changed."""
    guests.exported = True
    for column in columns:
        if column.index and column.topic in NAMING:
            column.offer = "full_name"
        column.meaning = column.offer if column.index else NAME
        guests.column(column)
    for row in (row for row in table.rows if row.cell(0)):
        name = _FORMULA_GUARD.sub("", row.cell(0))
        kid = guests.add(Entry(row.label, name, places=[Place(row.label, name)]))
        for column in (c for c in columns if c.meaning in DETAILS and row.cell(c.index)):
            kid.keep(column.meaning, _FORMULA_GUARD.sub("", row.cell(column.index)))


class _Table:
    def __init__(
        self, guests: GuestList, table: Block, columns: list[Column], names: list[Names], group: str
    ) -> None:
        self._guests, self._rows, self._columns, self._names = guests, table.rows, columns, names
        self._cells = Cells(guests, columns, names, table.rows)
        self._are_lists = are_groups(table.headings)
        self._turned = [each for each in names if self._has_last_name_first(each)]
        widths = sorted(len(row.filled) for row in table.rows)
        self._is_full = bool(widths) and widths[len(widths) // 4] > 2
        self._group = group
        self._reply: Reply = ""  # as a line such as "Not coming" has it for the rows below
        guests.last_name_leads |= any(puts_last_name_first(each.first.heading) for each in names)

    def read(self) -> None:
        kids: list[Entry] = []
        nameless: list[tuple[Row, int]] = []
        for row in self._rows:
            if self._is_no_kid(row):
                self._guests.no_kid.add(row.label)
            elif found := [
                (names, kid) for names in self._names for kid in self._kids_in(row, names)
            ]:
                self._guests.no_kid.add(row.label)  # if they turn out to be grown-ups
                kids += [kid for names, kid in found if self._is_a_kid(kid, row, names)]
            else:
                nameless.append((row, len(kids)))
        for kid in self._without_pointers(kids):
            self._guests.add(kid)
        for row, before in nameless:
            self._read_nameless(row, kids[max(before - 1, 0) : before + 1])
        _count_places(kids, self._rows, self._columns)

    def _has_last_name_first(self, names: Names) -> bool:
        """Of the cells with one comma, which may also hold two kids."""
        heading, at = names.first.heading, names.first.index
        rows = [row for row in self._rows if row.cell(at)]
        pairs = {row.label: pair for row in rows if (pair := _pair_in(row.cell(at)))}
        if not pairs or names.last or Words.of(heading).have("several", "sibling"):
            return False
        is_usual = len(pairs) > len(rows) * 0.7
        if puts_last_name_first(heading) or (is_usual and heading and len(pairs) > 1):
            return True
        rows = [row for row in rows if row.label in pairs]
        return are_last_name_first(self._guests, [*pairs.values()], rows, likely=is_usual)

    def _is_no_kid(self, row: Row) -> bool:
        """True for a comment, a total and a form's hints, and for a line that heads those below."""
        opening = row.filled[0]
        words, name = Words.of(opening), Words.of(row.cell(self._names[0].first.index))
        is_alone = not (row.filled[1:] or row.merged_from_above or self._are_lists)
        if opening.startswith(("# ", "//")) or (is_alone and opening[0] == "#"):
            return True
        is_heading = is_alone and opening in (row.cells[0], row.cell(self._names[0].first.index))
        if is_heading and words.are("stays_away", "comes", "maybe", "waiting"):
            self._reply = reply_in(opening) or "maybe"
            return True
        if is_heading and names_a_group(opening) and not needs_care(opening):
            self._group, self._reply = undecorated(opening).rstrip(":"), ""
            return True
        if is_heading and opens_with_no_kid(opening) and not is_first_name(opening):
            return True
        is_total = (name or words).open_with("total") and is_no_kid(name or words)
        hints = (Words.of(cell).open_with("template") for cell in row.filled)
        return is_total or (name.open_with("template") and sum(hints) > 1)

    def _kids_in(self, row: Row, names: Names) -> list[Entry]:
        text = row.lines(names.first.index)
        last = undecorated(row.shared_cell(names.last.index)) if names.last else ""
        if not text and names.first.topic != NAME and not self._names[1:]:
            # A phone's contacts may have only the whole name.
            text, last = next((row.cell(c.index) for c in self._columns if c.topic == NAME), ""), ""
        if is_nothing(text) and (self._names[1:] or not text.istitle() or text == "None"):
            return []
        if names in self._turned and (pair := _pair_in(text)):
            last, text = undecorated(pair[0]), pair[1]
        kids: list[Entry] = []
        for item in items_in(text):
            words = Words.of(item.text)
            if kids and words.are("suffix"):
                kids[-1].first += f" {item.text}"
            elif kids and (
                not item.name
                or words.have("sibling", "company", "family")
                or needs_care(item.name)
                or item.text.islower() != text.islower()
            ):
                keep_beside_a_name(self._guests, kids[-1], item.text)
            elif (item := _as_a_name(item)).name:
                kids.append(self._entry(row, names, item, last))
        if kids[1:] and not last and (shared := first_and_last(kids[-1].first)[1]):
            for kid in (kid for kid in kids if " " not in kid.first):  # "Ada and Ben Ott"
                kid.first += f" {shared}"
        return kids

    def _entry(self, row: Row, names: Names, item: Item, last: str) -> Entry:
        first, at, heading = item.name, names.first.index, names.first.heading
        # Either cell may hold the whole name.
        first, last = first.removesuffix(f" {last}"), last.removeprefix(f"{first} ")
        kid = Entry(row.label, first, last if any(map(str.isalpha, last)) else "")
        kid.places.append(Place(row.label, item.name, at))
        kid.reply = item.reply or self._reply or (reply_in(heading) if self._are_lists else "")
        kid.struck = item.struck or at in row.struck
        kid.is_repeat = at in row.merged_from_above
        keep_beside_a_name(self._guests, kid, item.remark)
        return kid

    def _is_a_kid(self, kid: Entry, row: Row, names: Names) -> bool:
        """Reads its cells, and asks about a row or a name that is unlike the others."""
        if not self._cells.read(kid, row, names):
            return False
        heading = names.first.heading
        if group := heading if self._are_lists and names_a_group(heading) else self._group:
            kid.details.setdefault("group", [group])
        if not (likely := doubt_if_made_up(kid.whole_name) or self._doubt(kid, row, names)):
            return True
        verdict = is_coming(self._guests, kid.whole_name, row, likely)
        kid.reply = "no" if verdict == "no" else kid.reply
        return verdict != NOBODY

    def _doubt(self, kid: Entry, row: Row, names: Names) -> str:
        """The answer to propose, if the host is to be asked whether this is a kid."""
        if not Words.of(kid.whole_name).without("template") or "YYYY" in row.text.upper():
            return NOBODY
        is_grown = (years_in(kid.text_of("age")) or 0) > _OLDEST_UNASKED
        if is_grown or any(Words.of(remark).are("gone") for remark in kid.remarks):
            return "yes"
        if is_first_name(kid.first):
            return ""
        if is_no_kid(kid.whole_name) or needs_care(kid.first) or cancels(kid.first):
            return NOBODY
        if row.filled[1:] or row.merged_from_above or self._are_lists:
            return ""
        # A cell that is alone in its row may be somebody's comment.
        is_cased = sum(cell.islower() for cell in names.first.sample) * 2 < len(names.first.sample)
        is_comment = (is_cased and kid.first.split()[-1].islower()) or ":" in row.text
        if is_comment or (names.last and " " in kid.first):
            return NOBODY
        return "yes" if self._is_full or names.last else ""

    def _read_nameless(self, row: Row, neighbours: list[Entry]) -> None:
        """It may go on from the row above, or be a kid whose name was left out."""
        cells = {c: row.cell(c.index) for c in self._columns if not is_nothing(row.cell(c.index))}
        telling = [c for c, text in cells.items() if c.meaning or not text.strip(".").isdigit()]
        is_no = any(c.meaning == REPLY and reply_in(cells[c]) == "no" for c in telling)
        is_foot = not row.filled[1:] and is_no_kid(row.text) and not needs_care(row.text)
        if is_no or is_foot or not telling:
            self._guests.no_kid.add(row.label)
            return
        if neighbours and all(column.meaning in _FREE_TEXT for column in telling):
            kids = whose(self._guests, row, row.text, neighbours, neighbours[:1])
        elif len(telling) == 1 and not telling[0].meaning and not looks_like_name(row.text):
            self._guests.no_kid.add(row.label)
            return
        else:
            kids = [*filter(None, [unnamed_kid(self._guests, row)])]
        for kid in kids:
            self._cells.read(kid, row, self._names[0])

    def _without_pointers(self, kids: list[Entry]) -> list[Entry]:
        """A column of siblings may only point to kids who have a row of their own."""
        if self._are_lists:
            return sorted(kids, key=lambda kid: kid.places[0].column)
        firsts = [each.first for each in self._names[1:]]
        siblings = {column.index for column in firsts if which_child(column.heading) >= SIBLING}
        own = {kid for kid in kids if kid.places[0].column not in siblings}
        names = {fold(name) for kid in own for name in (kid.whole_name, *kid.first.split()[:1])}
        return [kid for kid in kids if kid in own or fold(kid.first) not in names]


def _pair_in(cell: str) -> tuple[str, str] | None:
    last, first = last_and_first(cell) or ("", "")
    is_name = first[:1].isupper() and "(" not in last and not needs_care(first.partition("(")[0])
    return (last, first) if is_name else None


def _as_a_name(item: Item) -> Item:
    """In a column of names, "Maya ortiz" and "Si Wei" are names too."""
    rest = Words.of(item.remark)
    is_remark = item.reply or is_known(rest) or rest.have("sibling", "health")
    is_cut_short = item.is_prose and not is_remark
    if (is_cut_short or not item.name) and looks_like_name(item.text):
        item.name, item.remark = item.text, ""
    return item


def _count_places(kids: list[Entry], rows: list[Row], columns: list[Column]) -> None:
    """An order for three that names one kid has two more coming."""
    counts = (c for c in columns if c.topic == "count")
    count = next((c for c in counts if not Words.of(c.heading).have("adult", "sibling")), None)
    cells = {row.label: row.cell(count.index) for row in rows} if count else {}
    wanted = {row: int(cell) for row, cell in cells.items() if cell.isdecimal() and len(cell) < 3}
    orders: dict[str, list[Entry]] = defaultdict(list)
    for kid in (kid for kid in kids if not kid.declined):
        email = kid.clues.get("email") if count else None
        orders[kid.clues.get("order", f"{email} {cells[kid.row]}" if email else kid.row)].append(
            kid
        )
    for order in orders.values():
        places = max(len(order), *(wanted.get(kid.row, 0) for kid in order))
        if (named := len({fold(kid.whole_name) for kid in order})) < places:
            note = Note(
                "%(name)s: row %(row)s is for %(places)s, but names only %(named)s."
                " Add any kid who has no name.",
                Harm.LOST_KID,
            )
            order[0].note(note, places=places, named=named)
