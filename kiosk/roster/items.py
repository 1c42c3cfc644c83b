"""Takes a line or a cell apart into names, and the remarks on them."""

import re
import unicodedata
from dataclasses import dataclass

from kiosk.names import fold, tidy
from kiosk.names.whole_names import PARTICLES
from kiosk.roster.dates import DATE
from kiosk.roster.details import needs_care
from kiosk.roster.guest_list import Reply
from kiosk.roster.replies import cancels, marked_reply, reply_in, said_of_a_name
from kiosk.roster.vocabulary import Words, is_first_name

_MOST_WORDS_IN_A_NAME = 6
_JOINERS = PARTICLES | {"los", "las", "y", "e", "ten", "do", "das", "bint", "ben"}
_LABELS = ("name", "child", "born", "age", "phone", "contact", "time", "alert", "consent", "other")
_GROUPS = ("team", "class", "age")
BLANK = re.compile(r"_{3,}|\.{5,}|…{2,}")  # to be filled in, on a form
OUTSIDE_BRACKETS = r"(?![^()]{0,200}\))"
_COMMA = re.compile(rf"(?:[,;、，،|•\n]| / |(?<=\w~) (?=\w)| (?=~\w)){OUTSIDE_BRACKETS}")
_AND = re.compile(
    r"(?:(?:^| )(?:and|AND|&|\+|e|ed|y|et|und|u\.) |(?<=\w\w)[&+/](?=[A-Z]))"
    rf"(?=[^\W\d]|~){OUTSIDE_BRACKETS}"
)
_TWO_LAST_NAMES = re.compile(r"[A-ZÁ-Ú]\w+ [A-ZÁ-Ú]\w+ [ye] [A-ZÁ-Ú]\w+")  # José Ortega y Gasset
# What sets a remark off. A small number at the end may belong to the name: "Ben 2".
_REMARK = re.compile(r" ?[(\[:<–—=+?!]| -|- | [x×] ?\d| \S+@| (?:[MFWGHmfw] )?\d(?!\d?$)")
_BULLET = re.compile(
    r"(?:[-–—•·▪◦‣●○■□☐►▶→]+ ?|[*+>#]+ |\[[ xX]?\] ?|[a-z][.)] |\d\ufe0f?\u20e3 ?"
    r"|[#(]?\d{1,8}(?: ?[.)°:、–-]+(?!\d) ?| (?=[^\da-zß-ÿ])))+"
)
_EMPHASIS = re.compile(
    r"~|(?<!\w)[*_]{1,2}(?=[^\W_])|(?<=[^\W_])[*_]{1,2}(?![\w*])|\d\ufe0f?\u20e3| \*+$"
)
_NO_NAME = re.compile(r"[@_:<>#/µ±§%]|www\.|\d\S*[^\W\d]|[^\W\d]\d|^\W*\d|\d{3}|^(?i:true|false)$")
_SIGN = re.compile(r"[^\w\x00-\x7f]")
_CLASS_CODE = re.compile(r"\d\d? ?[º°ª]? ?[A-Z]|[YPKU]\d\d? ?[A-Z]?")


@dataclass
class Item:
    """What stands between two commas. `name` is empty if it does not open with one."""

    text: str
    name: str = ""
    remark: str = ""
    reply: Reply = ""
    is_prose: bool = False  # the remark goes on from the name, as a sentence does
    struck: bool = False
    after_and: bool = False


def items_in(text: str) -> list[Item]:
    items = []
    for part in filter(None, map(str.strip, _COMMA.split(text))):
        pieces = _AND.split(part)
        if _TWO_LAST_NAMES.fullmatch(part) and not is_first_name(pieces[-1]):
            pieces = [part]
        items += [_item(piece, after_and=at > 0) for at, piece in enumerate(pieces) if piece]
    return items


def _item(written: str, *, after_and: bool) -> Item:
    text = re.sub(r"^([2-9] ?[x×]) (.*)", r"\2 \1", undecorated(written))
    item = Item(
        text, reply=marked_reply(written), struck=written.count("~") > 1, after_and=after_and
    )
    set_off = _REMARK.search(text, 1, 400)
    words = re.sub(
        r"(?=['’](?:s|ll|d)\b)", " ", text[: set_off.start()] if set_off else text
    ).split()
    length = _length_of_name(words)
    name = " ".join(words[:length])
    rest = text[len(name) :].strip()
    # A full stop ends a sentence, unless it ends an initial: "Sofia M.", "Giulia Ma.".
    name = re.sub(r"^[\"'“«](.*)[\"'”»]$|^(\w\w+)\.+$|(?<=[^\W\d]{3})\.+$", r"\1\2", name)
    if looks_like_name(name):
        item.name, item.is_prose = name, length < len(words)
        item.remark = re.sub(r"^[(\[]([^()]*)[)\]]$", r"\1", rest.strip(" -–—:=!")).strip()
        item.reply = item.reply or (
            said_of_a_name(rest) if item.is_prose else answer_in(item.remark)
        )
    return item


