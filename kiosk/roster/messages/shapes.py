"""What the lines of one post have in common, which decides how each of them is read."""

import re
from dataclasses import dataclass

from kiosk.names import fold
from kiosk.roster.messages.prose import is_plain_name
from kiosk.roster.wording.chatter import has_honorific
from kiosk.roster.wording.company import is_family
from kiosk.roster.wording.details import speaks_of_health
from kiosk.roster.wording.groups import names_a_day
from kiosk.roster.wording.headings import puts_last_name_first
from kiosk.roster.wording.lines import (
    AND,
    COMMA,
    before_remark,
    has_bullet,
    is_heading,
    reads_last_first,
    undecorated,
)
from kiosk.roster.wording.looks import is_title, looks_like_name, mostly, names_an_occasion
from kiosk.roster.wording.records import are_records, name_in_record

_SAMPLE_LINES = 60
_A_ROOM = re.compile(r", \w+ \d\w?$")  # "Hill School, Room 4"
DASH = re.compile(" [-–—] ")


@dataclass(frozen=True)
class Shape:
    list_start: int  # lines above a bulleted list are its title
    body: range  # lines outside it are strays, such as the teacher's name above a register
    is_last_first: bool = False
    is_register: bool = False
    last_name_leads: bool = False  # in a register's whole names, as its headings say
    is_one_a_line: bool = False
    has_dashed_labels: bool = False  # "Ott - Ada, Ben"


def shape_of(lines: list[str], *, is_chat: bool) -> Shape:
    if not is_chat and are_records(lines[:_SAMPLE_LINES]):
        return _of_a_register(lines)
    bulleted = [*map(has_bullet, lines)]
    start = bulleted.index(True) if sum(bulleted) > 1 and mostly(bulleted) else 0
    bare = {at: undecorated(line) for at, line in enumerate(lines) if at >= start}
    listed = {
        at: line
        for at, line in bare.items()
        if not is_heading(line) and ("," in line or not is_title(line))
    }
    # In a chat, "Ada, Ben" is a parent's answer for two kids.
    pairs = [] if is_chat else _last_first_lines(listed)
    is_one_a_line = len(listed) > 1 and not mostly([n.count(",") > 1 for n in listed.values()])
    return Shape(
        start,
        range(pairs[0], pairs[-1] + 1) if pairs else range(len(lines)),
        is_last_first=bool(pairs),
        is_one_a_line=is_one_a_line,
        has_dashed_labels=_has_dashed_labels([*listed.values()][:_SAMPLE_LINES]),
    )


def _of_a_register(lines: list[str]) -> Shape:
    records = [at for at, line in enumerate(lines) if name_in_record(line)]
    leads = any(map(puts_last_name_first, lines[: records[0]]))
    body = range(records[0], records[-1] + 1)
    return Shape(0, body, is_last_first=True, is_register=True, last_name_leads=leads)


def _last_first_lines(listed: dict[int, str]) -> list[int]:
    """The lines that read "Ott, Ada", unless they are more likely to be pairs of kids."""
    pairs = [at for at, line in listed.items() if "," in line and _is_pair(line)]
    if len(pairs) < 2:
        return []
    others = [line for at, line in listed.items() if not ("," in line and _is_pair(line))]
    names = {line for line in others if _might_be_kids(line) and not names_a_day(line)}
    if any("," in line or AND.search(line) for line in names):
        return []
    order = [fold(listed[at]) for at in pairs]
    is_sorted = len(pairs) > 2 and order == sorted(order)
    has_whole_names = all(" " in line for line in names) and len(pairs) > len(names)
    is_most = len(pairs) >= 4 * len(names) or (is_sorted and len(pairs) > len(names))
    are_titles = all(" " in listed[at] and at < pairs[0] for at in listed if listed[at] in names)
    return pairs if is_most or are_titles or (has_whole_names and len(pairs) > 2) else []


def _is_pair(line: str) -> bool:
    is_labelled = (
        ":" in line or is_family(line.partition(" - ")[0]) or DASH.search(line.partition(",")[0])
    )
    return reads_last_first(line) and not is_labelled and _might_be_kids(line)


def _might_be_kids(line: str) -> bool:
    if _A_ROOM.search(line):
        return False
    first = before_remark(COMMA.split(line)[0].strip())
    is_adult = has_honorific(first)
    is_numbered = first[-1:].isdigit()
    return looks_like_name(first) and not (is_adult or is_numbered or names_an_occasion(first))


def _has_dashed_labels(lines: list[str]) -> bool:
    """One kid after each dash could as well be their parent. Two could not."""
    rests = [DASH.split(line, 1)[1] for line in lines if DASH.search(line)]
    names = [
        [name.strip() for part in COMMA.split(rest) for name in AND.split(part)] for rest in rests
    ]
    are_names = all(
        is_plain_name(name) and not speaks_of_health(name) for each in names for name in each
    )
    return len(rests) * 2 > len(lines) > 1 and are_names and any(len(each) > 1 for each in names)
