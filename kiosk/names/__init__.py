"""Kids' names: tidying, comparing, and telling namesakes apart."""

import hmac
import re
import unicodedata
from collections.abc import Iterable
from itertools import accumulate
from typing import Literal

LONGEST_NAME = 80
MOST_GUESTS = 2_000

# Letters that Unicode does not split into a base and an accent, and the keyboards' apostrophes.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("’‘ʼ`´", "'")
)
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
# Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, and emoji styles. The marks of
# other scripts make another letter.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u200c\u200d\ufe0e\ufe0f]")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")
# Joiners shape Persian and Indic words and emoji, and tags spell flags. Elsewhere they only hide.
_SHAPERS = "\u200c\u200d\U000e0020-\U000e007f"
_SHAPER = re.compile(f"[{_SHAPERS}]")
_STRAY_SHAPERS = re.compile(f"(?<![^\\s\x00-\u05ff])[{_SHAPERS}]+|[\u200c\u200d]+(?!\\S)")
_ONLY_LATIN = re.compile("[ -~À-ſ]*")
_NUMBER = re.compile(r" [0-9]{1,4}$")


def tidy(name: str) -> str:
    """The name as typed, without what cannot be seen. It may come out empty, or too long."""
    if name.isascii() and name.isprintable():
        return " ".join(name.split())
    if not (name.isprintable() and _BLANK_LETTERS.isdisjoint(name)):
        name = _STRAY_SHAPERS.sub("", "".join(filter(_shows, name)))
    return _normalized("NFC", " ".join(name.split()))


def fold(text: str) -> str:
    """A key for searching and comparing, blind to case and accents."""
    if text.isascii():
        return tidy(text).lower().replace("`", "'")
    if _ONLY_LATIN.fullmatch(text):
        return " ".join(text.split()).translate(_LATIN_FOLDED)
    return _folded(text)


def _folded(text: str) -> str:
    apart = _normalized("NFKD", _plain(tidy(text))).casefold()
    return _normalized("NFC", _plain(_ACCENTS.sub("", apart)))


def fingerprint(name: str, salt: bytes) -> str:
    """Recognises a name without holding it. Stored parties depend on this staying as it is."""
    return hmac.digest(salt, fold(name).encode(), "sha256")[:16].hex()


def told_apart(name: str, taken: Iterable[str]) -> str:
    """`name`, with the lowest free number if it reads like one of `taken`."""
    return Namesakes(taken).add(name)


class Namesakes:
    """Hands out names that no one else has, at a cost that does not grow with the crowd."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {_look(name) for name in taken}
        self._last_number: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return _look(name) in self._taken

    def add(self, name: str) -> str:
        """Takes `name`, numbered if need be. After "Ben 2" comes "Ben 3", not "Ben 2 2"."""
        free = name[:LONGEST_NAME].rstrip()
        stem = unnumbered(free)
        key = _look(stem)
        while free in self:
            number = self._last_number[key] = self._last_number.get(key, 1) + 1
            free = f"{stem[: LONGEST_NAME - len(str(number)) - 1].rstrip()} {number}"
        self._taken.add(_look(free))
        return free


def unnumbered(name: str) -> str:
    """The name without the number that tells namesakes apart."""
    return _NUMBER.sub("", name)


def first_words(name: str, count: int) -> str:
    """Counted from the first name, also where the list has "Rossi, Giulia"."""
    last, _, given = name.rpartition(", ")
    return " ".join([*given.split(), *last.split()][:count])


def answers_to(shown_name: str, typed: str) -> bool:
    """Whether `typed` is this kid's whole first name or whole shown name, never just a start."""
    return not answers(shown_name).isdisjoint(asks_for(typed))


def answers(shown_name: str) -> frozenset[str]:
    """All that the kid answers to, as keys for `asks_for`."""
    whole = fold(shown_name)
    last, _, given = whole.rpartition(", ")
    starts = [*accumulate(map(_letters, given.split()))]
    return frozenset((whole, *starts, _letters(last) + "".join(starts[-1:])))


def asks_for(typed: str) -> set[str]:
    whole = fold(typed)
    letters = _letters(whole)
    return {whole, letters if any(map(str.isalpha, letters)) else ""} - {""}


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """In pieces, as sorting a run of accents takes the square of its length. No word is so long."""
    if len(text) <= 500:
        return unicodedata.normalize(form, text)
    return re.sub(r"\s?\S{0,500}", lambda piece: unicodedata.normalize(form, piece[0]), text)


def _plain(text: str) -> str:
    return text.translate(_PLAIN) if _NOT_PLAIN.search(text) else text


def _look(name: str) -> str:
    """An accent tells Léa from Lea on a screen, but a capital does not tell Ben from ben."""
    return tidy(name).casefold()


def _letters(folded: str) -> str:
    if folded.isalnum():
        return folded
    return "".join(sign for sign in folded if unicodedata.category(sign)[0] in "LMN")


def _shows(sign: str) -> bool:
    if unicodedata.category(sign) in ("Cc", "Cf", "Cs"):
        return sign.isspace() or bool(_SHAPER.match(sign))
    return sign not in _BLANK_LETTERS


# Looking letters up is quicker than taking them apart, and a long list is folded many times over.
_LATIN_FOLDED = [_folded(chr(code)) or " " for code in range(ord("ſ") + 1)]
