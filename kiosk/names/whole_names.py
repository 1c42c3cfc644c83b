"""Finds the first name in a whole name that was written in one piece."""

import re

from kiosk.names import fold, unnumbered

# "Anna Maria" and "Juan Carlos" are one first name, though they have no hyphen.
_DOUBLE_NAMES = {
    first: seconds.split()
    for firsts, seconds in {
        "maria": "jose luisa elena teresa chiara sole vittoria grazia pia paz isabel jesus laura",
        "ana anna anne": "maria marie lena sofia sophie lucia isabel belen paula chiara laura",
        "jose juan": "maria luis carlos antonio manuel miguel pablo jose angel diego",
        "jean": "pierre paul luc marc baptiste francois louis claude michel",
        "marie": "claire laure lou anne louise sophie",
        "mary sarah": "jane ann anne kate beth",
        "gian pier": "luca marco paolo maria",
        "miguel luis": "angel miguel",
    }.items()
    for first in firsts.split()
}
_PARTICLES = "de del della di da du dos van von der den le la el al bin ter mac"
PARTICLES = frozenset(_PARTICLES.split())
_WORDS = re.compile(r"[^\s\d:@]+(?: [^\s\d:@]+){1,5}(?: \d+)?")


def first_and_last(name: str, *, last_first: bool = False) -> tuple[str, str]:
    """The last name is empty if there is no more than an initial or a number to leave off."""
    if pair := last_and_first(name):
        return pair[1], pair[0]
    words = name.split()
    if not _WORDS.fullmatch(name) or is_partial(name) or words[0].endswith("."):
        return name, ""
    if has_capital_last_name(name):
        capitals = _in_capitals(words)
        return " ".join(word for word in words if word not in capitals), " ".join(capitals)
    if last_first:
        cut = -2 if len(words) > 2 and _are_one(*words[-2:]) else -1
        return " ".join(words[cut:]), " ".join(words[:cut])
    if fold(words[0]) in PARTICLES and len(words) > 2:
        return words[-1], " ".join(words[:-1])
    cut = 2 if _are_one(*words[:2]) else 1
    return " ".join(words[:cut]), " ".join(words[cut:])


def last_and_first(text: str) -> tuple[str, str] | None:
    """The two parts of "Rossi, Ada"."""
    last, _, first = (part.strip() for part in text.partition(","))
    is_pair = "," not in first and last[:1].isalpha() and first[:1].isalpha()
    return (last, first) if is_pair and first.rstrip(".") not in ("Jr", "Sr") else None


def has_capital_last_name(name: str) -> bool:
    """Registers write the last name in capitals, on either side."""
    words = name.split()
    capitals = _in_capitals(words)
    return 0 < len(capitals) < len(words) and len("".join(capitals)) > 2


def _in_capitals(words: list[str]) -> list[str]:
    return [word for word in words if word.isupper() and len(word) > 1]


def is_partial(name: str) -> bool:
    """True for "Sofia", "Sofia M." and "Sofia 2", which many kids could be."""
    first, _, last = unnumbered(name).rpartition(" ")
    return not first or last.endswith(".") or len(last) == 1


def _are_one(first: str, second: str) -> bool:
    return fold(second) in _DOUBLE_NAMES.get(fold(first), ())
