"""What is kept of the words beside a name. None on health or pick-up is dropped unseen."""

import re
from itertools import takewhile

from kiosk.names import tidy
from kiosk.roster.choices import REMARKS
from kiosk.roster.dates import DATE, years_in
from kiosk.roster.guest_list import Column, Entry, GuestList
from kiosk.roster.problems import Harm, Note
from kiosk.roster.replies import marked_reply, reply_in
from kiosk.roster.vocabulary import Words

REMARKS_KEY = "(remarks)"
_OLDEST_KID = 18
_PHONE = re.compile(r"\d(?:[ ()./-]{0,3}\d){6,14}")
_MORE_KIDS = re.compile(r"\+ ?\d(?!\d| ?[\d(])|\b[x×] ?[2-9]\b|\b[2-9] ?[x×](?!\w)")
_SENTENCE_END = re.compile(r"(?<=\w{3})[.!] |[;\n]| [-–—] ")
_CLAUSE_END = re.compile(r", | ?\(| (?:but|ma|pero|mais|aber) ")


def is_nothing(text: str) -> bool:
    """True for "None", "-" and "no allergies". "No nuts" is something, and so is "?"."""
    words = Words.of(text)
    return words.are("nothing", "all_clear") if words else not text.strip(" -–—_./\\❌✗✘")


def asks_if_all_is_well(heading: str) -> bool:
    """True for "Eats everything?", but not for "Diet (leave blank if no allergies)"."""
    return Words.of(re.split(r"[(?]| [Ii]f ", heading)[0]).have("all_well")


def with_heading(heading: str, detail: str, text: str) -> str:
    """What to keep of an answer. One that means nothing by itself keeps its heading."""
    asked, words = Words.of(heading), Words.of(text)
    is_on_care = detail in ("alert", "pick_up", "barred")
    is_turned = detail == "alert" and asks_if_all_is_well(heading)
    opening = asked.without("child", "article", "filler")
    is_leave = opening.open_with("may") and not opening.open_with("negation", "follow_up")
    is_leave |= detail == "pick_up" and asked.have("alone", "permits")
    is_no = words.are("no") or (not words and marked_reply(text) == "no")
    if is_nothing(text) and not (is_no and is_on_care and (is_turned or is_leave)):
        return ""
    is_yes = words.are("yes") or (not words and marked_reply(text) == "yes")
    if is_turned and is_yes and not asked.without("all_well", "child", "filler", "may", "common"):
        return ""  # but "Allergy-free meal? Yes" is kept
    is_bare = is_on_care and (words.are("yes", "no", "maybe", "bare") or not words)
    is_specific = detail == "alert" and asked.without("alert").have("health", "food")
    if heading and (is_bare or is_specific or is_turned):
        return f"{heading}{'' if heading[-1] in '?:' else ':'} {text}"
    return text


def has_phone(text: str) -> bool:
    """A French number, "06.12.34.56.78", starts like a date."""
    return any(found.count(".") > 2 or not DATE.search(found) for found in _PHONE.findall(text))


def needs_care(text: str, *, is_remark: bool = True) -> bool:
    """Whether it speaks of health or pick-up. Outside a remark, "fish" may be only a lunch."""
    words = Words.of(text).without("all_clear")
    is_on_food = is_remark and words.have("food")
    return words.have("health", "pick_up", "barred") or is_on_food or _denies_all_is_well(text)


def _denies_all_is_well(text: str) -> bool:
    """True for "Eats everything: no"."""
    asked, _, answer = text.replace("?", ":").rpartition(":")
    return bool(asked) and asks_if_all_is_well(asked) and Words.of(answer).open_with("no")


def bars_someone(words: Words) -> bool:
    """Not so "may not walk home alone", nor "Who picks up, if not you?"."""
    is_negative = words.have("pick_up") and words.without("unless").have("negation")
    return words.have("barred") or (is_negative and not words.have("alone"))


