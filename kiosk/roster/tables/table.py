"""Reads the kids from a table, row by row."""

import re
from collections import Counter

from kiosk.names import tidy
from kiosk.roster.choices import ANSWERING, NAMING, Choices
from kiosk.roster.export import unguarded
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.guest_list import ColumnUse, Entry, GuestList, Place, Source, last_first_note
from kiosk.roster.problems import Harm, Note
from kiosk.roster.tables.answers import answer_of
from kiosk.roster.tables.cells import Named, kids_in
from kiosk.roster.tables.columns import NameColumns, with_kids_questions
from kiosk.roster.tables.exported import read_own_export
from kiosk.roster.tables.header import Table, is_also_a_name, is_further_header
from kiosk.roster.tables.layout import Layout, lay_out
from kiosk.roster.tables.repeats import Repeats
from kiosk.roster.tables.siblings import names_nobody
from kiosk.roster.wording import looks
from kiosk.roster.wording.chatter import has_honorific
from kiosk.roster.wording.coming import declines_in
from kiosk.roster.wording.details import detail_under, says_remarks
from kiosk.roster.wording.headings import (
    Holds,
    Whose,
    heading,
    is_own_export,
    puts_last_name_first,
    says_several,
    says_siblings,
    says_sort_of_guest,
    speaks_of_adults,
    which_child,
)
from kiosk.roster.wording.lines import AND, is_heading
from kiosk.roster.wording.replies import Reply, reply_in, reply_in_cell

_MOST_HEADERS = 500
_ODD_IN_A_NAME = re.compile(r"[,;&/+(?\ufffd]|\d\d| (?:and|und|et|e|y|-) ")


def read_table(table: Table, choices: Choices) -> GuestList:
    if is_own_export(table.headings) and not choices.picked:
        return read_own_export(table, choices)
    guests = GuestList()
    for row in table.above:
        if looks.looks_like_name(row.filled[0]) and not heading(row.filled[0]).whose:
            guests.skip(row.label, row.filled[0])
    source = Source(
        table.all_rows, is_table=True, header=table.header.label if table.header else ""
    )
    for part in _parts(table):
        layout = lay_out(part, choices)
        source.columns = source.columns or layout.columns
        guests.extend(_TableReading(part, layout).read())
    guests.sources = [source]
    return guests


def _parts(table: Table) -> list[Table]:
    """Splits tables that stand under one another, as the classes of a register do."""
    parts = [Table([], table.headings, table.header, table.above)]
    named = next((at for at, each in enumerate(table.headings) if each.whose), None)
    tried = 0
    for row in table.rows:
        may_head = tried < _MOST_HEADERS and heading(row.cell(named)).holds is not Holds.UNKNOWN
        tried += may_head
        if not (may_head and is_further_header(row)):
            parts[-1].rows.append(row)
            continue
        headings = [heading(row.cell(at)) for at in range(len(row.cells))]
        if headings != parts[-1].headings:
            parts.append(Table([], headings))
    return [with_kids_questions(part) for part in parts if part.rows]