def answer_in(remark: str) -> Reply:
    """Beside a name, "N" is no answer, and neither is "cancelled last time"."""
    words, reply = Words.of(remark), reply_in(remark)
    if len(words) == 1 or remark[:1].isdigit():
        return ""
    is_plain = marked_reply(remark) or cancels(remark) or not words.have("stays_away")
    return reply if is_plain or words.open_with("no", "doubt") else ""


def _length_of_name(words: list[str]) -> int:
    """A name ends with its capitals. One that is typed without any ends at a word that we know."""
    if len(words) > 1 and _opens_a_sentence(words):
        return 0
    for at, word in enumerate(words[: _MOST_WORDS_IN_A_NAME + 1]):
        rest = Words.of(" ".join(words[at : at + 8]))
        if not word.islower():
            is_answer = len(rest) > 1 and (rest.are("no", "stays_away", "maybe") or rest == "yes")
            if at and (is_answer or (rest.open_with("health", "food") and rest.have("health"))):
                return at
        elif fold(word) in _JOINERS and any(each[0].isupper() for each in words[at + 1 : at + 3]):
            continue
        elif not words[0].islower() or (at and (is_known(rest) or said_of_a_name(rest))):
            return at
    return len(words)


def _opens_a_sentence(words: list[str]) -> bool:
    first = Words.of(words[0])
    if is_first_name(first) or (first in PARTICLES and not words[1].islower()):
        return False
    if words[0].islower() and words[1].istitle():  # "aura Jules", of "il y aura Jules"
        return True
    opening = Words.of(" ".join(words[:4]))
    return first.open_with("common", "talk") or opening.open_with("enlists", "comes")


def is_known(words: Words) -> bool:
    """Whether they open with a word of the language, which a name would not."""
    return words.open_with("common", "talk", "health", "food", "sibling", "adult", "company")


def undecorated(text: str) -> str:
    """Without its bullet, emoji and emphasis."""
    text = _EMPHASIS.sub("", BLANK.sub(" ", text))
    if not text.isascii():
        text = _SIGN.sub(lambda sign: " " if is_emoji(sign[0]) else sign[0], text)
    return without_bullet(tidy(text))


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet and not DATE.match(line) else line


def is_emoji(sign: str) -> bool:
    is_picture = unicodedata.category(sign) == "So" and sign not in "\ufffd°"
    return is_picture or sign in "\ufe0f\u20e3" or "\U0001f000" <= sign <= "\U0001faff"


def looks_like_name(text: str) -> bool:
    """False for what is surely none: a number, a date, an address, a sentence."""
    is_short = text.count(" ") < _MOST_WORDS_IN_A_NAME
    return is_short and any(map(str.isalpha, text)) and not _NO_NAME.search(text[:200])


def is_plain_name(text: str) -> bool:
    """True for a name with nothing beside it, which is no answer or talk either."""
    items = items_in(text[:200])
    if len(items) != 1 or not items[0].name or items[0].remark:
        return False
    return not (reply_in(text) or needs_care(text) or Words.of(text).are("talk"))


def is_no_kid(text: str) -> bool:
    """True for a title, a total, a page's number, a grown-up and a form's own words."""
    words = Words.of(text)
    if words.have("title") or words.are("template"):
        return True
    may_be_none = words.open_with("honorific", "adult", "page", "total", "day", *_LABELS)
    if not may_be_none or is_first_name(text):
        return False
    is_counted = words.open_with("page", "total", "day") and any(map(str.isdigit, words))
    is_label = len(words) > 4 and not words.without("total", "day", "filler", "common", *_LABELS)
    return is_counted or is_label or words.open_with("honorific", "adult")


def opens_with_no_kid(text: str) -> bool:
    """True for "Hill School (2026)", but not for "Orla (from school)"."""
    if not is_no_kid(text):
        return False
    first = next(iter(items_in(text[:200])), Item(""))
    is_one_phrase = first.is_prose and Words.of(first.remark).open_with("title", "occasion")
    is_page = Words.of(text).open_with("page")
    return not first.name or is_no_kid(first.name) or is_one_phrase or is_page


def names_a_group(text: str) -> bool:
    """True for "Boys", "Class 3A", "Red team" and "3B", but not for "Orla Year 3"."""
    words = Words.of(text)
    if _CLASS_CODE.fullmatch(text.strip()) or words.without("article", "name").are("group"):
        return True
    is_short = 0 < words.count(" ") < 5
    if not (is_short and words.have(*_GROUPS)) or words.have("name", "title", "total"):
        return False
    is_named = words.open_with(*_GROUPS, "honorific") or words[0].isdigit() or words.count(" ") == 1
    return is_named and not is_first_name(text)
