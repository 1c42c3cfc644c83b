"""Reads lines that people wrote: a list, a mail or a chat."""

import re
from dataclasses import dataclass

from kiosk.names.whole_names import first_and_last, has_capital_last_name, last_and_first
from kiosk.roster.choices import DETAILS, NAMING, REMARKS
from kiosk.roster.dates import DATE, years_in
from kiosk.roster.details import has_phone, needs_care, with_heading
from kiosk.roster.files.document import Row
from kiosk.roster.guest_list import GuestList, Reply, Source
from kiosk.roster.items import (
    is_no_kid,
    is_plain_name,
    items_in,
    names_a_group,
    opens_with_no_kid,
    undecorated,
    without_bullet,
)
from kiosk.roster.limits import check_text
from kiosk.roster.messages.mentions import Mention, mentions_in, sentences_in
from kiosk.roster.messages.posts import Line, lines_of
from kiosk.roster.messages.tally import Said, Tally
from kiosk.roster.questions import NOBODY, are_last_name_first, doubt_if_made_up
from kiosk.roster.replies import marked_reply, reply_in
from kiosk.roster.tables.headings import UNKNOWN, puts_last_name_first, topic_of
from kiosk.roster.vocabulary import Words, is_first_name

_SAMPLE_LINES = 100
_LABEL = re.compile(r"((?:[^:,(]|\([^:()]*\)){1,80}?) ?[:：](?!\d\d|//) ?(.+)")
_WORDS_AND_DASH = re.compile(r"([A-ZÀ-Ý]\w+(?: [a-zà-ÿ]+){1,3}) [-–—=] (.+)")  # "Dress code - red"
_FAMILY_LABEL = re.compile(r"([^:,(]{1,40}?)(?:, | [-–—] | \()(.+?)\)?")
_QUOTED_ADDRESSEE = re.compile(r'"([^",]+), ([^",]+)"(?= ?<)')
_SOMEONES_PARTY = re.compile(r"['’]s \w| (?:turns|is) \d")
_REGISTERS_FIELDS = re.compile(r"(?<=[a-zà-ÿ]) (?=(?:[MFW]|KG)\b(?!\.))")  # "Kim, Ben M 3B"


@dataclass(frozen=True)
class _Section:
    """What a heading or a label says of the names after it."""

    reply: Reply = ""
    group: str = ""
    is_of_kids: bool = True
    is_unsure: bool = False


def read_message(guests: GuestList, rows: list[Row]) -> None:
    check_text(sum(len(row.text) for row in rows))
    guests.sources.append(Source(rows))
    lines = lines_of(guests, rows)
    guests.no_kid |= {line.row.label for line in lines if not line.text}
    Tally(guests, _Message(guests, [line for line in lines if line.text]).read()).count()


