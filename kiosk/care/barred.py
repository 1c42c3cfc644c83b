"""Whether the adult at the door is one whom a family has barred.

Both are free text. In doubt the answer is yes, and the host settles it.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby

from kiosk.names import fold

_PARENTS = {
    "father": "father dad daddy papa vater vati padre pere babbo",
    "mother": "mother mum mummy mom mommy mama mutter mutti madre mere maman mamma",
}
_OTHER_RELATIONS = (
    "uncle aunt auntie grandma granny gran grandmother grandpa grandad grandfather stepdad"
    " stepfather stepmum stepmom stepmother brother sister boyfriend girlfriend husband wife"
    " partner onkel tante oma opa stiefvater stiefmutter abuelo abuela oncle zio zia nonno nonna"
)
_RELATIONS = {word: word for word in _OTHER_RELATIONS.split()} | {
    word: parent for parent, words in _PARENTS.items() for word in words.split()
}
_TITLES = "mr mister mrs ms miss dr herr frau sr sra senor senora mme monsieur madame sig signor"
_FILLERS = "the his their ex birth biological not never only must can cannot is has collect court"
_NO_NAMES = {*_RELATIONS, *_TITLES.split(), *_FILLERS.split()}

_BETWEEN_PEOPLE = re.compile(r"[,;:/&()+]| [-–—] |\b(?i:and|or|und|oder|et|ou)\b")
_NOT = r"(?i)\b(?:not|never|no|nicht|nie|nunca|pas|jamais|non)\b"
_FORBIDDEN = re.compile(_NOT + r" (\w+(?: \w+)?) ?(?=[,;.!)]|$)")
_WORD = re.compile(r"[^\W\d_]+")
_POSSESSIVE = re.compile(r"\w+'s\b|\bher ")
_INSIDE_A_WORD = re.compile(r"(?<=\bstep)[- ]|'")
_SPELT_OUT = re.compile(r"(?<=[aou])e")
_DOUBLED = re.compile(r"(.)\1+")
_FIRST_UNSPACED_LETTER = "\u2e80"  # Chinese, Japanese and Korean put no space around a name
_LEAST_LIKENESS = 0.75  # one slip in four letters


def is_barred(collector: str, barred: str) -> bool:
    """The text "Gary Pike" bars "gary", "Mr Pike" and "Pike, Garry J.", but not "Susan Pike"."""
    given, people = _names(collector), [person for person in _people(barred) if person]
    shared = relations(collector) & relations(barred)
    return (
        fold(collector) == fold(barred)
        or bool(shared & _PARENTS.keys() or (shared and not (given and people)))
        or any(_may_be(given, person) for person in people if given)
    )


def is_spelt_out(collector: str, barred: str) -> bool:
    """Whether the text has every name of theirs, so that no doubt is left to settle."""
    return set(_names(collector)) <= set(_names(barred))


def is_named(collector: str, note: str) -> bool:
    """Whether a note on pick-up lists this whole name. One that says "not" may mean the reverse."""
    listed = (fold(each) for each in _BETWEEN_PEOPLE.split(note))
    name = fold(collector.partition(" (")[0])  # without their relation to the kid
    return is_whole_name(name) and name in listed and not re.search(_NOT, note)


def is_whole_name(collector: str) -> bool:
    """False for "Dad", "Mr Pike" and "Uncle Gary"."""
    names = _names(collector)
    return len(names) > 1 or any(name >= _FIRST_UNSPACED_LETTER for name in names)


def forbidden_in(note: str) -> str:
    """The "Dad" of "Mum only, not Dad"."""
    return "; ".join(_FORBIDDEN.findall(note))


def relations(text: str) -> set[str]:
    return {_RELATIONS[word] for word in _words(text) if word in _RELATIONS}


def _may_be(given: list[str], person: list[str]) -> bool:
    known = [any(_is_like(name, other) for other in person) for name in given]
    short, long = sorted(("".join(given), "".join(person)), key=len)
    return (
        all(known)
        or (known[0] and sum(known) > 1)
        or all(any(_is_like(name, other) for name in given) for other in person)
        or short == long
        or (max(long) >= _FIRST_UNSPACED_LETTER and short in long)
    )


def _is_like(name: str, other: str) -> bool:
    """As a name is misheard or cut short: "Pyke" for "Pike", "Rob" for "Robert"."""
    short, long = sorted((name, other), key=len)
    is_part = len(short) > 2 and (long.startswith(short) or long[1:] == short)
    is_near = name[0] == other[0] and SequenceMatcher(a=name, b=other).ratio() >= _LEAST_LIKENESS
    return is_part or is_near


def _people(barred: str) -> Iterator[list[str]]:
    """Each clause, and each run of capitalised words that is more than a sentence's start."""
    # "Pike, Gary" is one man, and must not bar every Pike.
    for clause in _BETWEEN_PEOPLE.split(re.sub(r"^(\w+), (\w+)$", r"\2 \1", barred)):
        yield _names(clause)
        runs = groupby(clause.split(), key=lambda word: word[0].isupper())
        for nth, (is_name, run) in enumerate((is_name, [*run]) for is_name, run in runs):
            if is_name and (len(run) > 1 or nth):
                yield _names(" ".join(run))


def _names(text: str) -> list[str]:
    """Without initials, and blind to "Garry" for "Gary" and "Mueller" for "Müller"."""
    words = (word for word in _words(text) if word not in _NO_NAMES)
    long = (word for word in words if len(word) > 1 or word >= _FIRST_UNSPACED_LETTER)
    return [_DOUBLED.sub(r"\1", _SPELT_OUT.sub("", word)) for word in long]


def _words(text: str) -> list[str]:
    """The words "Mum's ex" name no mother, and "step-dad" no father."""
    return _WORD.findall(_INSIDE_A_WORD.sub("", _POSSESSIVE.sub("", fold(text))))