def keep(entry: Entry, detail: str, text: str) -> None:
    """Words that bar someone are kept as that too, under whichever heading they stand."""
    text = "; ".join(filter(None, map(tidy, text.splitlines())))
    barring = _barring(text, is_on_pick_up=detail == "pick_up") if detail != "barred" else []
    for words in barring:
        entry.keep("barred", words)
    if text and (detail != "pick_up" or barring != [text]):
        entry.keep(detail, text)


def _barring(text: str, *, is_on_pick_up: bool) -> list[str]:
    """The clauses that bar someone. Of "Mum only, not Dad", Mum must stay out of them."""
    if not Words.of(text).have("negation", "barred"):
        return []
    found = []
    for sentence in _SENTENCE_END.split(text):
        clauses = [clause.strip(" )") for clause in _CLAUSE_END.split(sentence)]
        for at, words in enumerate(map(Words.of, clauses)):
            is_barring = bars_someone(words) or (is_on_pick_up and words.open_with("not_someone"))
            if is_barring and not words.have("day"):  # "Mum can't collect on Friday"
                kept = [clauses[at], *takewhile(_goes_on_barring, clauses[at + 1 :])]
                found.append(sentence if kept == clauses else ", ".join(kept))
                break
    return found


def _goes_on_barring(clause: str) -> bool:
    """True for more names, and for the reason: "court order"."""
    words = Words.of(clause)
    return not words.have("only") and (clause.istitle() or words.have("custody", "barred"))


def keep_remark(entry: Entry, text: str, heading: str = "") -> None:
    """Sorts free text into the details that it speaks of, or else shows it beside the kid."""
    words = Words.of(text).without("all_clear")
    headed = f"{heading}: {text}" if heading else text
    is_brief = words.count(" ") < 3 and not (words.have("reply") or reply_in(text))
    is_rule = words.have("adult") and words.have("only", "permits")  # "only Gran"
    is_on_pick_up = words.have("pick_up", "barred") or (is_brief and is_rule)
    is_avoided = is_brief and words.open_with("avoids") and not is_nothing(text)  # "no lupin"
    if (
        words.have("health", "food")
        or (is_avoided and not is_on_pick_up)
        or _denies_all_is_well(text)
    ):
        keep(entry, "alert", headed)
    elif not (is_on_pick_up or is_nothing(text)) and tidy(headed) not in entry.remarks:
        entry.remarks.append(tidy(headed))
    if is_on_pick_up:
        keep(entry, "pick_up", text)


def keep_beside_a_name(guests: GuestList, entry: Entry, text: str) -> None:
    """For a remark in a line or in a name's own cell, which may be anything."""
    words, years = Words.of(text), years_in(text)
    if _has_unnamed_company(text, words):
        note = Note(
            "%(name)s: names are missing from “%(text)s”. Add those kids by hand.", Harm.LOST_KID
        )
        entry.note(note, text=text[:60])
    elif years is not None and years <= _OLDEST_KID:
        entry.keep("age", str(years))
    elif has_phone(text) and not needs_care(text):
        keep(entry, "contact", text)
    elif not (
        not words or is_nothing(text) or words.are("yes", "maybe", "comes", "stays_away", "cannot")
    ):
        column = guests.column(Column(REMARKS_KEY, -1, "", REMARKS, REMARKS))
        if column.meaning == REMARKS:
            keep_remark(entry, text)
        else:
            keep(entry, "alert", text)
        if entry.remarks or column.meaning != REMARKS:
            guests.columns[REMARKS_KEY].offer = "alert"


def _has_unnamed_company(text: str, words: Words) -> bool:
    """True for "+ brother" and "x2"."""
    capitals = (Words.of(word) for word in text.split()[1:] if word[0].isupper())
    if needs_care(text) or any(not word.have("sibling", "company") for word in capitals):
        return False
    return words.have("sibling", "company") or words.are("family") or bool(_MORE_KIDS.search(text))
