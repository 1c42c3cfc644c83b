"""Finds the names in a sentence. Only a list's item and a plain yes or no are sure."""

import re
from dataclasses import dataclass, field

from kiosk.roster.details import needs_care
from kiosk.roster.guest_list import Reply
from kiosk.roster.items import (
    OUTSIDE_BRACKETS,
    Item,
    answer_in,
    is_emoji,
    is_no_kid,
    items_in,
    looks_like_name,
    names_a_group,
)
from kiosk.roster.limits import check_rows
from kiosk.roster.replies import marked_reply, said_of_a_name
from kiosk.roster.vocabulary import Words, is_first_name

_SENTENCE_END = re.compile(
    rf"(?:(?<=[!?])|(?<=[^\W\d]{{3}}\.)|(?<= [a-z]{{2}}\.)) (?=[^\W\d_a-z]){OUTSIDE_BRACKETS}"
    r"| (?=\d{1,4}[.)] \w)"
)
_LONGEST_SENTENCE = 400
_WORD = re.compile(r"[^\W\d_]+(?:['’-](?!(?:s|ll|d)\b)[^\W\d_]+)*")
_BETWEEN_NAMES = re.compile(r"(?<=[^\W\d])\W{2,20}(?=\w)")
_NO_NAMES = ("talk", "yes", "no", "maybe", "stays_away", "health", "food", "adult", "sibling")
_OTHER_WORDS = ("common", "title", "day", "time", "honorific", "family", "class", "team", "comes")


@dataclass
class Mention:
    """One that is not sure is asked about, and `reply` is then only what seems likely."""

    name: str
    reply: Reply = ""
    is_sure: bool = False
    is_item: bool = False  # of a list, and not named in a sentence
    struck: bool = False
    last: str = ""
    remarks: list[str] = field(default_factory=list)


def sentences_in(text: str) -> list[str]:
    """Also the items of "1. Ada 2. Ben". Those of "Ada ✅ Ben ❌" get commas."""

    def with_comma(gap: re.Match[str]) -> str:
        if not (any(map(is_emoji, gap[0])) and text[gap.end()].isupper()):
            return gap[0]
        return f",{gap[0]}" if is_emoji(text[0]) else f"{gap[0]},"  # emoji may lead, or follow

    text = _BETWEEN_NAMES.sub(with_comma, text)
    return [sentence for sentence in map(str.strip, _SENTENCE_END.split(text)) if sentence]


def mentions_in(sentence: str, *, is_list: bool) -> list[Mention]:
    """`is_list` is for a line among names, where even "Ada, back at four" is plainly a kid."""
    items = items_in(sentence)
    check_rows(len(items))
    sentence = sentence[:_LONGEST_SENTENCE]  # beyond which it is a list, and its words tell nothing
    is_all_names = all(_has_name(item, sentence) or _is_aside(item.text) for item in items)
    mentions: list[Mention] = []
    waiting: list[Mention] = []  # for their verb: "Ada, Ben and Cy can't come"
    for item in items:
        last = mentions[-1] if mentions else None
        if not _has_name(item, sentence):
            is_answer = last and answer_in(item.text) and (len(items) == 2 or item.text.islower())
            inside = _names_inside(item.text, sentence)
            if is_list and not is_answer and _may_be_an_item(item.text):
                inside = [Mention(item.text, "yes", is_item=True)]
            elif last and last.is_item and not inside:
                last.remarks.append(item.text)
                last.reply = last.reply or answer_in(item.text)
            mentions += inside
            waiting = []
            continue
        mention = _mention(item, sentence, is_list=is_list, is_all_names=is_all_names)
        if last and not last.is_item and not item.remark and (item.after_and or not last.is_sure):
            # "Count Ada in, and Ben"
            mention = Mention(item.name, last.reply, last.is_sure and is_all_names)
        for earlier in waiting if item.after_and and (item.is_prose or len(items) == 2) else ():
            earlier.reply = mention.reply or earlier.reply
            earlier.is_sure, earlier.is_item = mention.is_sure, mention.is_item
            earlier.remarks += filter(needs_care, mention.remarks)
        waiting = [] if item.remark or item.reply else [*waiting, mention]
        mentions.append(mention)
        if not mention.is_item or Words.of(item.remark).have("sibling"):
            mentions += _names_inside(f"… {item.remark}", sentence)
    return _in_context(mentions, items, sentence)


def _in_context(mentions: list[Mention], items: list[Item], sentence: str) -> list[Mention]:
    is_aside = items[1:] and not (items[0].remark or items[1].after_and or is_first_name(sentence))
    if is_aside and [each.is_item for each in mentions[:2]] == [True, False]:
        mentions[0] = Mention(mentions[0].name)  # "Shucks, Ada can't come"
    if is_emoji(sentence[0]) and sum(bool(marked_reply(sign)) for sign in sentence) == 1:
        for mention in mentions:
            mention.reply = mention.reply or marked_reply(sentence)
    return mentions


