"""Finds kids in a sentence, by the words beside a capital: "Tansy would love to come"."""

import re
from dataclasses import dataclass
from itertools import pairwise

from kiosk.names import fold
from kiosk.names.whole_names import PARTICLES
from kiosk.roster.wording.chatter import ADULTS, GREETINGS, KIN, LAST_NAMES, is_no_name
from kiosk.roster.wording.coming import declines_in, said_around, said_of_coming, starts_with_a_verb
from kiosk.roster.wording.lines import LONGEST_ITEM
from kiosk.roster.wording.looks import looks_like_name
from kiosk.roster.wording.replies import Reply, marked_reply
from kiosk.roster.wording.words import vocabulary, words_of

_TOKEN = re.compile(r"[A-ZÀ-Ý]\.(?!\w)|[^\W_]+(?:-[^\W_]+|['’](?=[A-ZÀ-Ý])[^\W_]+)*|[&+]")
_ASIDE = re.compile(r"\([^()]*\)|\S+@\S+|https?://\S+")
_BUT = re.compile(r"\b(?:but|ma|però|pero|mais|aber|because|perché|porque|weil)\b| [-–—] ")
_IN_LAST_NAMES = LAST_NAMES | PARTICLES
_JOINERS = vocabulary("and & + e ed y et und")
_ALSO_THE_WRITER = re.compile(r"^(?:and|e|y|et|und) (?:i|me|io|yo|moi|ich) ")
_MY_CHILD = re.compile(
    r"(?:^| )(?:(?:my|our|little|mi[oa]|nostr[oa]|mis?|nuestr[oa]|mon|ma|notre|meine?n?|unsere?n?|a"
    rf"|both|{'|'.join(sorted(KIN))})(?: |$))+$"
)
# What follows these is a thing or a place, in German above all, though "la Giulia" is a kid.
_BEFORE_A_THING = vocabulary(
    "the at in to on near der die das den dem des ein eine einen einem am im zum zur beim ins nach"
    " keine viel vielen al au en il la el le"
)
_ONLY_THE_WRITER = vocabulary("i io yo je j ich")
_THE_FAMILY = vocabulary(
    "we us he she they him her them both noi veniamo saremo siamo possiamo nosotros vamos iremos"
    " podemos podremos estaremos nous on il elle ils wir uns er sie"
)


@dataclass(frozen=True)
class Claim:
    """A name in a sentence. With no `reply`, nothing says that it is a guest's."""

    name: str
    reply: Reply | None
    is_first_word: bool = False  # and no subject, so its capital means nothing


@dataclass
class _Group:
    """Names that are joined by "and", and the other words up to the next name."""

    names: list[str]
    after: list[str]


def is_plain_name(text: str) -> bool:
    """Stricter than `looks_like_name`, for a chat, where most lines are no names."""
    words = text.split()
    has_capitals = all(not word.islower() or word in PARTICLES for word in words)
    telling = [*words[:1], *(word for word in words[1:] if fold(word) not in _IN_LAST_NAMES)]
    is_talk = any(is_no_name(word) for word in telling if len(word) > 2 and word not in PARTICLES)
    is_short_talk = len(words) == 1 and (is_no_name(text) or (len(text) < 2 and text.isascii()))
    return bool(words) and has_capitals and looks_like_name(text) and not (is_talk or is_short_talk)


def claims_in(sentence: str) -> list[Claim]:
    claims: list[Claim] = []
    is_question = sentence.rstrip(" !").endswith("?")
    for clause in _BUT.split(_ASIDE.sub(" ", sentence[:LONGEST_ITEM])):
        found = _claims(clause)
        if not found and claims and answer_for_own(clause) is Reply.NO:
            claims = [Claim(claim.name, Reply.NO) for claim in claims]  # "…, but he can't"
        claims += found
    return (
        [Claim(each.name, None, each.is_first_word) for each in claims] if is_question else claims
    )


def answer_for_own(sentence: str) -> Reply | None:
    """What a parent says without naming their kids: "We can't come after all"."""
    words = words_of(sentence)
    if sentence.rstrip().endswith("?") or _ONLY_THE_WRITER.intersection(words):
        return None
    reply = said_of_coming(" ".join(words))
    has_subject = not _THE_FAMILY.isdisjoint(words)
    return reply if has_subject else declines_in(sentence) if len(words) > 1 else None


def _claims(clause: str) -> list[Claim]:
    groups = _groups(clause)
    claims = []
    reply = None
    for earlier, group in pairwise(groups):
        opens = earlier is groups[0] and not earlier.after
        before = _MY_CHILD.sub("", " ".join(earlier.after)).strip()
        after = _ALSO_THE_WRITER.sub("", " ".join(group.after))
        if _is_no_guest(before, after):
            continue
        lead, _, article = before.rpartition(" ")
        if before in _JOINERS and after in ("", "too") and reply:
            pass  # "Ada is coming, and Ben"
        elif reply := said_around(before, after):
            pass
        elif lead and article in _BEFORE_A_THING:
            if len(group.names) == 1 and not said_around(lead, after):
                continue
        elif starts_with_a_verb(after):
            reply = said_of_coming(after)
        is_subject = len(group.names) > 1 or starts_with_a_verb(after) or said_of_coming(after)
        reply = reply or (None if after else marked_reply(clause))
        claims += [Claim(name, reply, opens and not is_subject) for name in group.names]
    return claims


def _is_no_guest(before: str, after: str) -> bool:
    """An uncle, someone who is greeted, or one whose party or mum is spoken of."""
    owns = re.match(r"s (?!coming|in\b|not|going|ill|sick|away|a |up |def)", after)
    last = before.rpartition(" ")[2]
    is_greeted = last in GREETINGS and not said_of_coming(after)
    is_parent = re.search(r"\b(?:mamma di|mama (?:de|von)|maman d e?)$", before)
    return bool(owns or is_greeted or is_parent or (last in ADULTS and after))


def _groups(clause: str) -> list[_Group]:
    """The first has no names, only the words before any."""
    groups = [_Group([], [])]
    end = 0
    for token in _TOKEN.finditer(clause):
        word, last = token[0], groups[-1]
        is_next = not clause[end : token.start()].strip()
        end = token.end()
        if not _is_capitalised_name(word, is_continued=bool(last.names) and not last.after):
            last.after += words_of(word) or [word]
        elif last.names and not last.after and is_next:
            last.names[-1] += f" {word}"
        elif last.names and _JOINERS.issuperset(last.after):
            last.names.append(word)
            last.after = []
        else:
            groups.append(_Group([word], []))
    return groups


def _is_capitalised_name(word: str, *, is_continued: bool) -> bool:
    if len(word.rstrip(".")) == 1:
        return is_continued and word.isupper() and word not in ("I", "E", "Y", "È")
    return word[0].isupper() and not is_no_name(word) and not any(map(str.isdigit, word))
