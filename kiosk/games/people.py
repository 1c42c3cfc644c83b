"""What the rules may know about the people at a party."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

KidId = str
Presence = Literal["expected", "here", "break", "gone"]


class Viewer(Struct, frozen=True):
    """Who looks at a game, or sends a command to it.

    `seat` is a table's faction, a mage's mana, or the kid whom a kid's or follower's key is for.
    """

    role: Literal["host", "table", "mage", "board", "kid", "follower"]
    seat: str | None = None


HOST = Viewer("host")
BOARD = Viewer("board")


def look_of(character: str, honoured: bool) -> str:
    """What to draw for a kid. A guest of honour's character wears a party hat."""
    return f"{character}+hat" if honoured else character


class Face(Struct, frozen=True, omit_defaults=True):
    """How a kid is shown. Only views hold one, so a kid can be renamed or forgotten."""

    id: KidId
    name: str
    character: str
    honoured: bool = False

    @property
    def look(self) -> str:
        return look_of(self.character, self.honoured)


Faces = Mapping[KidId, Face]


class Candidate(Struct, frozen=True):
    """Someone whom a new game may seat."""

    id: KidId
    character: str
    presence: Presence = "here"
    busy: bool = False  # holds a seat in a running game that is not at a side table
    together: frozenset[KidId] = frozenset()
    apart: frozenset[KidId] = frozenset()
