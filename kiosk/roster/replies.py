"""The plain ways of saying yes, no and maybe. Whatever else may be one is asked about."""

import re

from kiosk.roster.guest_list import Reply
from kiosk.roster.vocabulary import Words

_MARKS: dict[Reply, str] = {"no": "❌❎✖✗✘🚫⛔👎", "maybe": "❓❔🤔🤷", "yes": "✅✔✓☑👍"}
_MARK = re.compile(f"[{''.join(_MARKS.values())}]")
_REASON = re.compile(r"[,;.!(]| [-–—] ")


def marked_reply(text: str) -> Reply:
    marks = set(_MARK.findall(text))
    return next((reply for reply, signs in _MARKS.items() if marks & set(signs)), "")


def reply_in(text: str) -> Reply:
    """Of a cell or a remark that is an answer, maybe with its reason: "No, we are away"."""
    if marked := marked_reply(text):
        return marked
    if text and not text.strip("?"):
        return "maybe"
    clauses = (Words.of(clause) for clause in _REASON.split(text, 3))
    answer = next((words for words in clauses if words and not words.are("doubt")), Words())
    if answer.open_with("maybe"):
        return "maybe"
    if answer.are("no", "cannot") or answer.without("doubt").open_with("stays_away"):
        return "no"
    is_yes = answer.are("yes", "comes") or (" " in answer and answer.open_with("yes", "comes"))
    return "yes" if is_yes and (answer.are("yes") or not answer.have("negation", "doubt")) else ""


def cancels(text: str) -> bool:
    """For a no that needs no question to be one: "Cancelled", or "Not coming - on holiday"."""
    return Words.of(_REASON.split(text, 1)[0]).are("stays_away")


def said_of_a_name(rest: str) -> Reply:
    """Of the words that follow a name in a sentence."""
    words = Words.of(rest)
    if words.are("no", "cannot") or words.open_with("stays_away"):
        return "" if words.have("until") else "no"
    if words.open_with("maybe"):
        return "maybe"
    is_yes = (words.are("yes") and len(words) > 1) or words.open_with("comes")
    return "yes" if is_yes and not words.without("comes").have("negation", "doubt", "maybe") else ""
