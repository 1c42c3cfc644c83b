"""Gives every column of a table its meaning: the host's, or else the reader's guess."""

from collections import Counter
from dataclasses import dataclass, field, replace

from kiosk.names import fold
from kiosk.roster.choices import ANSWERING, FIRST, LAST, NAME, NAMING, Choices
from kiosk.roster.files.document import quoted
from kiosk.roster.guest_list import ColumnUse
from kiosk.roster.problems import Note, Unreadable
from kiosk.roster.tables.answers import answer_columns
from kiosk.roster.tables.columns import NameColumns, name_columns, no_names
from kiosk.roster.tables.header import Table
from kiosk.roster.tables.siblings import blocks_of, group_columns, sibling_columns
from kiosk.roster.wording.details import detail_under, says_email, says_remarks, speaks_of_health


@dataclass
class Layout:
    names: list[NameColumns]
    columns: list[ColumnUse] = field(default_factory=list)  # those that hold anything
    blocks: list[range] = field(default_factory=list)  # of tables that stand side by side
    are_groups: bool = False  # each column of names is a list of its own
    notes: list[Note] = field(default_factory=list)
    problem: Unreadable | None = None

    def block_of(self, column: int) -> range | None:
        return next((block for block in self.blocks if column in block), None)


def lay_out(table: Table, choices: Choices) -> Layout:
    keys = column_keys(table)
    chosen = {at: choices.columns[key] for at, key in keys.items() if key in choices.columns}
    layout = _guessed(table, choices.picked)
    guessed = _meanings(layout.names)
    naming = {at: meaning for at, meaning in (guessed | chosen).items() if meaning in NAMING}
    if naming != guessed:
        layout.names = _as_chosen(naming)
        layout.problem = None if layout.names else no_names()
    others = [at for at in keys if at not in naming and at not in chosen]
    answering, unused = answer_columns(table, others)
    is_answered = any(meaning in ANSWERING for meaning in chosen.values())
    layout.notes = [note for each in layout.names for note in each.notes] + unused * (
        not is_answered
    )
    for at, key in keys.items():
        proposed = _proposed(table, at) if at not in naming else ""
        meaning = naming.get(at) or answering.get(at) or choices.meaning(key, proposed)
        layout.columns.append(
            ColumnUse(key, at, quoted(table.heading_of(at).text), meaning, proposed)
        )
    return layout


def column_keys(table: Table) -> dict[int, str]:
    """For the columns that hold anything: the heading, or the number where there is none."""
    seen: Counter[str] = Counter()
    keys = {}
    for at in range(table.width):
        text = fold(table.heading_of(at).text[:300])
        seen[text] += 1
        if table.sample(at):
            keys[at] = f"{text}#{seen[text]}" if text else f"#{at}"
    return keys


def _guessed(table: Table, picked: int | None) -> Layout:
    if picked is not None:
        return Layout([name_columns(table, picked)])
    try:
        if blocks := blocks_of(table):
            return Layout([_in_block(table, block) for block in blocks], blocks=blocks)
        if groups := group_columns(table):
            return Layout(groups, are_groups=True)
        return Layout(sibling_columns(table) or [name_columns(table, None)])
    except Unreadable as problem:
        return Layout([], problem=problem)


def _in_block(table: Table, block: range) -> NameColumns:
    blank = table.heading_of(len(table.headings))
    headings = [each if at in block else blank for at, each in enumerate(table.headings)]
    return name_columns(replace(table, headings=headings), None)


def _meanings(names: list[NameColumns]) -> dict[int, str]:
    meanings = {at: LAST for each in names for at in each.last}
    return meanings | {each.first: FIRST if each.last else NAME for each in names}


def _as_chosen(naming: dict[int, str]) -> list[NameColumns]:
    """With as many last names as first names they pair up, and else each kid has them all."""
    kids = sorted(at for at, meaning in naming.items() if meaning != LAST)
    lasts = sorted(at for at, meaning in naming.items() if meaning == LAST)
    if len(lasts) == len(kids):
        return [NameColumns(at, [last]) for at, last in zip(kids, lasts, strict=True)]
    return [NameColumns(at, lasts) for at in kids]


def _proposed(table: Table, column: int) -> str:
    text = table.heading_of(column).text
    if detail := detail_under(text):
        return detail
    if (says_remarks(text) or not text) and any(map(speaks_of_health, table.sample(column))):
        return "alert"
    has_phones = any(detail_under(each.text) == "contact" for each in table.headings)
    return "contact" if says_email(text) and not has_phones else ""
