"""Finds the name that another is probably a respelling of."""

from collections import defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import Generic, TypeVar

from kiosk.names import fold

T = TypeVar("T")

# Sofia and Sophia are 0.73 alike, Bne and Ben 0.67, and Manzi and Monti 0.6.
_ALIKE = 0.66
_MOST_COMPARED = 12


class NearNames(Generic[T]):
    """Only names with a word, a start or an end in common are compared, so long lists are quick."""

    def __init__(self, named: Mapping[str, T]) -> None:
        self._sharing: dict[str, list[tuple[list[str], T]]] = defaultdict(list)
        for name, value in named.items():
            words = _words(name)
            for key in _keys(words):
                self._sharing[key].append((words, value))

    def find(self, name: str) -> T | None:
        words = _words(name)
        rarest_first = sorted((self._sharing.get(key, []) for key in _keys(words)), key=len)
        others = [each for sharing in rarest_first for each in sharing[:_MOST_COMPARED]]
        scored = [(likeness(words, other), value) for other, value in others[:_MOST_COMPARED]]
        best = max(scored, key=lambda each: each[0], default=None)
        return best[1] if best and best[0] >= _ALIKE else None


def are_near(one: str, other: str) -> bool:
    return likeness(_words(one), _words(other)) >= _ALIKE


def likeness(one: list[str], other: list[str]) -> float:
    """Of the words that differ. Another order or a middle name makes no difference."""
    ours = " ".join(word for word in one if word not in other)
    theirs = " ".join(word for word in other if word not in one)
    if not (ours and theirs):
        return float(min(len(one), len(other)) > 1 or len(one) == len(other))
    if len(one) > 1 and ours[:3] == theirs[:3] and one[-1] == other[-1]:  # Kate, Katherine
        return _ALIKE
    matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
    return matcher.ratio() if matcher.quick_ratio() >= _ALIKE else 0


def _words(name: str) -> list[str]:
    return fold(name).replace("-", " ").replace(",", " ").split()[:6]


def _keys(words: list[str]) -> list[str]:
    if len(words) == 1:
        return [f"{words[0][:1]}…{len(words[0]) // 3}", f"{words[0][:2]}…", f"…{words[0][-2:]}"]
    return words
