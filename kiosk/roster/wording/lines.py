"""Takes apart one line of a message: its decoration, its names, and the remarks on them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from kiosk.names import tidy
from kiosk.roster.wording.coming import declines_in
from kiosk.roster.wording.headings import heading, speaks_of_adults
from kiosk.roster.wording.looks import (
    is_sentence,
    is_title,
    last_and_first,
    looks_like_name,
    without_bullet,
    without_full_stop,
)
from kiosk.roster.wording.replies import Reply, is_only_a_reply, reply_in
from kiosk.roster.wording.words import vocabulary

_DAY = r"\d{1,4}[./-]\d\d?(?:[./-]\d{1,4}|\.)?"
_TIME = r"\d\d?[:.h]\d\d"
# WhatsApp's, as it is copied or exported. A sender follows, unless the line is the app's own.
CHAT_STAMP = re.compile(
    rf"^\u200e?(?:\[?(?:{_DAY},? (?:\w+ ){{0,2}}{_TIME}|{_TIME}[^,\]\n]{{0,9}}, {_DAY})|\[{_TIME})"
    r"[^\]\n]{0,14}?(?:\]| -) (?:(?P<sender>[^:\n]{1,50}): ?)?"
)
# Telegram, Discord and Slack put the sender on a line of their own.
SENDER_LINE = re.compile(
    rf"^(?P<sender>[^\W\d][^:\d\n]{{1,50}}?)(?:, \[{_DAY},? [^\]\n]{{4,20}}\]:?"
    rf"| — [^:\n]{{0,24}}\d:\d\d(?: [AP]M)?| +\[?\d\d?:\d\d [AP]M\]?)$"
)
LONGEST_ITEM = 300
_OUTSIDE_BRACKETS = r"(?![^()]{0,100}\))"
COMMA = re.compile(rf"[,;、，،|•]{_OUTSIDE_BRACKETS}| / ")
AND = re.compile(
    rf"(?:^| )(?:and|AND|&|\+|e|ed|y|et|und|UND|u\.) (?=\D){_OUTSIDE_BRACKETS}"
    r"|(?<=\w\w)[&+](?=[A-Z])"
)
_REMARK = re.compile(r" ?[(\[:]| [-–—=] | ?\+ ?\d| [\d /-]{6,}| <?\S+@| \d+ ?(?:y|an|añ|Jahr)")
_WRAPPED = re.compile(r'^([*_~]+(?! )|["“«] ?)(.+?) ?(?:[*_~]+|["”»])$')
_NEXT_NUMBER = re.compile(r" (?=\d{1,4}[.)] )")
_SENTENCE_END = re.compile(r"(?<=[!?]) (?=[A-ZÀ-Ý])|(?<=\w)(?<!\b\w)(?<![A-Z]\w)\. (?=[A-ZÀ-Ý])")
_BETWEEN_NAMES = re.compile(r"(?<=[^\W\d])\W{2,20}(?=\w)")
_NOT_A_WORD = re.compile(r"[^\w\x00-\x7f]")
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")
_PLAIN_ANSWERS = ("Yes", "Declined", "Maybe", "Oui", "Nein", "Sì", "Sí", "Forse", "Vielleicht")
_OPENERS = vocabulary("not non no ne nicht leider sorry still also who definitely")
_EMOJI_PARTS = "\ufe0f\u20e3\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"


def undecorated(line: str) -> str:
    """A line without its bullet, emoji and emphasis."""
    if any(map(_is_emoji, _NOT_A_WORD.findall(line))):
        line = _KEYCAP.sub("", line)
        line = tidy(_NOT_A_WORD.sub(lambda sign: " " if _is_emoji(sign[0]) else sign[0], line))
    return _unwrapped(without_bullet(_unwrapped(line)))


def _unwrapped(text: str) -> str:
    found = _WRAPPED.match(text) if len(text) < LONGEST_ITEM else None
    return found[2] if found else text


def _is_emoji(sign: str) -> bool:
    is_picture = unicodedata.category(sign) == "So" and sign not in "\ufffd°"
    return is_picture or sign in _EMOJI_PARTS or "\U0001f000" <= sign <= "\U0001faff"


def has_bullet(line: str) -> bool:
    return without_bullet(line) != line and not _WRAPPED.match(line[:LONGEST_ITEM])


def is_heading(text: str) -> bool:
    """Ends in a colon, or is all reply, like "Not coming". "No" and "Si" may be kids."""
    if text.endswith((":", "：")):
        return True
    if len(text) > LONGEST_ITEM or "," in text or ": " in text or not is_only_a_reply(text):
        return False
    name, remark = name_and_remark(text)
    return not reply_in(remark) or _opens_a_reply(name)


def _opens_a_reply(word: str) -> bool:
    return word.lower() in _OPENERS or is_title(word) or reply_in(word) is not None


def is_a_label(label: str, rest: str) -> bool:
    """True for "Coming: Ada, Ben", and false for "Ada: nut allergy"."""
    if not looks_like_name(label) or is_sentence(label) or reply_in(label) or heading(label).whose:
        return True
    return "," in rest and rest[:1].isupper() and not reply_in(rest)


def reads_last_first(text: str) -> bool:
    pair = last_and_first(name_and_remark(text[:LONGEST_ITEM])[0])
    return pair is not None and not is_remark(pair[1], after=pair[0]) and not AND.search(text)


def is_remark(text: str, *, after: str) -> bool:
    is_small = text[:1].islower() and not after.islower() and not AND.match(text)
    return is_small or text[:1].isdigit() or reply_in(name_and_remark(text)[0]) is not None


def split_at_and(part: str) -> list[str]:
    """Splits "Ada and Ben can't come" into two items, and gives both the remark."""
    name, remark = name_and_remark(part) if len(part) < LONGEST_ITEM else (part, "")
    names = [each.strip() for each in AND.split(name) if each.strip()]
    if not AND.search(name) or is_sentence(name):
        return [part]
    return [f"{each} {remark}".strip() for each in names]


def name_and_remark(text: str) -> tuple[str, str]:
    name = before_remark(text)
    remark = text[len(name) :]
    words = name.split()
    for at, word in enumerate(words[1:5], 1):
        rest = " ".join(words[at:])
        is_answer = (
            rest.islower() or rest in _PLAIN_ANSWERS or (rest.isupper() and not name.isupper())
        )
        if is_answer and not AND.match(rest) and reply_in(rest):
            return " ".join(words[:at]).rstrip(
                ","
            ), f"{word}{name.partition(' ' + word)[2]}{remark}"
    if name.endswith("?"):
        name, remark = name.rstrip("? "), remark or "?"
    return without_full_stop(name).rstrip("! "), remark.strip()


def answer_in(remark: str) -> Reply | None:
    """What a remark says of its own kid's coming. "(Mum can't come)" says nothing of that."""
    words = remark.strip(" ()[]-–—:=")
    if words == "?":
        return Reply.MAYBE
    answer = reply_in(words) or declines_in(words)
    subject, _, rest = words.partition(" ")
    is_name = subject.istitle() and subject.isalpha() and not _opens_a_reply(subject)
    is_of_another = answer and (speaks_of_adults(words) or (is_name and reply_in(rest) is answer))
    return None if is_of_another else answer