class _Message:
    def __init__(self, guests: GuestList, lines: list[Line]) -> None:
        self._guests, self._lines = guests, lines
        sample = lines[:_SAMPLE_LINES]
        listed = [line for line in sample if line.is_bulleted or _opens_with_an_item(line.text)]
        self._is_chat = any(line.post for line in lines)
        self._is_list = len(listed) * 2 >= len(sample)
        self._is_bulleted = sum(line.is_bulleted for line in listed) * 2 > len(listed)
        self._has_yes_heading = any(Words.of(line.text) in ("yes", "oui", "ja") for line in sample)
        self._has_prose = any(Words.of(x.text).have("comes") and "?" not in x.text for x in sample)
        self._last_names = self._last_names_that_lead()
        self._said: list[Said] = []
        self._has_kids = False

    def read(self) -> list[Said]:
        section, post = _Section(), 0
        for at, line in enumerate(self._lines):
            if line.post != post:
                section, post = _Section(), line.post
            text = undecorated(line.text)
            if self._is_heading(at, text):
                section = _section(text.rstrip(":： "), marked_reply(line.text), section)
            elif not (self._is_signature(at) or self._is_title(line, text)):
                self._read_line(line, section)
                continue
            self._guests.no_kid.add(line.row.label)
        self._doubt_the_ends()
        self._doubt_odd_names()
        return self._said

    def _last_names_that_lead(self) -> dict[Line, str]:
        """Of the lines that read "Rossi, Ada", if most do."""
        typed = [line for line in self._lines if not line.post]
        pairs = {line: pair for line in typed if (pair := _pair_in(line.text))}
        longer = sum(line.text.count(",") > 1 for line in self._lines if line not in pairs)
        is_usual = len(pairs) >= max(2, len(self._lines) * 0.4)
        is_telling = any(is_first_name(two) > is_first_name(one) for one, two in pairs.values())
        if not (is_usual or (is_telling and self._lines[1:])) or longer * 3 > len(pairs):
            return {}
        rows = [line.row for line in pairs]
        is_register = all(DATE.search(row.text) for row in rows)
        if is_register or are_last_name_first(self._guests, [*pairs.values()], rows):
            return {line: last for line, (last, _) in pairs.items()}
        return {}

    def _is_heading(self, at: int, text: str) -> bool:
        words, bullets = Words.of(text), [line.is_bulleted for line in self._lines[at : at + 2]]
        if bullets == [False, True] and _is_a_family(text) and "," not in text:
            return True
        if text.endswith((":", "：")):
            return not (is_first_name(text) or needs_care(text) or words.count(" ") > 15)
        if self._is_chat or re.search(r"[:(,+&]| [-–] ", text) or DATE.search(text):
            return False
        if words.are("yes", "no"):
            return self._has_yes_heading or len(words) > 4
        is_answer = words.are("stays_away", "maybe", "comes", "waiting", "cannot")
        return is_answer or words.are("adult", "things") or names_a_group(text)

    def _is_signature(self, at: int) -> bool:
        """True for the name and the job at the end of a mail, after "Many thanks,"."""
        if self._is_chat or len(self._lines) - at > 3 or not is_plain_name(self._lines[at].text):
            return False
        is_mail = any(Words.of(line.text).open_with("greeting") for line in self._lines[:6])
        return any(
            Words.of(line.text).are("closing") and (is_mail or line.text.endswith(","))
            for line in self._lines[1 : at + 1][-3:]
        )

    def _is_title(self, line: Line, text: str) -> bool:
        words = Words.of(text)
        is_labelled = _LABEL.fullmatch(text)
        is_sentence = words.count(" ") > 8 or words.have("comes", "stays_away") or needs_care(text)
        if self._is_chat or is_labelled or is_sentence or line in self._last_names:
            return False
        has_name = any(map(is_first_name, text.split()))
        if self._has_kids or line.is_bulleted:
            is_an_item = has_name or (line.is_bulleted and self._is_bulleted)
            return not is_an_item and opens_with_no_kid(text)
        topics = [topic_of(word) for word in text.split() if len(word) > 3]
        if not has_name and (topic_of(text) in NAMING or (topics[1:] and UNKNOWN not in topics)):
            self._guests.last_name_leads |= puts_last_name_first(re.sub(r"^\S{1,3} ", "", text))
            return not text[-1].isdigit()
        if words.open_with("greeting") and words.count(" ") < 3:
            return True
        is_mixed = has_name and "," in text and not words.open_with("day", "talk")
        return not is_mixed and (opens_with_no_kid(text) or bool(_SOMEONES_PARTY.search(text)))

    def _read_line(self, line: Line, section: _Section) -> None:
        text = _QUOTED_ADDRESSEE.sub(r"\2 \1", line.text)
        last, topic = self._last_names.get(line, ""), ""
        if last:
            text = _REGISTERS_FIELDS.sub(" - ", text.partition(",")[2], 1)
        elif DATE.search(text) and line.is_bulleted:
            text = _REGISTERS_FIELDS.sub(" - ", text, 1)
        elif labelled := _LABEL.fullmatch(without_bullet(text)):
            topic = UNKNOWN if is_first_name(labelled[1]) else topic_of(labelled[1])
            if topic in DETAILS and self._said and self._said[-1].is_record:
                told = with_heading(labelled[1], topic, labelled[2])
                self._said.append(Said(line, told, [], detail=topic, is_record=True))
                return
            if said := self._said_by_label(labelled[1], topic, line, section):
                section, text = said, labelled[2]
        elif (labelled := _FAMILY_LABEL.fullmatch(undecorated(text))) and _is_a_family(labelled[1]):
            text = labelled[2]
        if not section.is_of_kids:
            self._guests.no_kid.add(line.row.label)
            return
        is_list = line.is_bulleted or bool(last) or (self._is_list and not self._is_chat)
        for sentence in sentences_in(text):
            mentions = mentions_in(sentence, is_list=is_list)
            is_alone = len(mentions) == 1 and text == line.text
            for mention in (mention for mention in mentions if mention.is_item):
                mention.last, last = last, ""
                self._weigh(mention, line, section, is_alone=is_alone)
            is_record = topic in NAMING and len(mentions) == 1
            self._said.append(Said(line, sentence, mentions, section.group, is_record=is_record))
            self._has_kids |= any(mention.is_sure for mention in mentions)
        self._guests.no_kid.add(line.row.label)

    def _said_by_label(
        self, label: str, topic: str, line: Line, section: _Section
    ) -> _Section | None:
        """None if what stands before the colon is no label, but a kid or part of a sentence."""
        text = undecorated(label)
        if Words.of(text).are("recipients") and "@" in line.text:
            body = [each for each in self._lines[:20] if not re.search("[@:]", each.text)]
            return _Section(is_of_kids=len(body) < 2)
        if Words.of(text).are("recipients", "mail_header"):
            return _Section(is_of_kids=False)
        if is_first_name(text) or needs_care(text) or topic in ("alert", REMARKS):
            return None
        if topic in NAMING or reply_in(text) or names_a_group(text) or _is_a_family(text):
            return _section(text, marked_reply(label), section)
        if topic not in (UNKNOWN, "reply") and topic_of(text.split()[0]) != UNKNOWN:  # "Teacher:"
            return _Section(is_of_kids=False)
        is_a_kid = any(item.name and not is_no_kid(item.name) for item in items_in(text)[:1])
        return None if is_a_kid else _section(text, "", section)

    def _weigh(self, mention: Mention, line: Line, section: _Section, *, is_alone: bool) -> None:
        """By where it stands. A lone word among numbered names, or in a chat, may be anything."""
        mention.reply = (mention.reply if mention.is_sure else "") or section.reply or mention.reply
        is_known = line.is_bulleted or mention.reply or is_first_name(mention.name)
        is_bare = is_alone and not is_known
        is_talk = is_bare and self._is_chat and not any(mention.remarks)
        is_stray = is_bare and not self._is_chat and (self._is_bulleted or bool(self._last_names))
        is_title = Words.of(mention.name).have("occasion") or Words.of(line.text).have("title")
        is_occasion = is_bare and not self._has_kids and is_title
        if section.is_unsure or is_talk or is_stray or is_occasion:
            mention.is_sure = False
            mention.reply = "yes" if section.is_unsure or (is_talk and not self._has_prose) else ""
        if has_capital_last_name(mention.name) and not mention.last and DATE.search(line.text):
            mention.name, mention.last = first_and_last(mention.name)

    def _doubt_odd_names(self) -> None:
        are_alike = all(":" in said.line.text for said in self._said)
        for said in self._said:
            # The only sender of a chat may be a label too.
            text = said.line.row.text if self._lines[-1].post == 1 else said.line.text
            for kid in (kid for kid in said.mentions if kid.is_sure):
                as_label = _doubt_if_label(kid, text)
                if likely := doubt_if_made_up(kid.name) or (
                    "yes" if as_label and are_alike else as_label
                ):
                    kid.is_sure = False
                    kid.reply = (kid.reply or "yes") if likely == "yes" else ""

    def _doubt_the_ends(self) -> None:
        """A first or last line that is unlike the others may be a title or a reminder."""
        named = [said for said in self._said if said.mentions]
        if len(named) < 3 or self._is_chat:
            return
        for end, *others in (named[:6], named[::-1][:6]):
            kid, is_top = end.mentions[0], end is named[0]
            one, two, three = (int(said.line.row.label.split()[0]) for said in (end, *others[:2]))
            is_apart = abs(two - one) > 1 == abs(three - two)
            whole = [said for said in named[:6] if first_and_last(said.mentions[0].name)[1]]
            is_longer = is_top and whole == [end]
            is_plain = end.mentions[1:] or end.line.is_bulleted or kid.last or kid.reply
            is_odd = is_longer or (is_apart and (others[0].line is self._lines[1] or not is_top))
            if is_odd and kid.is_sure and not (is_plain or is_first_name(kid.name)):
                is_likely = not (is_apart and (is_top or ":" in end.text))
                kid.is_sure, kid.reply = False, "yes" if is_likely else ""