def _mention(item: Item, sentence: str, *, is_list: bool, is_all_names: bool) -> Mention:
    remark = Words.of(item.remark)
    is_possessive = item.remark.startswith(("'", "’"))
    is_sentence = item.is_prose and (is_possessive or not remark.have("sibling", "company"))
    if is_sentence and item.reply:
        return Mention(item.name, item.reply, is_sure="?" not in sentence)
    likely = _likely_reply(sentence, item.name)
    is_talk = not is_list or is_possessive or remark.open_with("common") or likely == "no"
    if is_sentence and is_talk:
        return Mention(item.name, likely)
    # "Ada (no nuts) is coming"
    bracketed = re.fullmatch(r"\((.*)\)(.+)", item.remark)
    said = said_of_a_name(bracketed[2]) if bracketed else ""
    remarks = [bracketed[1] if bracketed and said else item.remark]
    reply = item.reply or said
    is_plain = is_all_names or (is_list and item.name in sentence[: len(item.name) + 9])
    is_in_doubt = remark.have("stays_away", "waiting", "gone") and not needs_care(item.remark)
    is_sure = is_plain and item.name.count(" ") < 4 and not (is_in_doubt and not reply)
    if not (is_sure or reply):
        reply = "yes" if is_list else likely
    return Mention(item.name, reply, is_sure, is_item=True, struck=item.struck, remarks=remarks)


def _has_name(item: Item, sentence: str) -> bool:
    if not item.name or is_no_kid(item.name) or names_a_group(item.text):
        return False
    words = Words.of(item.name)
    if is_first_name(item.name):  # but not "Will do", nor "Hope so"
        return not (words.are("common") and item.is_prose and not item.reply)
    if words.are(*_NO_NAMES) or words.have("family", "sibling", "company"):
        return False
    is_cased = not item.name.islower() or (sentence.islower() and not needs_care(sentence[:12]))
    return is_cased and not needs_care(item.name, is_remark=False)


def _is_aside(text: str) -> bool:
    """True for what may stand among names and leave them a list: "thanks", "no nuts", "7"."""
    words = Words.of(text)
    is_remark = needs_care(text) or answer_in(text) or words.have("family", "sibling", "adult")
    return bool(is_remark) or not words.without("talk") or not text[0].isalpha()


def _may_be_an_item(text: str) -> bool:
    """In a list of names, "Si Wei" and "No" may be kids too, though they read like other words."""
    words = Words.of(text)
    if words.open_with("greeting", "stays_away", "maybe") or words.have("family", "sibling"):
        return False
    is_talk = len(words) > 2 and not words.without("talk", "closing")
    is_short = text.istitle() and words.count(" ") < 3 and looks_like_name(text)
    return is_short and not (is_talk or is_no_kid(text) or names_a_group(text) or needs_care(text))


def _names_inside(clause: str, sentence: str) -> list[Mention]:
    spans: list[tuple[int, int]] = []
    before = Words()
    for word in _WORD.finditer(clause[:2000]):
        is_cased = not word[0].islower() or sentence[1:].islower()  # French has "il y aura"
        if is_cased and _may_be_name(word[0], before, opens=not word.start()):
            is_joined = spans and spans[-1][1] + 1 == word.start()
            spans.append((spans.pop()[0] if is_joined else word.start(), word.end()))
        before = Words.of(word[0])
    mentions = []
    is_plain = "?" not in sentence and not Words.of(sentence).have("negation", "doubt", "maybe")
    for start, end in spans:
        name, lead, rest = clause[start:end], Words.of(clause[:start]), clause[end:]
        is_whole = is_first_name(name) or not Words.of(rest).without("common", "talk")
        if is_plain and is_whole and lead.are("enlists") and name.istitle():
            mentions.append(Mention(name, "yes", is_sure=True))
        elif is_first_name(name) or not (lead.are("family") or Words.of(rest).open_with("family")):
            reply = said_of_a_name(rest) or _likely_reply(sentence)
            is_along = lead.have("sibling") or (is_first_name(name) and lead.have("yes"))
            mentions.append(Mention(name, reply or ("yes" if is_along and is_plain else "")))
    return mentions


def _may_be_name(word: str, before: Words, *, opens: bool) -> bool:
    """A word with a capital that we do not know, or a common first name even without one."""
    own = Words.of(word)
    is_common = own.open_with(*_NO_NAMES, *_OTHER_WORDS)
    if before.are("honorific", "adult"):
        return False
    if is_first_name(word):
        return not (is_common and (opens or word.islower()))
    return word[0].isupper() and not word.isupper() and not (is_common or before.are("article"))


def _likely_reply(sentence: str, name: str = "") -> Reply:
    words = Words.of(sentence)
    if words.have("stays_away") or (words.have("doubt", "cannot") and not needs_care(sentence)):
        return "no"
    is_yes = words.have("comes", "enlists") or needs_care(sentence) or is_first_name(name)
    return "yes" if is_yes and "?" not in sentence else ""