def statements(line: str, *, is_chat: bool) -> list[str]:
    """Splits a line that holds several: sentences, "1. Ada 2. Ben", or "Ada ✅ Ben ❌"."""
    if line[:1].isdigit() and len(numbered := _NEXT_NUMBER.split(line)) > 1:
        return numbered
    has_sentences = (is_chat and not has_bullet(line)) or is_sentence(line) or "," in line
    parts = _SENTENCE_END.split(line) if has_sentences else [line]
    return [each for part in parts for each in _split_at_emoji(part)]


def is_struck_out(text: str) -> bool:
    return len(text) > 2 and text.startswith("~") and "~" in text[2:]


def set_apart_struck(text: str) -> str:
    """Makes two items of "~Ada~ Ben"."""
    if "~" not in text:
        return text
    return re.sub(r"(?<=\w) (?=~+\w[^~]*~)|(?<=\w~) +(?=[A-ZÀ-Ý])", ", ", text.replace("~~", "~"))


def is_chat(lines: Sequence[str]) -> bool:
    """A paste may start in the middle of a message, so any of the first lines can show it."""
    stamps = [CHAT_STAMP.match(line) for line in lines[:20]]
    senders = sum(bool(SENDER_LINE.match(line)) for line in lines[:20])
    has_stamps = any(stamp and stamp["sender"] for stamp in stamps)
    return has_stamps or (senders > 0 and senders * 2 <= len(lines[:20]) + 1)


def before_remark(text: str) -> str:
    found = _REMARK.search(text, 1, LONGEST_ITEM)
    return text[: found.start()] if found else text


def _split_at_emoji(line: str) -> list[str]:
    if line.isascii():
        return [line]
    gaps = [gap for gap in _BETWEEN_NAMES.finditer(line) if any(map(_is_emoji, gap[0]))]
    gaps = [gap for gap in gaps if line[gap.end()].isupper() and not COMMA.search(gap[0])]
    # Emoji belong to the name after them if the line starts with one.
    cuts = [gap.start() if _is_emoji(line[0]) else gap.end() for gap in gaps]
    parts = [line[start:end].strip() for start, end in pairwise([0, *cuts, len(line)])]
    is_list = gaps and all(looks_like_name(undecorated(part)) for part in parts[:10])
    return parts if is_list and not reply_in(undecorated(parts[1])) else [line]


def is_odd(name: str) -> bool:
    words = name.split()
    ends_small = len(words) > 1 and words[-1].islower() and not words[0].islower()
    return (
        ends_small
        or words[-1] in ("No", "Non")
        or len(words) > 4
        or bool(re.search(r"^\d|\d\d|[?/\ufffd]", name))
    )
