"""What the reader makes of a list: its kids, where it found them, and its notes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kiosk.names import LONGEST_NAME
from kiosk.roster.choices import ANSWERING, NAMING, NOT_KEPT
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.limits import check_guests, check_rows
from kiosk.roster.problems import Harm, Note, Unreadable
from kiosk.roster.wording.looks import could_be_name, is_title
from kiosk.roster.wording.replies import Reply

# The keys of what is no column, yet can be kept like one.
REMARKS, SHEET = "(remarks)", "(sheet)"


class Place(NamedTuple):
    """Where a kid's name is written, and how."""

    row: str
    text: str
    column: int = 0


@dataclass(eq=False)
class Entry:
    """A kid on the list. With no column of last names, `first` is the whole name as typed."""

    row: str
    first: str
    last: str = ""
    reply: Reply | None = None
    struck: bool = False
    unsure: bool = False
    by_hand: bool = False
    notes: list[Note] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    cells: dict[str, str] = field(default_factory=dict)  # the rest of its row, by column key

    def __post_init__(self) -> None:
        if len(self.first) > LONGEST_NAME:
            self.notes.append(
                Note(
                    "Row %(row)s: the name is cut to %(limit)s characters.",
                    row=self.row,
                    limit=LONGEST_NAME,
                )
            )
        self.first = self.first[:LONGEST_NAME].rstrip()
        self.last = self.last[:LONGEST_NAME].rstrip()

    @property
    def whole_name(self) -> str:
        return f"{self.first} {self.last}".rstrip()

    @property
    def maybe(self) -> bool:
        return self.reply is Reply.MAYBE

    @property
    def declined(self) -> bool:
        return self.reply is Reply.NO or self.struck

    @property
    def ticked(self) -> bool:
        return not (self.declined or self.unsure)

    def doubt(self) -> None:
        self.notes.append(
            Note(
                "Row %(row)s: please check that “%(text)s” is one kid's name.",
                row=self.row,
                text=quoted(self.first),
            )
        )

    def note_hidden(self) -> None:
        self.notes.append(
            Note(
                "Row %(row)s is hidden, and %(name)s is kept.",
                Harm.LOST_KID,
                row=self.row,
                name=quoted(self.first),
            )
        )

    def untick(self, why: Note | None = None) -> None:
        """For a guess that is unsure. The host gets the kid with a tap."""
        self.unsure = True
        self.notes = [
            why
            or Note(
                "Row %(row)s: it is not clear that %(name)s is a kid who is coming.",
                Harm.LOST_KID,
                row=self.row,
                name=quoted(self.first),
            )
        ]

    def untick_as_repeated(self) -> None:
        self.untick(
            Note(
                "Row %(row)s: %(name)s is named again. Tick this one if they are two kids.",
                Harm.LOST_KID,
                row=self.row,
                name=quoted(self.first),
            )
        )

    @property
    def all_notes(self) -> list[Note]:
        """Worked out last, so that they are true of the kid's last answer."""
        row, name = self.row, quoted(self.first) if self.declined or self.maybe else ""
        if self.struck:
            return [
                Note(
                    "Row %(row)s: %(name)s is struck through, and is left out.",
                    Harm.LOST_KID,
                    row=row,
                    name=name,
                )
            ]
        if self.declined:
            return [
                Note(
                    "Row %(row)s: %(name)s declined, and is left out.",
                    Harm.LOST_KID,
                    row=row,
                    name=name,
                )
            ]
        if self.maybe and self.ticked:
            maybe = Note(
                "Row %(row)s: %(name)s is a maybe, and is kept.", Harm.NONE, row=row, name=name
            )
            return [*self.notes, maybe]
        return self.notes


@dataclass(frozen=True)
class ColumnUse:
    """`key` is made of the heading, so that one choice holds for every sheet that has it."""

    key: str
    index: int | None
    heading: str
    meaning: str
    proposed: str = NOT_KEPT  # the detail that it seems to hold

    @property
    def is_detail(self) -> bool:
        return self.meaning not in (NOT_KEPT, *NAMING, *ANSWERING)


@dataclass
class Source:
    """A sheet or a text, for showing. `header` is the label of a table's row of headings."""

    rows: list[Row]
    columns: list[ColumnUse] = field(default_factory=list)
    is_table: bool = False
    header: str = ""
    name: str = ""
    is_read: bool = True


@dataclass
class GuestList:
    """`listed` is everyone who is named, in the list's order."""

    listed: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)  # those that are about no one entry
    columns: dict[str, ColumnUse] = field(default_factory=dict)
    sources: list[Source] = field(default_factory=list)
    problem: Unreadable | None = None  # why a table gave no kids
    exported: bool = False  # this product wrote the list
    last_name_leads: bool = False  # in whole names, as the heading says

    @property
    def entries(self) -> list[Entry]:
        """The kids who may come."""
        return [entry for entry in self.listed if entry.ticked]

    @property
    def all_notes(self) -> list[Note]:
        of_kids = [note for entry in self.listed for note in entry.all_notes]
        return sorted(self.notes + of_kids, key=lambda note: note.harm)

    def kept_cells(self, entry: Entry) -> list[tuple[ColumnUse, str]]:
        uses = ((self.columns.get(key), text) for key, text in entry.cells.items())
        return [(use, text) for use, text in uses if use and use.is_detail]

    def add(self, entry: Entry) -> Entry:
        self.listed.append(entry)
        check_rows(len(self.listed))
        return entry

    def check_size(self) -> None:
        check_guests(len(self.entries))

    def skip(self, row: str, text: str) -> None:
        self.notes.append(
            Note(
                "Row %(row)s: “%(text)s” does not look like a name, and is left out.",
                Harm.LOST_KID if could_be_name(text) and not is_title(text) else Harm.NONE,
                row=row,
                text=quoted(text),
            )
        )

    def miss(self, row: str, text: str) -> None:
        self.notes.append(
            Note(
                "Row %(row)s: names are missing from “%(text)s”. Add those kids by hand.",
                Harm.LOST_KID,
                row=row,
                text=quoted(text),
            )
        )

    def extend(self, other: "GuestList") -> None:
        self.listed += other.listed
        self.notes += other.notes
        self.columns |= {key: use for key, use in other.columns.items() if key not in self.columns}
        self.problem = self.problem or other.problem
        self.exported |= other.exported
        self.last_name_leads |= other.last_name_leads
        check_rows(len(self.listed))


def last_first_note() -> Note:
    return Note("The names were read as “last name, first name”.", Harm.NONE)
