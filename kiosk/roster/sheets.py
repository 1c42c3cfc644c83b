"""Reads rows as a table or as a message, and decides which of a workbook's sheets to read."""

from kiosk.names import fold
from kiosk.roster.choices import Choices
from kiosk.roster.files.document import Row, quoted
from kiosk.roster.files.word import PARAGRAPHS, TABLES
from kiosk.roster.guest_list import SHEET, ColumnUse, GuestList, Source
from kiosk.roster.messages.message import read_message
from kiosk.roster.near import NearNames
from kiosk.roster.problems import Ambiguous, Harm, Note, TooBig, Unreadable
from kiosk.roster.tables.header import SAMPLE_ROWS, Table, find_table
from kiosk.roster.tables.table import read_table
from kiosk.roster.wording.groups import is_old, names_a_day, newness
from kiosk.roster.wording.headings import Whose, says_name, speaks_of_adults
from kiosk.roster.wording.looks import could_be_name, mostly, without_bullet
from kiosk.roster.wording.records import are_records
from kiosk.roster.wording.replies import Reply, reply_in


def read_rows(table: Table, choices: Choices) -> GuestList:
    is_message = choices.shape == "message" or (not choices.shape and _is_message(table))
    if not is_message or choices.picked:
        return read_table(table, choices)
    guests = read_message(table.all_rows, choices)
    hidden = {row.label for row in table.all_rows if row.hidden}
    for entry in guests.listed:
        if entry.row in hidden:
            entry.note_hidden()
    return guests


def _is_message(table: Table) -> bool:
    """Whether the rows are lines that a person wrote, rather than cells under a heading."""
    rows = table.all_rows
    if not table.headings and len(rows) == 1 and len(rows[0].filled) > 1:
        verdicts = [*map(could_be_name, rows[0].filled)]
        return all(verdicts) or sum(verdicts) > 3
    if any(len(row.filled) > 1 for row in rows):
        return False
    if are_records([row.filled[0] for row in rows[:SAMPLE_ROWS]]):
        return True
    title = table.header.filled[0] if table.header else ""
    is_bulleted = mostly([without_bullet(row.filled[0]) != row.filled[0] for row in table.rows])
    is_heading = says_name(title) and table.whose is not Whose.UNCLEAR and ":" not in title
    return is_bulleted or not is_heading


def read_sheets(sheets: dict[str, list[Row]], choices: Choices) -> GuestList:
    tables = {name: find_table(rows) for name, rows in sheets.items()}
    if len(tables) == 1:
        return read_rows(next(iter(tables.values())), choices)
    guests = GuestList()
    if choices.sheets is None:
        read = _likely_sheets(tables, choices, guests)
    else:
        read = {name: _read(tables[name], choices) for name in tables if name in choices.sheets}
    for name, table in tables.items():
        if name not in read:
            guests.sources.append(Source(table.all_rows, name=name, is_read=False))
            guests.notes += _left_out(name) if choices.sheets is None else []
            continue
        for source in read[name].sources:
            source.name = name
            guests.sources.append(source)
        earlier = {fold(each.whole_name) for each in guests.entries if " " in each.whole_name}
        for entry in read[name].listed:
            entry.cells[SHEET] = name
            if choices.sheets and entry.ticked and fold(entry.whole_name) in earlier:
                entry.untick_as_repeated()
        guests.extend(read[name])
    if len(read) > 1 and TABLES not in read:
        guests.columns[SHEET] = ColumnUse(SHEET, None, "", choices.meaning(SHEET, "group"), "group")
    return guests


def _likely_sheets(
    tables: dict[str, Table], choices: Choices, guests: GuestList
) -> dict[str, GuestList]:
    """The likeliest and all that are laid out like it, such as one for each class, but no copy."""
    by_age = sorted(tables, key=newness, reverse=True)
    ranked = sorted(by_age, key=lambda name: (_is_for_others(name), -tables[name].whose))
    read: dict[str, GuestList] = {}
    names: set[str] = set()
    for name in ranked:
        if read and _is_for_others(name):
            continue
        if read and _layout(tables[name]) != _layout(tables[next(iter(read))]):
            continue
        found = _read(tables[name], choices)
        others = [each for each in found.listed if fold(each.whole_name) not in names]
        if len(others) * 2 <= len(found.listed) and not isinstance(found.problem, Ambiguous):
            if not (others and names_a_day(name)):
                near = NearNames({name: name for name in names})
                unlisted = [each.first for each in others if not near.find(each.whole_name)]
                guests.notes += _only_on(name, unlisted)
                continue
            found.listed = others
        read[name] = found
        names |= {fold(each.whole_name) for each in found.listed}
    return read


def _read(table: Table, choices: Choices) -> GuestList:
    try:
        return read_rows(table, choices)
    except TooBig:
        raise
    except Unreadable as problem:
        return GuestList(problem=problem)


def _left_out(sheet: str) -> list[Note]:
    if sheet == PARAGRAPHS:
        return [Note("The text around the tables was left out.", Harm.NONE)]
    if sheet == TABLES:
        return [Note("The tables were left out.", Harm.LOST_KID)]
    harm = Harm.NONE if _is_for_others(sheet) else Harm.LOST_KID
    return [Note("The sheet “%(sheet)s” was left out.", harm, sheet=sheet)]


def _only_on(sheet: str, names: list[str]) -> list[Note]:
    note = Note(
        "The sheet “%(sheet)s” seems to be a copy, but only it has: %(names)s.",
        Harm.LOST_KID,
        sheet=sheet,
        names=", ".join(map(quoted, names[:30])) + "…" * (len(names) > 30),
    )
    return [note] if names else []


def _is_for_others(sheet: str) -> bool:
    return speaks_of_adults(sheet) or reply_in(sheet) is Reply.NO or is_old(sheet)


def _layout(table: Table) -> object:
    """Sheets with no headings may hold anything, so no two of them count as alike."""
    return {(each.holds, each.whose) for each in table.headings if each.whose} or id(table)
