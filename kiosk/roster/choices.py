"""What the host has said in the preview. It overrules whatever the reader would make of a list."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

# What a column can mean. The details are named as the fields of a guest's details are.
NAME, FIRST, LAST = NAMING = "name", "first", "last"
REPLY, REFUSAL, MAYBE = ANSWERING = "reply", "refusal", "maybe"
DETAILS = ("full_name", "age", "group", "alert", "contact", "pick_up", "barred")
REMARKS = "remarks"  # free text, of which only words on health and pick-up are kept
NOT_KEPT = ""


@dataclass(frozen=True)
class Added:
    """A kid whom the host typed, or tapped at `row` and `column` of the source."""

    name: str
    row: str = ""
    column: int = 0
    earlier: bool = False  # added before the list was edited, which may name the kid by now


@dataclass(frozen=True)
class Choices:
    answers: dict[str, str] = field(default_factory=dict)  # by `Question.key`
    columns: dict[str, str] = field(default_factory=dict)  # meanings, by `Column.key`
    sheets: dict[str, bool] = field(default_factory=dict)  # whether to read each, by its name
    shape: Literal["", "table", "message"] = ""
    spelling: str = ""
    names: Literal["", "first", "last_first", "whole"] = ""  # what kids go by in the room
    added: tuple[Added, ...] = ()
    picked: int | None = None  # `mana roster --column`, counted from 0
    today: date = field(default_factory=date.today)  # for ages
