"""How a typed name's matches are shown to a parent, who may be a stranger."""

from collections.abc import Sequence

from kiosk.names import fold, unnumbered
from kiosk.names.namesakes import short_names


def discreet_names(names: Sequence[str], typed: str) -> list[str]:
    """What was typed, as the list spells it, and only as much more as tells namesakes apart."""
    entries = [_split(unnumbered(name), typed) for name in names]
    short = short_names(entries, taken=())
    return [
        brief + name.removeprefix(unnumbered(name)) if short.count(brief) > 1 else brief
        for name, brief in zip(names, short, strict=True)
    ]


def _split(name: str, typed: str) -> tuple[str, str]:
    last, _, given = name.rpartition(", ")
    words, wanted = given.split(), _letters(typed)
    for count in range(1, len(words) + 1):
        if _letters("".join(words[:count])) == wanted:
            return " ".join(words[:count]), last or " ".join(words[count:])
    return name, ""  # all of it was typed


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
