"""Splits headings and answers into plain words, to look them up in the reader's vocabularies."""

import re

from kiosk.names import fold

_LONGEST_PHRASE = 300
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def words_of(text: str) -> list[str]:
    """Lower case, with no accents or apostrophes. "ñ" is "ny": a niña is not always Nina."""
    spaced = _CAMEL_HUMP.sub(" ", text[:_LONGEST_PHRASE])
    return _WORD.findall(fold(spaced.replace("ñ", "ny").replace("Ñ", "ny")))


def vocabulary(*languages: str) -> frozenset[str]:
    return frozenset(" ".join(languages).split())


def phrases(*languages: str) -> re.Pattern[str]:
    """Finds any of them as whole words, in `words_of` joined by spaces."""
    return re.compile(rf"\b(?:{'|'.join(languages)})\b")
