"""What a file or a paste holds, before anything is made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.names import tidy
from kiosk.roster.problems import Note

_LONGEST_QUOTE = 60


@dataclass(frozen=True)
class Row:
    """A row that is not blank. `label` is how the host finds it: "7", or "7 (Class B)"."""

    label: str
    cells: list[str]
    merged_from_above: Mapping[int, str] = field(default_factory=dict)
    struck: frozenset[int] = frozenset()  # the columns whose cells are struck through
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return tidy(self.cells[column]) if column is not None and column < len(self.cells) else ""

    def shared_cell(self, column: int) -> str:
        """The cell, or the one that it is merged with, such as two siblings' last name."""
        return self.cell(column) or tidy(self.merged_from_above.get(column, ""))

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Document:
    """Either `text` or `sheets`. Words that are struck through stand between tildes, as in chats.

    `spellings` has sample words by encoding, for a file that does not name its own.
    """

    text: str = ""
    sheets: dict[str, list[Row]] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)


def quoted(text: str) -> str:
    """The start of a cell, fit to stand in a note."""
    start = tidy(text[: _LONGEST_QUOTE + 1])
    return start if len(text) <= _LONGEST_QUOTE else start[:_LONGEST_QUOTE] + "…"
