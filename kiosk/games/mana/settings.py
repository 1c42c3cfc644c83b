"""The choices that a host makes before a game."""

import json
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.mana.piles import Order
from kiosk.refusals import Malformed

Way = Literal["race", "dragon", "author"]  # to win
MOST_STEPS = 12


class ManaSettings(Struct, frozen=True, kw_only=True):
    piles: Order = "ascending"
    tie: Literal["shared", "first", "stars"] = "shared"
    dragon: int = 0  # its steps from the cake, or 0 for none
    kid_cards: Literal["app", "real"] = "app"
    table_cards: Literal["app", "real"] = "app"
    auto_call: bool = True
    mages: bool = True
    starting_cones: int = 0
    top_up: bool = True
    practice: bool = False

    @property
    def way(self) -> Way:
        if self.dragon:
            return "dragon"
        return "race" if self.tie == "stars" else "author"

    @property
    def shows_stars(self) -> bool:
        return self.way != "author"


CHOICES: Mapping[str, tuple[object, ...]] = {
    "piles": ("ascending", "consecutive"),
    "tie": ("shared", "first", "stars"),
    "dragon": tuple(range(MOST_STEPS + 1)),
    "kid_cards": ("app", "real"),
    "table_cards": ("app", "real"),
    "auto_call": (True, False),
    "mages": (True, False),
    "starting_cones": (0, 1, 2, 3, 4),
    "top_up": (True, False),
    "practice": (False, True),
}


def read_settings(sent: Mapping[str, object], onto: ManaSettings | None = None) -> ManaSettings:
    """Those that are not sent stay as in `onto`, else at their defaults."""
    for name, value in sent.items():
        if name not in CHOICES:
            raise Malformed(
                "unknown_setting",
                "There is no setting called %(name)s. The settings are: %(choices)s.",
                name=ascii(name[:40]),
                choices=", ".join(CHOICES),
            )
        choices = CHOICES[name]
        # The type matters too, since 1 == True.
        if type(value) is not type(choices[0]) or value not in choices:
            raise Malformed(
                "bad_setting",
                "The setting %(name)s must be one of: %(choices)s.",
                name=name,
                choices=", ".join(map(json.dumps, choices)),
            )
    return replace(onto or ManaSettings(), **sent)
