"""Reads the tables and the text of a sheet, and decides which of a workbook's sheets to read."""

from kiosk.names import fold
from kiosk.roster.choices import Choices
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import Column, GuestList, Source
from kiosk.roster.items import is_plain_name, names_a_group, undecorated
from kiosk.roster.messages.message import read_message
from kiosk.roster.problems import Harm, Note
from kiosk.roster.questions import are_kids, share_of_first_names
from kiosk.roster.replies import cancels
from kiosk.roster.tables.headings import UNKNOWN
from kiosk.roster.tables.layout import SAMPLE_ROWS, Block, blocks_in
from kiosk.roster.tables.table import read_table
from kiosk.roster.vocabulary import Words, is_first_name

SHEET_KEY = "(sheet)"


def read_sheet(rows: list[Row], choices: Choices) -> GuestList:
    guests = GuestList(choices)
    blocks = blocks_in(rows, choices.shape or ("table" if choices.picked else ""))
    has_names_table = any(block.has_names_heading for block in blocks)
    group = ""
    for block in blocks:
        if block.is_table:
            read_table(guests, block, group)
        elif has_names_table and not _may_list_kids(block):
            guests.sources.append(Source(block.rows))
            guests.no_kid |= {row.label for row in block.rows}
        else:
            read_message(guests, block.rows)
        title = undecorated(block.rows[-1].text).rstrip(":") if block.rows else ""
        group = title if names_a_group(title) and not block.rows[-1].filled[1:] else ""
    return guests


def _may_list_kids(text: Block) -> bool:
    """Beside a table of names, a line or two are its title and its teacher."""
    lines = [undecorated(row.text) for row in text.rows]
    is_told = any(
        Words.of(line).have("comes", "stays_away") and any(map(is_first_name, line.split()))
        for line in lines
    )
    return (
        is_told
        or sum(map(is_plain_name, lines)) > 2
        or any(is_plain_name(line) and is_first_name(line) for line in lines[1:])
    )


def read_sheets(sheets: dict[str, list[Row]], choices: Choices) -> GuestList:
    if len(sheets) == 1:
        return read_sheet(next(iter(sheets.values())), choices)
    guests = GuestList(choices)
    found = {name: read_sheet(rows, choices) for name, rows in sheets.items()}
    headed = {name for name, rows in sheets.items() if _has_names_heading(rows)}
    read: list[str] = []
    for name in sorted(
        sheets, key=lambda name: (_is_for_others(name), cancels(name), name not in headed)
    ):
        if name in choices.sheets:
            read += [name] if choices.sheets[name] else []
        elif found[name].listed or found[name].questions:
            read = (
                _with_sheet(guests, found, read, name, is_headed=name in headed) if read else [name]
            )
    guests.sheets = {name: name in read for name in sheets}
    _gather(guests, {name: found[name] for name in read})
    for name in (name for name in sheets if name not in read):
        guests.no_kid |= {row.label for row in sheets[name]}
        guests.notes.append(Note("The sheet “%(sheet)s” was left out.", Harm.NONE, sheet=name))
    return guests


def _gather(guests: GuestList, sheets: dict[str, GuestList]) -> None:
    """Where each kid is on one sheet, its name is their group."""
    groups = [name for name in sheets if not (cancels(name) or Words.of(name).have("day", "title"))]
    is_group = not any(kid.is_repeat for name in groups for kid in sheets[name].listed)
    column = Column(SHEET_KEY, -1, "", "team", "group" if is_group else "", "group")
    is_kept = bool(groups[1:] and guests.column(column).meaning)
    for name, sheet in sheets.items():
        for kid in sheet.listed:
            kid.clues["sheet"] = name
            if cancels(name):
                kid.reply, kid.is_repeat = "no", True
            elif is_kept:
                kid.details.setdefault("group", [name])
        for source in sheet.sources:
            source.sheet = name
        guests.extend(sheet)


def _has_names_heading(rows: list[Row]) -> bool:
    return any(block.has_names_heading for block in blocks_in(rows[:SAMPLE_ROWS], "table"))


def _with_sheet(
    guests: GuestList, found: dict[str, GuestList], read: list[str], name: str, *, is_headed: bool
) -> list[str]:
    """The sheets to read, once this one is weighed against those that are."""
    sheet = found[name]
    if _is_for_others(name):
        return read
    if names_a_group(name) or cancels(name) or Words.of(name).have("day"):
        return [*read, name]
    for other in read:
        if wanted := _of_two_like_sheets(guests, found, other, name):
            return [*(each for each in read if each != other), *wanted]
    if is_headed:
        return [*read, name]
    if sheet.columns and all(column.topic != UNKNOWN for column in sheet.columns.values()):
        return read  # such as a budget
    text = Note("Does the sheet “%(sheet)s” list kids who are coming?", sheet=name)
    rows = [row for source in sheet.sources for row in source.rows]
    is_likely = share_of_first_names([kid.first for kid in sheet.listed]) > 0.3
    return (
        [*read, name] if are_kids(guests, f"sheet {name}", text, rows, likely=is_likely) else read
    )


def _of_two_like_sheets(
    guests: GuestList, found: dict[str, GuestList], earlier: str, later: str
) -> list[str]:
    """Which to read, if they have much the same kids. One may be a copy, or add details."""
    ours, theirs = (
        {(fold(kid.whole_name), kid.declined) for kid in found[name].listed}
        for name in (earlier, later)
    )
    shared = {name for name, _ in ours} & {name for name, _ in theirs}
    if not shared or len(shared) * 2 < min(len(ours), len(theirs)):
        return []
    for kid in found[later].listed:
        kid.is_repeat = fold(kid.whole_name) in shared
    says_other_things = found[earlier].columns.keys() != found[later].columns.keys()
    if ours == theirs or (says_other_things and (ours <= theirs or theirs <= ours)):
        return [earlier, later]
    answer = guests.ask(
        f"sheets {earlier} {later}",
        Note("Two sheets have many of the same kids. Which is the list?"),
        {"earlier": earlier, "later": later, "both": Note("Both")},
        "both" if says_other_things else "earlier",
        [],
    )
    return {"earlier": [earlier], "later": [later]}.get(answer, [earlier, later])


def _is_for_others(sheet: str) -> bool:
    """Not so "7 year olds", which is a group."""
    words = Words.of(sheet)
    is_old = words.have("old") and not (words[0].isdigit() and words.have("class"))
    return is_old or (words.have("adult") and not (words.have("child") or names_a_group(sheet)))
