"""Looks a text's words up in the vocabularies of `words/`, which has a file for each language."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from kiosk.names import fold

_LONGEST_TEXT = 5000
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]|ID\b)")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_FOLDER = files("kiosk.roster") / "words"


class Words(str):
    """In lower case, with no accents or punctuation. A key names one of the vocabularies."""

    __slots__ = ()

    @classmethod
    def of(cls, text: str) -> "Words":
        """An "ñ" becomes "ny", since a niña is not always Nina."""
        text = _CAMEL_HUMP.sub(" ", text[:_LONGEST_TEXT])
        text = text.lower() if text.isascii() else fold(text.replace("ñ", "ny").replace("Ñ", "ny"))
        return cls(" ".join(_WORD.findall(text)))

    def have(self, *keys: str) -> bool:
        return any(_phrases(key).search(self) for key in keys)

    def are(self, *keys: str) -> bool:
        return any(_phrases(key).fullmatch(self) for key in keys)

    def open_with(self, *keys: str) -> bool:
        return any(_phrases(key).match(self) for key in keys)

    def without(self, *keys: str) -> "Words":
        rest: str = self
        for key in keys:
            rest = _phrases(key).sub("", rest)
        return Words(" ".join(rest.split()))


def is_first_name(name: str) -> bool:
    """Whether it starts with a common one. False says little, as most names are not common."""
    return Words.of(name).partition(" ")[0] in _first_names()


@cache
def _first_names() -> frozenset[str]:
    lines = (_FOLDER / "first-names.txt").read_text("utf-8").splitlines()
    return frozenset(name for line in lines if line[0] != "#" for name in line.split())


@cache
def _languages() -> list[dict[str, str]]:
    found = (file for file in _FOLDER.iterdir() if file.name.endswith(".toml"))
    return [tomllib.loads(file.read_text("utf-8")) for file in found]


@cache
def _phrases(key: str) -> re.Pattern[str]:
    written = ",".join(language[key] for language in _languages() if key in language)
    if not written:
        raise KeyError(key)
    phrases = {r"\w*".join(map(Words.of, each.split("*"))) for each in written.split(",")}
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b")
