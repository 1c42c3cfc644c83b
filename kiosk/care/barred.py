"""Whether the adult at the door is one whom a family has barred.

Both are free text. In doubt the answer is yes, since a whole name settles it.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from kiosk.names import fold

_TITLES = {"mr", "mrs", "ms", "miss", "dr", "herr", "frau", "sr", "sra", "mme", "sig", "signor"}
_BETWEEN_PEOPLE = re.compile(r"[,;:/&()+]| - |\b(?:and|or|und|oder|et|ou)\b")
_WORD = re.compile(r"[^\W\d_]+")
_SPELT_OUT = re.compile(r"(?<=[aou])e")
_DOUBLED = re.compile(r"(.)\1+")
_FIRST_UNSPACED_LETTER = "\u2e80"  # Chinese, Japanese and Korean put no space around a name


def is_barred(collector: str, barred: str) -> bool:
    """The text "Gary Pike" bars "gary", "Mr Pike" and "Pike, Garry J.", but not "Susan Pike"."""
    given = _words(" ".join(w for w in _WORD.findall(fold(collector)) if w not in _TITLES))
    named = set(_words(barred))
    named |= {w for w in given if w >= _FIRST_UNSPACED_LETTER and w in "".join(_words(barred))}
    found = named.intersection(given)
    is_only_those_words = bool(given) and found == set(given)
    has_first_name_and_more = len(found) > 1 and given[0] in found
    holds_a_barred_name = any(set(name) <= set(given) for name in _names(barred) if name)
    is_the_same = fold(collector) == fold(barred)
    return is_the_same or is_only_those_words or has_first_name_and_more or holds_a_barred_name


def _names(barred: str) -> Iterator[list[str]]:
    """Each clause, and each run of capitalised words that is more than a sentence's start."""
    # "Pike, Gary" is one man, and must not bar every Pike.
    for clause in _BETWEEN_PEOPLE.split(re.sub(r"^(\w+), (\w+)$", r"\2 \1", barred)):
        yield _words(clause)
        runs = groupby(clause.split(), key=lambda word: word[0].isupper())
        for nth, (is_name, words) in enumerate(runs):
            if is_name and (len(run := _words(" ".join(words))) > 1 or nth):
                yield run


def _words(text: str) -> list[str]:
    """Without initials, and blind to "Garry" for "Gary" and "Mueller" for "Müller"."""
    words = _WORD.findall(fold(text))
    long = (word for word in words if len(word) > 1 or word >= _FIRST_UNSPACED_LETTER)
    return [_DOUBLED.sub(r"\1", _SPELT_OUT.sub("", word)) for word in long]
