"""Splits a text into what one person wrote at one time, without stamps and notices."""

import re
from dataclasses import dataclass, field

from kiosk.names import tidy
from kiosk.roster.files.document import Row
from kiosk.roster.limits import check_line, check_rows
from kiosk.roster.messages.prose import claims_in, is_plain_name
from kiosk.roster.wording.chatter import ADULTS, is_chatter, is_notice
from kiosk.roster.wording.company import is_family, without_company
from kiosk.roster.wording.details import speaks_of_health
from kiosk.roster.wording.groups import is_group
from kiosk.roster.wording.headings import heading
from kiosk.roster.wording.lines import (
    AND,
    CHAT_STAMP,
    COMMA,
    SENDER_LINE,
    before_remark,
    is_chat,
    undecorated,
)
from kiosk.roster.wording.looks import looks_like_name, without_bullet
from kiosk.roster.wording.records import ADDRESS
from kiosk.roster.wording.replies import reply_in
from kiosk.roster.wording.words import words_of

Line = tuple[str, str]  # the row's label, and its text

_SPEAKER = re.compile(r"(?P<sender>[^\W\d][^:,()]{0,40}?) ?: (?=\S)")
_FIRST_ITEM = re.compile(r"1[.)°]? ")
_BETWEEN_COLUMNS = re.compile(" {8,}")
_EDITED = re.compile(r" ?<[^<>@]{8,60}>$")


@dataclass
class Post:
    sender: str = ""  # empty outside a chat
    lines: list[Line] = field(default_factory=list)
    is_guessed: bool = False  # only a colon shows that there is a sender


def posts_in(rows: list[Row]) -> list[Post]:
    lines: list[Line] = []
    for row in rows:
        text = "; ".join(row.filled)
        check_line(len(text))
        if row.struck and all(at in row.struck for at, cell in enumerate(row.cells) if cell):
            text = f"~{text}~"
        lines += [(row.label, line) for line in text.splitlines() if not line.startswith("```")]
        check_rows(len(lines))
    if is_chat([text for _, text in lines[:20]]):
        return _of_a_chat(lines)
    lines = _unwrapped([(row, tidy(each)) for row, text in lines for each in _columns(text)])
    check_rows(len(lines))
    return _of_speakers(lines) if _has_speakers(lines) else _of_a_note(lines)


def _columns(line: str) -> list[str]:
    """Splits a line that runs across a page's columns of names."""
    pieces = _BETWEEN_COLUMNS.split(line)
    names = (undecorated(piece).replace(",", "") for piece in pieces[:10])
    are_names = len(pieces) > 1 and all(is_plain_name(n) and not _is_a_remark(n) for n in names)
    return (
        pieces
        if are_names and (" " * 20 in line or all(" " in each for each in pieces))
        else [line]
    )


def _of_a_chat(lines: list[Line]) -> list[Post]:
    posts = [Post("?")]
    for row, written in lines:
        text = tidy(written)
        if found := CHAT_STAMP.match(text) or SENDER_LINE.match(text):
            posts.append(Post(found["sender"] or "?"))
            # An iPhone puts this mark before whatever the app itself says.
            is_the_apps = not found["sender"] or re.search(r"\] [^:]+: \u200e", written)
            text = "" if is_the_apps else text[found.end() :]
        if (text := _EDITED.sub("", text)) and not is_notice(text):
            posts[-1].lines.append((row, text))
    return posts


def _has_speakers(lines: list[Line]) -> bool:
    """Tells "Jen: Emma", a parent's answer, from "Emma: vegan", a remark on a kid."""
    said = [text[found.end() :] for _, text in lines if (found := _speaker(text))]
    if sum(bool(_FIRST_ITEM.match(text)) and _names_kids(text) for text in said) > 1:
        return True  # each posts the list again
    named = sum(map(_names_kids, said))
    remarks = sum(map(_is_a_remark, said))
    if len(set(said)) * 3 <= len(said) * 2 and not any(map(is_chatter, said)):
        return False  # a team or a meal, which many kids have alike
    is_whole_text = len(said) * 2 >= len(lines)
    return is_whole_text and named > remarks and (named > 1 or named * 3 >= len(said))


def _speaker(text: str) -> re.Match[str] | None:
    found = _SPEAKER.match(text)
    if not found or is_family(sender := found["sender"]) or ADDRESS.search(text):
        return None
    is_parent = not ADULTS.isdisjoint(words_of(sender)) and len(sender.split()) > 1
    is_person = looks_like_name(sender) and not reply_in(sender) and not heading(sender).whose
    return found if is_parent or is_person else None


def _is_a_remark(text: str) -> bool:
    if speaks_of_health(text) or is_group(text):
        return True
    return bool(reply_in(text)) and not any(claim.reply for claim in claims_in(text))


def _names_kids(text: str) -> bool:
    first = AND.split(COMMA.split(before_remark(without_company(undecorated(text))[0]))[0])[0]
    if is_plain_name(first.strip(" .!")):
        return not _is_a_remark(first)
    return any(claim.reply for claim in claims_in(text))


def _of_speakers(lines: list[Line]) -> list[Post]:
    posts = [Post()]
    for row, text in lines:
        if found := _speaker(text):
            posts.append(Post(found["sender"], is_guessed=True))
            text = text[found.end() :]
        if text and not is_notice(text):
            posts[-1].lines.append((row, text))
    return posts


def _of_a_note(lines: list[Line]) -> list[Post]:
    """A list that starts again at 1 may be the same list, posted again."""
    posts = [Post()]
    is_numbered = False
    for row, text in lines:
        if _FIRST_ITEM.match(text):
            posts += [Post()] * is_numbered
            is_numbered = True
        if text and not is_notice(without_bullet(text)):
            posts[-1].lines.append((row, text))
    return posts


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Joins a line of addresses that a mail program has broken in the middle of a name."""
    joined: list[Line] = []
    for row, text in lines:
        before = joined[-1][1] if joined and ADDRESS.search(text) else ""
        if ADDRESS.search(before) and re.search(r">[,;] .*[^,;>]$", before[-200:]):
            joined[-1] = joined[-1][0], f"{before} {text}"
        else:
            joined.append((row, text))
    return joined
