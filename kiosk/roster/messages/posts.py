"""Finds who wrote each line of a chat, and takes their name off it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kiosk.names import tidy
from kiosk.roster.dates import DATE
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import GuestList
from kiosk.roster.items import BLANK, is_plain_name, names_a_group, undecorated, without_bullet
from kiosk.roster.messages.mentions import mentions_in, sentences_in
from kiosk.roster.problems import Note
from kiosk.roster.replies import reply_in
from kiosk.roster.tables.headings import UNKNOWN, topic_of
from kiosk.roster.vocabulary import Words, is_first_name

_DAY = r"\d{1,4}[./-]\d\d?(?:[./-]\d{1,4}|\.)?"
_TIME = r"\d\d?[:.h]\d\d"
# WhatsApp's, as it is copied or exported. A sender follows, unless the line is the app's own.
_CHAT_STAMP = re.compile(
    rf"^\u200e?(?:\[?(?:{_DAY},? (?:\w+ ){{0,2}}{_TIME}|{_TIME}[^,\]\n]{{0,9}}, {_DAY})|\[{_TIME})"
    r"[^\]\n]{0,14}?(?:\]| -) (?:(?P<sender>[^:\n]{1,50}): ?)?"
)
# Telegram, Discord and Slack put the sender on a line of their own.
_SENDER_LINE = re.compile(
    rf"^(?P<sender>[^\W\d][^:\d\n]{{1,50}}?)(?:, \[{_DAY},? [^\]\n]{{4,20}}\]:?"
    rf"| — [^:\n]{{0,24}}\d:\d\d(?: [AP]M)?| +\[?\d\d?:\d\d\s[AP]M\]?)$"
)
_AFTER_A_COLON = re.compile(r"([^:,]{1,40}?) ?: (.+)")
_AFTER_A_DASH = re.compile(r"([^:,()]{1,40}?) [-–—] (.+)")
_APPS_OWN = re.compile(r"<\w+ [^<>@]{1,50}>")  # "<Media omitted>"


@dataclass(eq=False)
class Line:
    """`post` counts a chat's messages. In other text it is 0, and `sender` is empty."""

    row: Row
    text: str
    sender: str = ""
    post: int = 0

    @property
    def is_bulleted(self) -> bool:
        return without_bullet(self.text) != self.text


class _Labelled(NamedTuple):
    line: Line
    label: str
    rest: str


def is_chat(texts: Sequence[str]) -> bool:
    """A paste may start in the middle of a message, so any of the first lines can show it."""
    senders = sum(bool(_SENDER_LINE.match(text)) for text in texts)
    has_stamps = any((stamp := _CHAT_STAMP.match(text)) and stamp["sender"] for text in texts)
    return has_stamps or 0 < senders * 2 <= len(texts) + 1


def without_time(text: str) -> str:
    stamp = _CHAT_STAMP.match(text)
    return text[stamp.start("sender") :] if stamp and stamp["sender"] else text


def lines_of(guests: GuestList, rows: list[Row]) -> list[Line]:
    """What is only the app's own has no text."""
    lines = [Line(row, _text_of(row)) for row in rows]
    has_stamps = is_chat([row.text for row in rows[:20]])
    posts = _stamped(lines) if has_stamps else _labelled_by_senders(guests, lines)
    starts = {each.line: each for each in posts}
    sender, post = "", 0
    for line in lines:
        if line in starts:
            _, sender, line.text = starts[line]
            post += 1
        is_notice = post and (not sender or Words.of(line.text).have("notice"))
        line.text = "" if is_notice else _APPS_OWN.sub("", line.text).strip()
        line.sender, line.post = sender, post
    return lines


def _text_of(row: Row) -> str:
    """A wide gap parts two names, unless the line is a register's, with a date."""
    text = "; ".join(
        f"~{cell}~" if at in row.struck else cell for at, cell in enumerate(row.cells) if cell
    )
    text = BLANK.sub(" ", text)
    return tidy(text if DATE.search(text) else re.sub(r"[\t\n]+| {3,}", "; ", text))


def _stamped(lines: list[Line]) -> list[_Labelled]:
    return [
        _Labelled(line, found["sender"] or "", found.string[found.end() :])
        for line in lines
        if (found := _CHAT_STAMP.match(tidy(line.row.text)) or _SENDER_LINE.match(line.row.text))
    ]


def _labelled_by_senders(guests: GuestList, lines: list[Line]) -> list[_Labelled]:
    """A chat with no times has "Jen: Ada is coming", where a list has "Ada: no nuts"."""
    after_colons = _labelled(lines, _AFTER_A_COLON)
    labelled = after_colons or _labelled(lines, _AFTER_A_DASH)
    answers = sum(_answers_for_kids(each.rest) for each in labelled)
    if after_colons and answers * 5 > len(labelled):
        return labelled
    names = [each.rest for each in labelled if is_plain_name(each.rest) and each.rest.istitle()]
    if len(labelled) < 2 or (answers + len(names)) * 2 <= len(labelled):
        return []
    is_likely = answers or (after_colons and any(map(is_first_name, names)))
    options: dict[str, Note | str] = {
        "before": ", ".join(each.label for each in labelled[:3]),
        "after": ", ".join(each.rest[:40] for each in labelled[:3]),
        "both": Note("Both"),
    }
    text, rows = Note("Which are the kids' names?"), [each.line.row for each in labelled]
    answer = guests.ask("labels", text, options, "after" if is_likely else "before", rows)
    for line, label, rest in labelled if answer == "both" else ():
        line.text = f"{label} & {rest}"
    return labelled if answer == "after" else []


def _labelled(lines: list[Line], pattern: re.Pattern[str]) -> list[_Labelled]:
    found = ((line, pattern.fullmatch(without_bullet(line.text))) for line in lines)
    return [
        _Labelled(line, *each.groups()) for line, each in found if each and _is_a_person(each[1])
    ]


def _is_a_person(label: str) -> bool:
    words = Words.of(label)
    if not words or words.count(" ") > 3 or reply_in(label) or names_a_group(undecorated(label)):
        return False
    if words.have("family", "title") or words.are("recipients", "adult"):
        return False
    return topic_of(label) in (UNKNOWN, "adult")


def _answers_for_kids(text: str) -> bool:
    """True for "Ada is coming", "Ada, Ben" and "1. Ada"."""
    mentions = [each for part in sentences_in(text) for each in mentions_in(part, is_list=False)]
    items = [each for each in mentions if each.is_item and each.is_sure]
    is_answer = Words.of(text).have("comes", "stays_away", "enlists", "cannot")
    is_said = is_answer and any(each.reply and not each.is_item for each in mentions)
    return is_said or len(items) > 1 or (bool(items) and text.startswith("1."))