class _KidsColumn:
    """One column of kids, with what its cells have in common and the columns that go with it."""

    def __init__(self, table: Table, layout: Layout, names: NameColumns) -> None:
        self.names = names
        self.heading = text = table.heading_of(names.first).text
        cells = [cell for cell in table.sample(names.first) if looks.could_be_name(cell)]
        kids = [cell for cell in cells if "," in cell or looks.looks_like_name(cell)]
        pairs = [cell for cell in kids if looks.last_and_first(cell)]
        singles = [cell for cell in kids if " " not in cell]
        has_several = any(AND.search(cell) and "," not in cell for cell in cells)
        is_by_family = table.heading_of(names.first).whose is Whose.CHILD and any(
            each.whose is Whose.ADULT for each in table.headings
        )
        self.is_free_text = text.endswith("?") or (
            says_several(text) and ("(" in text or has_several or is_by_family)
        )
        is_register = len(pairs) * 2 > len(kids) and len(pairs) >= 3 * len(singles)
        self.is_last_first = is_register and not (names.last or self.is_free_text)
        self.splits_at_commas = not self.is_last_first and (
            says_several(text) or has_several or len(singles) * 2 > len(kids) - len(pairs)
        )
        own = [use for use in layout.columns if self._owns(use, layout)]
        self.answers = {use.index or 0: use.meaning for use in own if use.meaning in ANSWERING}
        self.others = [use for use in own if use.meaning not in (*NAMING, *ANSWERING)]
        self.remarks = [
            use.index
            for use in self.others
            if not use.heading or says_remarks(use.heading) or use.proposed == "alert"
        ]
        self.answer = reply_in(text) if layout.are_groups else None

    def _owns(self, use: ColumnUse, layout: Layout) -> bool:
        """The age of the second child is not the first's, but the family's phone is."""
        if block := layout.block_of(self.names.first):
            return use.index in block
        if len(layout.names) == 1:
            return True
        if child := which_child(use.heading):
            return child == (which_child(self.heading) or 1)
        is_repeated = (
            use.heading and [each.heading for each in layout.columns].count(use.heading) > 1
        )
        before = [each.first for each in layout.names if each.first < (use.index or 0)]
        return not is_repeated or before[-1:] == [self.names.first]

    def name_in(self, row: Row) -> str:
        return unguarded(row.cell(self.names.first) or row.cell(self.names.whole))


