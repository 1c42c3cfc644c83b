"""The names that kids go by: the first name, and only as much more as tells namesakes apart."""

import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile

from kiosk.names import LONGEST_NAME, fold, unnumbered
from kiosk.names.whole_names import first_and_last

Letters = tuple[str, ...]


def first_names(whole_names: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
    """Olivia Featherstone goes by "Olivia", or by "Olivia F." beside another Olivia."""
    return short_names([*map(first_and_last, whole_names)], taken)


def short_names(names: Sequence[tuple[str, str]], taken: Sequence[str]) -> list[str]:
    """One for each first and last name, beside those already `taken`. Equal names stay equal."""
    keys = [fold(first) for first, _ in names]
    last_names: dict[str, set[str]] = {key: set() for key in keys}
    for key, (_, last) in zip(keys, names, strict=True):
        last_names[key].add(last)
    for name in taken:
        # All that is left of an earlier kid's last name is what their shown name has of it.
        words = unnumbered(name).split()
        for cut in range(1, len(words) + 1):
            last_names.get(fold(" ".join(words[:cut])), set()).add(" ".join(words[cut:]))
    shared = {key: lasts for key, lasts in last_names.items() if len(lasts) > 1}
    letters = {last: _letters(last) for lasts in shared.values() for last in lasts}
    in_order = {key: sorted({letters[last] for last in lasts}) for key, lasts in shared.items()}
    return [
        _short_name(first, last, letters[last], in_order[key]) if key in shared else first
        for key, (first, last) in zip(keys, names, strict=True)
    ]


def _short_name(first: str, last: str, own: Letters, last_names: list[Letters]) -> str:
    if not own or len(last_names) == 1:
        return first
    # In sorted order, the most alike are the neighbours.
    at = bisect_left(last_names, own)
    neighbours = last_names[max(at - 1, 0) : at] + last_names[at + 1 : at + 2]
    needed = 1 + max(_shared_length(own, other) for other in neighbours)
    start = _start(last, needed)[: LONGEST_NAME // 2].rstrip(". ")
    return f"{first[: LONGEST_NAME - len(start) - 2].rstrip()} {start}."


def _letters(last_name: str) -> Letters:
    return tuple(fold(sign) for sign in last_name if sign.isalnum())


def _shared_length(one: Letters, other: Letters) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _start(last_name: str, letters: int) -> str:
    """The first so many letters, with the marks that belong to the last of them."""
    for at, sign in enumerate(last_name):
        if letters <= 0 and not unicodedata.category(sign).startswith("M"):
            return last_name[:at]
        letters -= sign.isalnum()
    return last_name