def _doubt_if_label(mention: Mention, line: str) -> str:
    """The answer to propose for "Theme: pirates", which is written just as "Quill: late" is."""
    text = undecorated(line[:200])
    found = _LABEL.fullmatch(text) or _WORDS_AND_DASH.fullmatch(text)
    if not found or mention.reply or mention.last or is_first_name(mention.name):
        return ""
    label, value = found.groups()
    if label.startswith(mention.name):
        is_detail = has_phone(value) or names_a_group(value)
        is_likely = needs_care(value) or years_in(value) is not None
        return "" if is_detail else "yes" if is_likely else NOBODY
    is_known = Words.of(label).have("title") or names_a_group(label) or _is_a_family(label)
    if is_known or "@" in value or is_first_name(label) or topic_of(label) != UNKNOWN:
        return ""
    return "yes" if any(map(is_first_name, text.split())) else NOBODY  # "Bring: Towel"


def _section(label: str, mark: Reply, before: _Section) -> _Section:
    words = Words.of(label)
    reply = mark or reply_in(label) or ("no" if words.have("stays_away") else "")
    if reply:
        return _Section(reply, before.group)
    if words.have("waiting", "negation", "cannot") or words.open_with("things"):
        return _Section(is_unsure=True)
    if names_a_group(label):
        return _Section(group=label)
    if words.have("adult") and words.count(" ") < 3 and not words.have("child", "title"):
        return _Section(is_of_kids=False)
    is_named = is_plain_name(label) and topic_of(label) == UNKNOWN and not is_no_kid(label)
    return _Section(group=label if is_named and not words.have("family", "common") else "")


def _opens_with_an_item(text: str) -> bool:
    return any(item.name and not item.is_prose for item in items_in(text[:200])[:1])


def _is_a_family(label: str) -> bool:
    words = Words.of(label)
    is_family = words.have("family") or words.startswith("the ")  # "The Otts"
    return is_family and words.count(" ") < 4 and not words.have("company", "sibling")


def _pair_in(line: str) -> tuple[str, str] | None:
    """The last and the first name, if the line may be one kid's."""
    text = re.sub(r"\(.*", "", undecorated(line))
    pair = last_and_first(text)
    if not pair or not is_plain_name(pair[0]) or is_no_kid(pair[1]) or is_no_kid(pair[0]):
        return None
    items = items_in(pair[1])
    is_name = len(items) == 1 and items[0].name[:1].isupper() and is_plain_name(items[0].name)
    return (pair[0], items[0].name) if is_name and not names_a_group(pair[1]) else None
