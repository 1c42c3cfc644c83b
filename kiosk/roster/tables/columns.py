"""Gives each column of a table its meaning, by its heading and its cells."""

from collections import Counter
from itertools import islice

from kiosk.names import fold
from kiosk.roster.choices import ANSWERING, DETAILS, NAMING, NOT_KEPT, REFUSAL, REMARKS, REPLY
from kiosk.roster.dates import DATE
from kiosk.roster.details import has_phone
from kiosk.roster.files.document import quoted
from kiosk.roster.guest_list import Column, GuestList
from kiosk.roster.items import items_in
from kiosk.roster.questions import what_it_means
from kiosk.roster.replies import reply_in
from kiosk.roster.tables.headings import UNKNOWN, topic_of, which_child
from kiosk.roster.tables.layout import Block
from kiosk.roster.vocabulary import Words

_SAMPLE_CELLS = 40
_MOST_COLUMNS = 300
_MEANINGS = {"born": "age", "team": "group", "class": "group", "food": "alert"}
_OFFERS = {"email": "contact", "adult": "contact", REMARKS: "alert"}


def columns_of(table: Block) -> list[Column]:
    """Every detail comes ticked. Which columns hold the names is for `names.py` to say."""
    columns: list[Column] = []
    seen: Counter[str] = Counter()
    rows = sorted(table.rows, key=lambda row: len(row.filled) == 1)  # titles last
    width = max([len(table.headings), *(len(row.cells) for row in rows)])
    for at in range(min(width, _MOST_COLUMNS)):
        heading = table.headings[at] if at < len(table.headings) else ""
        cells = (row.cells[at] for row in rows if at < len(row.cells) and row.cells[at])
        sample = [*islice(cells, _SAMPLE_CELLS)]
        if not (heading or sample):
            continue
        seen[name := fold(heading)[:100]] += 1
        topic = _topic(heading, sample, before=columns[-1].topic if columns else "")
        meaning = _MEANINGS.get(topic, topic)
        key = f"{name}#{seen[name]}" if heading else f"#{at}"
        offer = meaning if meaning in DETAILS else _OFFERS.get(topic, NOT_KEPT)
        meaning = meaning if meaning in (*DETAILS, *ANSWERING, REMARKS) else NOT_KEPT
        columns.append(Column(key, at, quoted(heading, 120), topic, meaning, offer, sample))
    # A kid has one group, and a cabin comes before a school year.
    groups = [c for topic in ("team", "class") for c in columns if c.topic == topic and c.sample]
    for column in groups[1:]:
        if column.heading != groups[0].heading and not which_child(column.heading):
            column.meaning = NOT_KEPT
    return columns


def _topic(heading: str, cells: list[str], *, before: str) -> str:
    """What the heading says, unless the cells gainsay it."""
    topic, words = topic_of(heading), Words.of(heading)
    is_follow_up = words.open_with("follow_up") and topic in (UNKNOWN, REMARKS, "other", *NAMING)
    if is_follow_up and before in ("alert", "food", "pick_up", "barred"):
        return before
    is_consent = words.have("consent") and not words.have("all_well")
    if topic == "alert" and is_consent and all(map(_is_a_consent, cells)):
        return "consent"
    if topic in ("time", REPLY, UNKNOWN) and cells and all(map(DATE.match, cells)):
        return REFUSAL if words.have("leaving") else UNKNOWN if topic == UNKNOWN else "time"
    if topic in ANSWERING and not all(map(reply_in, cells)):
        are_numbers = any(cell.isdigit() and not reply_in(cell) for cell in cells)  # under "No"
        is_reply = topic == REPLY or any(map(reply_in, cells))
        return topic if is_reply and not are_numbers else UNKNOWN
    is_status = any(Words.of(cell).are("gone", "waiting") for cell in cells)
    if topic == UNKNOWN and is_status and "yes" in map(reply_in, cells):
        return REPLY
    if topic in NAMING and cells and not any(map(_has_a_name, cells)):
        return _without_names(words, cells)
    are_phones = (has_phone(cell) and (cell[0] == "0" or not cell.isalnum()) for cell in cells)
    return "contact" if not heading and all(are_phones) else topic


def _without_names(heading: Words, cells: list[str]) -> str:
    """What "Kids" or "Siblings coming?" heads, if not names."""
    if all(map(str.isdigit, cells)):
        return "count"
    if heading.have("reply", "enlists"):
        return "company" if heading.have("sibling") else REPLY
    return "other"


def _is_a_consent(cell: str) -> bool:
    return bool(reply_in(cell) or DATE.match(cell)) or Words.of(cell).have("consent", "granted")


def _has_a_name(cell: str) -> bool:
    return any(item.name for item in items_in(cell)) and not reply_in(cell)


def ask_for_replies(guests: GuestList, table: Block, columns: list[Column]) -> None:
    """A table's only column of yes and no may hold its replies, under words that we lack."""
    if any(column.meaning in ANSWERING for column in columns):
        return
    found = [
        column
        for column in columns
        if column.topic == UNKNOWN
        and column.key not in guests.choices.columns
        and {reply_in(cell) for cell in column.sample} - {"maybe"} == {"yes", "no"}
        and not any(map(str.isdigit, column.sample))
    ]
    for column in found if len(found) == 1 else ():
        rows = [row for row in table.rows if reply_in(row.cell(column.index)) == "no"]
        if what_it_means(guests, column, rows, "yes" if column.heading else "no") == "no":
            column.meaning = REPLY
