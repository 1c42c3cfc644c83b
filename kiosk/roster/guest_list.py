"""What the reader makes of a list. Each row ends as a kid, as plainly no kid, or as a question."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kiosk.names import LONGEST_NAME
from kiosk.roster.choices import NOT_KEPT, Choices
from kiosk.roster.files.document import Row
from kiosk.roster.limits import check_rows
from kiosk.roster.problems import Note

Reply = Literal["", "yes", "no", "maybe"]


class Place(NamedTuple):
    """Where a kid's name is written, and how. With no `text`, the row only speaks of the kid."""

    row: str
    text: str = ""
    column: int = 0


@dataclass(eq=False)
class Entry:
    """A kid on the list. With no column of last names, `first` is the whole name as typed."""

    row: str
    first: str
    last: str = ""
    reply: Reply = ""
    struck: bool = False
    by_hand: bool = False
    is_repeat: bool = False  # surely the same kid as an earlier one of this name
    details: dict[str, list[str]] = field(default_factory=dict)  # the cells of each
    remarks: list[str] = field(default_factory=list)  # shown beside the kid, and not stored
    clues: dict[str, str] = field(default_factory=dict)  # what tells namesakes apart, by topic
    notes: list[Note] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)

    @property
    def whole_name(self) -> str:
        return f"{self.first} {self.last}".rstrip()

    @property
    def declined(self) -> bool:
        return self.reply == "no" or self.struck

    def keep(self, detail: str, text: str) -> None:
        if text not in self.details.setdefault(detail, []):
            self.details[detail].append(text)

    def text_of(self, detail: str) -> str:
        """Its cells as one text. Of an age or a group there is only one."""
        cells = self.details.get(detail, [])
        if detail == "age" and cells:
            return cells[0].removesuffix(".0")
        return "; ".join(cells[:1] if detail in ("group", "full_name") else cells)

    def note(self, note: Note, **values: object) -> None:
        """Its wording may use the kid's `name` and `row`."""
        note.values |= {"name": self.whole_name, "row": self.row, **values}
        if note not in self.notes:
            self.notes.append(note)


@dataclass
class Question:
    """`proposed` is what the list is read with until the host answers. It is empty if none will do.

    One that `takes_a_name` may be answered with a kid's name, besides its `options`.
    """

    key: str
    text: Note
    options: Mapping[str, Note | str]
    proposed: str
    answer: str
    takes_a_name: bool
    rows: dict[str, Row] = field(default_factory=dict)  # those that it is about, by label


@dataclass(eq=False)
class Column:
    """`key` is made of the heading, so that one choice holds for every sheet that has it."""

    key: str
    index: int
    heading: str
    topic: str  # what the heading speaks of, as `tables/headings.py` names it
    meaning: str = NOT_KEPT
    offer: str = NOT_KEPT  # the detail that a tick would keep it as
    sample: list[str] = field(default_factory=list)  # its first cells that are not blank


@dataclass
class Source:
    """A table or a text, for showing."""

    rows: list[Row]
    columns: list[Column] = field(default_factory=list)  # none for a text
    sheet: str = ""


@dataclass
class GuestList:
    choices: Choices
    listed: list[Entry] = field(default_factory=list)  # everyone who is named, in the list's order
    questions: dict[str, Question] = field(default_factory=dict)
    no_kid: set[str] = field(default_factory=set)  # the labels of titles, headings, talk and such
    notes: list[Note] = field(default_factory=list)  # those that are about no one entry
    columns: dict[str, Column] = field(default_factory=dict)
    sources: list[Source] = field(default_factory=list)
    sheets: dict[str, bool] = field(default_factory=dict)  # whether each was read
    exported: bool = False  # this product wrote the list
    last_name_leads: bool = False  # in whole names, as the heading says

    @property
    def coming(self) -> list[Entry]:
        return [entry for entry in self.listed if not entry.declined]

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions.values() if not question.answer]

    def add(self, entry: Entry) -> Entry:
        if len(entry.first) > LONGEST_NAME or len(entry.last) > LONGEST_NAME:
            entry.first, entry.last = entry.first[:LONGEST_NAME], entry.last[:LONGEST_NAME]
            entry.note(Note("%(name)s is cut to %(limit)s characters.", limit=LONGEST_NAME))
        self.listed.append(entry)
        check_rows(len(self.listed))
        return entry

    def ask(
        self,
        key: str,
        text: Note,
        options: Mapping[str, Note | str],
        proposed: str,
        rows: Iterable[Row],
        *,
        takes_a_name: bool = False,
    ) -> str:
        """Gives the host's answer, or else the proposed one. A `key` is asked only once.

        It is made of the list's words, so that an answer still holds once the list is edited.
        """
        if key not in self.questions:
            answer = self.choices.answers.get(key, "")
            answer = answer if takes_a_name or answer in options else ""
            self.questions[key] = Question(key, text, options, proposed, answer, takes_a_name)
        question = self.questions[key]
        question.rows |= {row.label: row for row in rows}
        return question.answer or question.proposed

    def column(self, column: Column) -> Column:
        """Lists a column for the preview, with the meaning that the host has given it."""
        column.meaning = self.choices.columns.get(column.key, column.meaning)
        self.columns.setdefault(column.key, column)
        return column

    def extend(self, other: "GuestList") -> None:
        self.listed += other.listed
        for key, question in other.questions.items():
            self.questions.setdefault(key, question).rows |= question.rows
        self.no_kid |= other.no_kid
        self.notes += other.notes
        self.columns = other.columns | self.columns
        self.sources += other.sources
        self.exported |= other.exported
        self.last_name_leads |= other.last_name_leads
        check_rows(len(self.listed))
