"""Reads one post, line by line, for mentions of kids."""

import re

from kiosk.names import fold
from kiosk.names.whole_names import first_and_last, has_capital_last_name
from kiosk.roster.guest_list import REMARKS, Entry, GuestList, Place
from kiosk.roster.limits import check_rows
from kiosk.roster.messages.mentions import Mention
from kiosk.roster.messages.posts import Post
from kiosk.roster.messages.prose import answer_for_own, claims_in, is_plain_name
from kiosk.roster.messages.shapes import DASH, shape_of
from kiosk.roster.tables.header import is_numbered
from kiosk.roster.wording import lines as written
from kiosk.roster.wording import looks
from kiosk.roster.wording.chatter import (
    GREETINGS,
    SIGN_OFFS,
    has_honorific,
    is_chatter,
    is_no_name,
    is_often_talk,
    is_sorry,
)
from kiosk.roster.wording.company import is_family, is_only_company, without_company, without_family
from kiosk.roster.wording.headings import Whose, heading, says_name, speaks_of_adults
from kiosk.roster.wording.lines import AND, COMMA, LONGEST_ITEM, has_bullet, undecorated
from kiosk.roster.wording.records import MAIL_HEADER, TO_LINE, addressees, name_in_record
from kiosk.roster.wording.replies import Reply, is_only_a_reply, marked_reply, reply_in
from kiosk.roster.wording.words import words_of

_VERB_FIRST = re.compile("(?:Vengono|Viene|Vienen|Viennent|Kommen) ")