class _TableReading:
    def __init__(self, table: Table, layout: Layout) -> None:
        self.table = table
        self.layout = layout
        self.kids = [_KidsColumn(table, layout, names) for names in layout.names]
        self.guests = GuestList(
            notes=[*layout.notes],
            columns={use.key: use for use in layout.columns},
            problem=layout.problem,
            last_name_leads=any(puts_last_name_first(each.heading) for each in self.kids),
        )
        self.sorts = [at for at, each in enumerate(table.headings) if says_sort_of_guest(each.text)]
        self.siblings = [at for at, each in enumerate(table.headings) if says_siblings(each.text)]
        self.usual_width = Counter(len(row.cells) for row in table.rows).most_common(1)[0][0]
        self.is_wide = sum(len(row.filled) > 1 for row in table.rows) * 2 > len(table.rows)
        self.are_lists = layout.are_groups or bool(layout.blocks)
        self.section: Reply | None = None

    def read(self) -> GuestList:
        if any(column.is_last_first for column in self.kids):
            self.guests.notes.append(last_first_note())
        for row in self.table.rows if self.kids else ():
            named = [column for column in self.kids if column.name_in(row)]
            for column in named:
                self._read_cell(row, column)
            self._miss_siblings(row)
            if not named:
                self.guests.notes.append(
                    Note("Row %(row)s has no name, and is left out.", Harm.LOST_KID, row=row.label)
                )
        if self.are_lists:
            self.guests.listed.sort(key=lambda entry: entry.places[0].column)
        else:
            Repeats(self.table, self.guests).settle()
        return self.guests

    def _miss_siblings(self, row: Row) -> None:
        """Notes a "Yes" or a "2" under "Any siblings?"."""
        for at in self.siblings:
            question, cell = self.table.heading_of(at).text, row.cell(at)
            is_yes = cell in ("2", "3", "4") or reply_in_cell(cell) is Reply.YES
            is_named = sum(entry.row == row.label for entry in self.guests.listed[-2:]) > 1
            if is_yes and not is_named and not detail_under(question):
                self.guests.miss(row.label, f"{question} {cell}")

    def _read_cell(self, row: Row, column: _KidsColumn) -> None:
        name = column.name_in(row)
        name = looks.without_bullet(name) if self.are_lists else name
        if column is not self.kids[0] and not self.are_lists and names_nobody(name):
            return
        if not self._holds_a_kid(row, column, name):
            self.guests.skip(row.label, name)
            self.section = reply_in(row.filled[0]) if len(row.filled) == 1 else self.section
            return
        at = column.names.first if row.cell(column.names.first) else column.names.whole or 0
        lines = "\n".join(filter(None, map(tidy, row.cells[at].splitlines())))
        kids, lacks_names = kids_in(
            lines if "\n" in lines else name,
            splits_at_commas=column.splits_at_commas,
            is_free_text=column.is_free_text,
        )
        entries = [self._entry(row, column, kid, at) for kid in kids]
        if lacks_names and not all(entry.declined for entry in entries):
            self.guests.miss(row.label, name)

    def _holds_a_kid(self, row: Row, column: _KidsColumn, name: str) -> bool:
        if not looks.could_be_name(name) or looks.is_total(name) or looks.is_total(row.filled[0]):
            return False
        if len(row.filled) > 1:
            return name != column.heading or not self.are_lists
        is_label = name == column.heading and not is_also_a_name(name)
        is_remark = self.is_wide and (looks.is_sentence(name) or not looks.looks_like_name(name))
        return not (is_heading(name) or is_label or is_remark or looks.is_title(name))

    def _entry(self, row: Row, column: _KidsColumn, kid: Named, at: int) -> Entry:
        first = kid.name
        last = " ".join(filter(looks.could_be_name, map(row.shared_cell, column.names.last)))
        pair = looks.last_and_first(first) if column.is_last_first else None
        if pair:
            last, first = pair
        elif at != column.names.first:
            last = ""
        # Beside a first name, a column called "Name" may hold the whole name.
        last = last.removeprefix(f"{first} ").removesuffix(f", {first}")
        first = looks.without_full_stop(first).removesuffix(f" {last}") if last else first
        reply, unclear = answer_of(row, self.table, column.answers)
        remarked = next(
            filter(None, (declines_in(row.cell(each)) for each in column.remarks)), None
        )
        entry = Entry(
            row.label,
            first,
            last,
            kid.reply or remarked or reply or column.answer or self.section,
            struck=kid.struck or at in row.struck,
            places=[Place(row.label, kid.written, at)],
            cells={
                use.key: cell for use in column.others if (cell := row.shared_cell(use.index or 0))
            },
        )
        if unclear is not None and not kid.reply:
            entry.notes.append(_unclear(entry, unclear))
        self._note_doubts(row, entry)
        is_stray = column.is_last_first and not pair and len(row.filled) == 1
        if has_honorific(first) or (is_stray and (self.is_wide or not self.guests.listed)):
            entry.untick()
        return self.guests.add(entry)

    def _note_doubts(self, row: Row, entry: Entry) -> None:
        first = entry.first
        where = {"row": row.label, "name": quoted(first)}
        if row.hidden:
            entry.note_hidden()
        if any(speaks_of_adults(row.cell(column)) for column in self.sorts):
            entry.notes.append(
                Note("Row %(row)s: %(name)s may be an adult.", Harm.WRONG_NAME, **where)
            )
        if _ODD_IN_A_NAME.search(first) or looks.is_sentence(first) or looks.is_title(first):
            entry.doubt()
        widest = max(self.usual_width, len(self.table.headings))
        is_short = len(row.cells) < self.usual_width and not self.are_lists
        if is_short or any(row.cells[widest:]):
            entry.notes.append(
                Note(
                    "Row %(row)s has too few or too many cells. Please check %(name)s.",
                    Harm.WRONG_NAME,
                    **where,
                )
            )


def _unclear(entry: Entry, answer: str) -> Note:
    row, name = entry.row, quoted(entry.first)
    if not answer:
        return Note(
            "Row %(row)s: %(name)s has not answered, and is kept.", Harm.NONE, row=row, name=name
        )
    return Note(
        "Row %(row)s: the answer “%(answer)s” is not clear, so %(name)s is kept.",
        Harm.LOST_KID,
        row=row,
        answer=quoted(answer),
        name=name,
    )
