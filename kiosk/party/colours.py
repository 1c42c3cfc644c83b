"""A party's five colours, which match the paper that the host bought."""

import re
from collections.abc import Mapping
from itertools import combinations
from typing import Literal, NamedTuple

from coloraide import Color

from kiosk.games.mana.cards import MANAS
from kiosk.refusals import Malformed

Colours = Mapping[str, str]
"""Each mana's colour, as "#RRGGBB"."""

Sight = Literal["typical", "protan", "deutan", "tritan"]
"""Full colour vision, or blindness to red, to green or to blue."""

_SIGHTS: tuple[Sight, ...] = ("typical", "protan", "deutan", "tritan")


def _in_order(*colours: str) -> Colours:
    return dict(zip(MANAS, colours, strict=True))


PRESETS: dict[str, Colours] = {
    "classic": _in_order("#E23B2A", "#FFC91F", "#3DB35E", "#35A9EE", "#7B4BC9"),
    "safe": _in_order("#D7301F", "#F0E442", "#2DB88A", "#1F4FBF", "#1A1A1A"),
    "safe-white": _in_order("#D7301F", "#F0E442", "#FFFFFF", "#0072B2", "#1A1A1A"),
}

INK = "#33203F"
_WHITE = "#FFFFFF"
_BLACK = "#000000"
_SHEET = "#FFFDF7"
_TEXT_CONTRAST = 4.5  # WCAG AA
_PALE_SHARE = 0.3  # so little that ink can be read even on a pale black
_CLEAR_DISTANCE = 15  # CIEDE2000; both safe sets are above it


class LookAlike(NamedTuple):
    """Two manas that are hard to tell apart with this sight, and their CIEDE2000 distance."""

    first: str
    second: str
    sight: Sight
    distance: float


def read_colours(sent: object) -> Colours:
    """Reads a preset's name, or five hex colours: by mana, or as a list in the manas' order."""
    if isinstance(sent, str) and sent in PRESETS:
        return PRESETS[sent]
    if isinstance(sent, Mapping) and set(sent) == set(MANAS):
        sent = [sent[mana] for mana in MANAS]
    if isinstance(sent, list | tuple) and len(sent) == len(MANAS):
        return _in_order(*map(_read_colour, sent))
    raise Malformed(
        "unknown_colours",
        "Choose a set of colours (%(choices)s), or give one colour for each of %(manas)s.",
        choices=", ".join(PRESETS),
        manas=", ".join(MANAS),
    )


def _read_colour(sent: object) -> str:
    if isinstance(sent, str) and re.fullmatch(r"#[0-9A-Fa-f]{6}", sent):
        return sent.upper()
    raise Malformed(
        "unknown_colour",
        "“%(colour)s” is not a colour. Write one like #E23B2A, or choose a set (%(choices)s).",
        colour=str(sent)[:40],
        choices=", ".join(PRESETS),
    )


def distance(one: str, other: str, sight: Sight) -> float:
    """How far apart two colours look with this sight, by CIEDE2000."""
    seen = [Color(one), Color(other)]
    if sight != "typical":
        seen = [colour.filter(sight).clip("srgb") for colour in seen]
    return seen[0].delta_e(seen[1], method="2000")


def look_alikes(colours: Colours) -> list[LookAlike]:
    """The pairs that are hard to tell apart, closest first.

    A pair that is hard for everyone is listed under typical sight, and any other under the sight
    for which it is hardest.
    """
    found = []
    for first, second in combinations(MANAS, 2):
        apart = {sight: distance(colours[first], colours[second], sight) for sight in _SIGHTS}
        for_all = apart["typical"] < _CLEAR_DISTANCE
        sight: Sight = "typical" if for_all else min(apart, key=apart.__getitem__)
        if apart[sight] < _CLEAR_DISTANCE:
            found.append(LookAlike(first, second, sight, apart[sight]))
    return sorted(found, key=lambda pair: pair.distance)


def stylesheet(colours: Colours) -> str:
    """The variables that styles and art read, four for each mana.

    `--fire` is the paper, `--on-fire` is for text on it, `--mark-fire` is for symbols and headings
    on it, and `--pale-fire` is a ground for ink.
    """
    variables = (
        f"--{mana}:{colour};--on-{mana}:{_text_on(colour)};"
        f"--mark-{mana}:{_mark_on(colour)};--pale-{mana}:{_pale(colour)}"
        for mana, colour in colours.items()
    )
    return ":root{" + ";".join(variables) + "}"


def _mark_on(colour: str) -> str:
    return max(INK, _WHITE, key=lambda mark: Color(mark).contrast(colour))


def _text_on(colour: str) -> str:
    # On a middling colour neither ink nor white is enough for small text, but then black is.
    mark = _mark_on(colour)
    return mark if Color(mark).contrast(colour) >= _TEXT_CONTRAST else _BLACK


def _pale(colour: str) -> str:
    mixed = Color(_SHEET).mix(colour, _PALE_SHARE, space="srgb")
    return mixed.to_string(hex=True, upper=True)