class PostReading:
    """`senders` has the words of the names of all who write. Notes go to `guests`."""

    def __init__(
        self, post: Post, guests: GuestList, senders: set[str], *, after: "PostReading | None"
    ) -> None:
        self.guests = guests
        self.senders = senders
        self.is_chat = bool(post.sender)
        self.lines = [
            (row, each) for row, line in post.lines for each in _statements(line, self.is_chat)
        ]
        check_rows(len(self.lines))
        self.shape = shape_of([line for _, line in self.lines], is_chat=self.is_chat)
        goes_on = after and not self.is_chat
        self.section: Reply | None = after.section if after and goes_on else None
        self.among_adults: bool = after.among_adults if after and goes_on else False
        self.mentions: list[Mention] = []
        self.addressed: list[Mention] = []
        self.nameless: list[tuple[str, str, Reply]] = []  # answers such as "We'll be there"
        self.row, self.line, self.items_seen = "", "", 0
        self.has_bullet = self.is_stray = False

    def read(self) -> list[Mention]:
        for at, (row, line) in enumerate(self.lines):
            self.row, self.line, self.has_bullet = row, line, has_bullet(line)
            self.is_stray = (at not in self.shape.body and not self.has_bullet) or self._signs(at)
            if self.shape.is_register:
                self._read_record(line)
            elif not (self._read_addresses(line) or self._read_heading(at, line)):
                self._read_line(line)
        # Under a mail's head, its text names the kids and its addresses their parents.
        has_body = sum(each.entry.ticked for each in self.mentions) > 1
        return self.mentions if has_body else self.addressed + self.mentions

    def _signs(self, at: int) -> bool:
        """True for the "Marta" under "Best wishes,"."""
        above = self.lines[at - 1][1] if 0 < at == len(self.lines) - 1 else ""
        return (
            not self.has_bullet
            and bool(SIGN_OFFS.intersection(words_of(above)[-2:]))
            and (above.endswith(",") or is_chatter(above))
        )

    def _read_record(self, line: str) -> None:
        name = name_in_record(line)
        if name is None:
            self.is_stray = not (self.has_bullet or written.reads_last_first(line))
            if says_name(line):
                return None
            return self._read_item(line[:LONGEST_ITEM], undecorated(line[:LONGEST_ITEM]), None)
        self.is_stray = False
        first, last = name, ""
        if "," in name or self.shape.last_name_leads or has_capital_last_name(name):
            first, last = first_and_last(name, last_first=self.shape.last_name_leads)
        return self._mention(Entry(self.row, first, last), name)

    def _read_addresses(self, line: str) -> bool:
        if not self.is_chat and MAIL_HEADER.match(line):
            return True
        to = TO_LINE.match(line)
        found = (
            addressees(looks.without_bullet(line[to.end() :] if to else line))
            if "@" in line
            else []
        )
        check_rows(len(found))
        are_pairs = all(looks.last_and_first(name) for name, _ in found if name)
        for name, address in found:
            if not looks.could_be_name(name):
                self.guests.miss(self.row, address)
                continue
            last, first = looks.last_and_first(name) or ("", name)
            parts = (first, last) if are_pairs else (f"{first} {last}".strip(), "")
            entry = Entry(self.row, *parts, reply=self.section, places=[Place(self.row, name)])
            is_head = to or (self.addressed and not self.mentions)
            (self.addressed if is_head else self.mentions).append(Mention(entry))
        return bool(found)

    def _read_heading(self, at: int, line: str) -> bool:
        """Whether the line is about those under it, or is otherwise no line of kids."""
        text = undecorated(line)
        is_bare_no = self.section is Reply.YES and text.lower() in ("no", "non")
        is_heading = line.startswith(("# ", "##")) or is_bare_no or written.is_heading(text)
        is_followed = at + 1 < len(self.lines) and (
            text.endswith(":") or self.lines[at + 1][0] != self.row
        )
        if not self.has_bullet and is_heading and (is_followed or not self.is_chat):
            if " " in text and not text.endswith(":") and self._read_prose(text):
                return True
            self._open_section(line)
        elif at == 0 and heading(text).whose >= Whose.UNSAID and not is_numbered(text):
            pass
        elif at < self.shape.list_start or looks.is_total(text):
            if not self._read_prose(text):
                self._skip(line)
                self.section = reply_in(text) if "," not in text else None
        elif _is_only_a_family(text):
            below = undecorated(self.lines[at + 1][1]) if at + 1 < len(self.lines) else ""
            if self.has_bullet or not below or is_family(written.before_remark(below)):
                self.guests.miss(self.row, text)
        else:
            return not any(map(str.isalnum, text))
        return True

    def _open_section(self, title: str) -> None:
        # A long greeting may hold any word, so only a short heading answers for those under it.
        is_short = len(title.split()) <= 6
        self.section = reply_in(title) if is_short else None
        self.among_adults = is_short and speaks_of_adults(title) and len(title.split()) <= 2
        if looks.looks_like_name(undecorated(title)):
            self._skip(title)

    def _read_line(self, whole: str) -> None:
        line = without_family(looks.without_bullet(whole))
        if self.shape.has_dashed_labels:
            line = DASH.split(line, 1)[-1]
        label, colon, rest = line.partition(": ")
        is_label = bool(colon) and "(" not in label and self._is_a_label(label, rest)
        if is_label:
            self._open_section(f"{label}:")
            line = rest
        line, lacks_names = without_company(written.set_apart_struck(line))
        if lacks_names:
            self.guests.miss(self.row, looks.without_bullet(whole))
        # A mark in front of a line answers for all who are on it.
        opening = marked_reply(line[:1]) if not marked_reply(line[1:]) else None
        self._read_parts(self._parts(line), opening or self.section)
        if is_label:
            self.section, self.among_adults = None, False

    def _is_a_label(self, label: str, rest: str) -> bool:
        label, rest = undecorated(label), undecorated(rest)
        return written.is_a_label(label, rest) or (self.is_chat and not is_plain_name(label))

    def _parts(self, line: str) -> list[str]:
        parts = [part.strip() for part in COMMA.split(line) if part.strip()]
        self.items_seen += len(parts)
        check_rows(self.items_seen)
        if self.shape.is_last_first and written.reads_last_first(undecorated(line)):
            return [line]
        may_be_remarked = len(parts) == 2 and (self.shape.is_one_a_line or self.is_chat)
        return (
            [f"{parts[0]} ({parts[1]})"] if may_be_remarked and self._is_remarked(*parts) else parts
        )

    def _is_remarked(self, name: str, remark: str) -> bool:
        """True for "Ada, no nuts"."""
        name = written.before_remark(undecorated(name))
        if not (self._is_name(name) and written.is_remark(remark, after=name)):
            return False
        return not (is_only_company(remark) or any(each.reply for each in claims_in(remark)))

    def _read_parts(self, parts: list[str], section: Reply | None) -> None:
        start = len(self.mentions)
        for at, part in enumerate(parts):
            listed = len(self.mentions)
            if at and _is_greeting(parts[at - 1]) and self._is_greeted(part, parts[at + 1 :]):
                continue
            items = written.split_at_and(part)
            bare = [undecorated(item[:LONGEST_ITEM]) for item in items]
            names = map(written.before_remark, bare)
            if all(map(self._is_name, names)) or not self._read_prose(part, self.mentions[start:]):
                for item, text in zip(items, bare, strict=True):
                    self._read_item(item[:LONGEST_ITEM], text, section)
            elif AND.search(part) and len(self.mentions) > listed + 1:
                # The commas of "Ada, Ben and Cy can't come" have cut one subject in pieces.
                for earlier in self.mentions[start:listed]:
                    earlier.entry.reply = earlier.entry.reply or self.mentions[listed].entry.reply

    def _is_greeted(self, text: str, later: list[str]) -> bool:
        """True for the "Marta" of "Thanks, Marta!"."""
        name = undecorated(text).strip(" !.")
        return fold(name) in self.senders or (not later and not self.is_chat and " " not in name)

    def _is_name(self, text: str) -> bool:
        text = text.strip(" !.?")
        if self.is_chat:
            return is_plain_name(text)
        has_capitals = not any(map(str.islower, text.split())) and not _VERB_FIRST.match(text)
        return " " not in text or has_capitals or is_plain_name(text)

    def _read_prose(self, part: str, before: list[Mention] | None = None) -> bool:
        """Whether it is a sentence that speaks of kids. `before` are those of its line so far."""
        claims = [each for each in claims_in(part) if each.reply or not each.is_first_word]
        claims = [each for each in claims if each.reply or fold(each.name) not in self.senders]
        if not any(claim.reply for claim in claims):
            if (reply := answer_for_own(part)) and not any(
                c.is_first_word for c in claims_in(part)
            ):
                return self._answer_for(before or [], part, reply)
            if not (self.is_chat or looks.is_sentence(part)) or (
                looks.is_title(part) and not self.is_chat
            ):
                return False
        for claim in claims:
            entry = Entry(self.row, claim.name, reply=claim.reply)
            if not claim.reply or self.among_adults:
                entry.untick()
            self._mention(entry, claim.name, in_prose=True)
        return bool(claims)

    def _answer_for(self, before: list[Mention], text: str, reply: Reply) -> bool:
        for mention in before if reply is Reply.NO else ():
            mention.entry.reply = reply
        if self.is_chat and not before:
            self.nameless.append((self.row, text, reply))
        return self.is_chat

    def _read_item(self, item: str, text: str, section: Reply | None) -> None:
        """`text` is the `item` without its decoration."""
        name, remark = written.name_and_remark(text)
        name = name.strip("~")
        if is_only_company(name):
            return self.guests.miss(self.row, item)
        if self.among_adults or not self._could_be_kid(name):
            return self._skip(item)
        answer = written.answer_in(remark)
        pair = looks.last_and_first(name) if self.shape.is_last_first else None
        last, first = pair or ("", name)
        entry = Entry(self.row, first, last, marked_reply(item) or answer or section)
        entry.struck = written.is_struck_out(looks.without_bullet(item))
        if self.is_stray or has_honorific(first) or self._stands_out(name):
            entry.untick()
        elif remark and not answer:
            entry.cells[REMARKS] = re.sub(r"^[-–—:= ]+|^\((.*)\)$", r"\1", remark)
        elif written.is_odd(first):
            entry.doubt()
        return self._mention(entry, name)

    def _stands_out(self, name: str) -> bool:
        """As talk does in a chat, or "Continued" among lines such as "Ott, Ada"."""
        is_one_word = " " not in name
        if self.has_bullet and is_one_word:
            return False
        if self.is_chat:
            return is_often_talk(name) or not is_plain_name(name)
        is_unlike = self.shape.is_last_first and "," not in name
        return is_unlike and (is_one_word or written.is_odd(name))

    def _could_be_kid(self, name: str) -> bool:
        if not looks.could_be_name(name) or looks.is_sentence(name) or looks.is_title(name):
            return False
        if is_only_a_reply(name) or is_chatter(name) or (" " in name and is_family(name)):
            return False
        if self.is_chat:
            is_small_name = name.islower() and name.count(" ") < 2
            return is_plain_name(name) or (is_small_name and not any(map(is_no_name, name.split())))
        return not self.is_stray or (looks.looks_like_name(name) and not name[-1].isdigit())

    def _mention(self, entry: Entry, text: str, *, in_prose: bool = False) -> None:
        entry.places.append(Place(self.row, text))
        is_in_a_column = self.is_chat and self.shape.is_one_a_line and len(self.lines) > 2
        is_listed = (self.has_bullet or is_in_a_column) and self.section in (None, Reply.YES)
        is_lone = self.is_chat and not self.has_bullet and len(self.lines) == 1
        self.mentions.append(
            Mention(
                entry,
                in_prose,
                is_listed,
                is_lone=is_lone and not entry.reply and undecorated(self.line).strip(" !.") == text,
                is_sorry=in_prose and is_sorry(self.line),
            )
        )

    def _skip(self, text: str) -> None:
        """Most of a chat is talk, and the preview shows it unmarked."""
        if not self.is_chat:
            self.guests.skip(self.row, text)
        elif reply_in(text) is Reply.YES and is_only_a_reply(text.strip(" !.")) and "?" not in text:
            self.nameless.append((self.row, text, Reply.YES))


def _statements(line: str, is_chat: bool) -> list[str]:
    is_of_a_mail = ("@" in line and addressees(TO_LINE.sub("", line, 1))) or MAIL_HEADER.match(line)
    if not is_chat and (is_of_a_mail or name_in_record(line)):
        return [line]
    return [*filter(None, written.statements(line, is_chat=is_chat))]


def _is_only_a_family(text: str) -> bool:
    is_whole_line = without_family(text) == text and not COMMA.search(text)
    return is_family(written.before_remark(text)) and is_whole_line


def _is_greeting(part: str) -> bool:
    words = words_of(part)
    return bool(words) and GREETINGS.issuperset(words) and words != ["sorry"]
