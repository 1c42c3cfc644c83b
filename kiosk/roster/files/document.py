"""What a file or a paste holds, before anything is made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from kiosk.names import tidy
from kiosk.roster.problems import Note


@dataclass(frozen=True)
class Row:
    """A row that is not blank. `label` is how the host finds it: "7", or "7 (Class B)"."""

    label: str
    cells: list[str]
    merged_from_above: Mapping[int, str] = field(default_factory=dict)
    struck: frozenset[int] = frozenset()  # the columns whose cells are struck through
    hidden: bool = False
    comment: str = ""  # what is pinned to its cells
    is_text: bool = False  # a paragraph beside a document's tables

    def cell(self, column: int) -> str:
        return tidy(self.cells[column]) if column < len(self.cells) else ""

    def lines(self, column: int) -> str:
        """The cell with its line breaks, or the one that it is merged with, such as a class."""
        own = self.cells[column] if column < len(self.cells) else ""
        return own or self.merged_from_above.get(column, "")

    def shared_cell(self, column: int) -> str:
        return tidy(self.lines(column))

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return "; ".join(self.filled)


@dataclass(frozen=True)
class Document:
    """Either `text` or `sheets`. Words that are struck through stand between tildes, as in chats.

    `spellings` has sample words by encoding, for a file that does not name its own.
    """

    text: str = ""
    sheets: dict[str, list[Row]] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    heights: list[float] = field(default_factory=list)  # how far down each line of a PDF stands


def quoted(text: str, longest: int = 60) -> str:
    """The start of a cell, fit to stand in a note."""
    start = tidy(text[: longest + 1])
    return start if len(text) <= longest else start[:longest] + "…"
