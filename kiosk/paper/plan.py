"""How much of everything a party needs."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kiosk.games.mana.cards import FACTIONS, MANAS
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.sizes import FEWEST_IN_GAME, even_sizes, games_needed, usual_factions
from kiosk.games.people import Face
from kiosk.names import MOST_GUESTS
from kiosk.paper.shapes import CONE_PLACES
from kiosk.refusals import Malformed
from kiosk.web.render.language import gettext
from kiosk.web.render.table_names import TableNames

KIDS_PER_EXTRA_CONE = 10  # some cones get sat on
KIDS_PER_CRAFTER = 13  # whose cones one grown-up makes in about an hour
KIDS_PER_TAPE = 30


class Table(NamedTuple):
    faction: str
    names: TableNames  # of its game
    kids: tuple[Face, ...] = ()  # once they are drawn
    rules: ManaSettings | None = None  # likewise


class Plan(NamedTuple):
    kids: int
    games: int
    tables: tuple[Table, ...]
    mages: bool = True

    @property
    def cones_per_mana(self) -> int:
        """No kid ever holds two of a mana, as a spare goes to a kid who lacks it."""
        return self.kids + ceil(self.kids / KIDS_PER_EXTRA_CONE)

    @property
    def cone_copies(self) -> int:
        return ceil(self.cones_per_mana / len(CONE_PLACES))

    @property
    def hats(self) -> int:
        return len(MANAS) * self.games * self.mages

    @property
    def stones(self) -> int:
        return len(MANAS) * len(self.tables)

    @property
    def decks(self) -> int:
        """Two factions share one."""
        return len(self.tables) // 2

    @property
    def crafters(self) -> int:
        return ceil(self.kids / KIDS_PER_CRAFTER)

    @property
    def tapes(self) -> int:
        return ceil(self.kids / KIDS_PER_TAPE)


def plan_for(kids: int, areas: Sequence[str] = ()) -> Plan:
    """With the games and factions that the host will be offered for that many."""
    sizes = even_sizes(kids, games_needed(kids))
    numbered = (game_name(number, len(sizes)) for number in range(len(areas) + 1, len(sizes) + 1))
    tables = tuple(
        Table(faction, TableNames(area))
        for area, size in zip([*areas, *numbered], sizes, strict=False)
        for faction in FACTIONS[usual_factions(size)]
    )
    return Plan(kids, len(sizes), tables)


def game_name(number: int, games: int) -> str:
    return gettext("Game %(number)s", number=number) if games > 1 else ""


def read_kids(typed: str) -> int:
    is_number = typed.isdecimal() and len(typed) <= len(str(MOST_GUESTS))
    if is_number and FEWEST_IN_GAME <= int(typed) <= MOST_GUESTS:
        return int(typed)
    raise Malformed(
        "bad_number_of_kids",
        "The number of kids must be a whole number from %(fewest)s to %(most)s.",
        fewest=FEWEST_IN_GAME,
        most=MOST_GUESTS,
    )
