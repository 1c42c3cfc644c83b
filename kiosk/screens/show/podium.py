"""The podium: a drum for each team, with no places and no scores."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Literal, TypeVar

from msgspec import Struct

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.awards import awards
from kiosk.games.mana.story.titles import Title, titles
from kiosk.games.people import Face
from kiosk.screens.show import wording
from kiosk.web.render.language import gettext
from kiosk.web.render.parts import Part, part
from kiosk.web.visit import Visit

Rosette = Literal["gift", "snug", "comeback", "five", "stars"]
ROSETTES: Mapping[Title, Rosette] = {
    "finished": "five",
    "most_stars": "stars",
    "most_gifts": "gift",
    "gifts": "gift",
    "comeback": "comeback",
    "flying_start": "comeback",
    "first_to_five": "five",
    "tallest_pile": "snug",
    "piles": "snug",
    "stars": "stars",
    "cones": "five",
}
KIDS_IN_A_ROW = 5
MOST_ROWS = 3

T = TypeVar("T")


class Medal(Struct, frozen=True):
    face: Face
    title: str


class Drum(Struct, frozen=True, kw_only=True):
    faction: Faction  # for its colour and suit
    name: str
    title: str
    won: bool
    looks: tuple[str, ...]  # of its kids
    rosette: Rosette | None = None
    medals: tuple[Medal, ...] = ()  # shown in turn, below the drum

    @property
    def rows(self) -> list[Sequence[str]]:
        """From the top down, and the longest at the bottom."""
        return in_rows(self.looks, min(MOST_ROWS, ceil(len(self.looks) / KIDS_IN_A_ROW)))


def podium(drums: Sequence[Drum], dragon: Literal["asleep", "eating"] | None = None) -> Part:
    """A dragon and its cake stand in the drums' midst."""
    return part("show/podium.html", drums=tuple(drums), dragon=dragon)


def podium_of(visit: Visit, game: ManaState, *, with_medals: bool) -> Part:
    dragon: Literal["asleep", "eating"] | None = None
    if game.settings.dragon and not game.settings.practice:
        dragon = "asleep" if game.winners else "eating"
    # Against the dragon all win together, so each faction keeps a title of its own.
    winners = () if dragon or game.settings.practice else game.winners
    titled = titles(game, [faction for faction in game.tables if faction not in winners])
    players = game.players
    drums = [
        Drum(
            faction=faction,
            name=visit.names.faction(faction),
            title=wording.title(titled[faction]) if faction in titled else gettext("Winners!"),
            won=faction in winners,
            looks=tuple(visit.party.faces[kid].look for kid in players if players[kid] == faction),
            rosette=ROSETTES.get(titled[faction]) if faction in titled else None,
            medals=_from(place, medals(visit, game, faction)) if with_medals else (),
        )
        for place, faction in enumerate(game.tables)
    ]
    return podium(drums, dragon)


def medals(visit: Visit, game: ManaState, faction: Faction) -> tuple[Medal, ...]:
    players = game.players
    return tuple(
        Medal(visit.party.faces[kid], wording.award_title(award))
        for kid, award in awards(game).items()
        if players[kid] == faction
    )


def _from(place: int, team: tuple[Medal, ...]) -> tuple[Medal, ...]:
    """Each drum starts with another medal, so that neighbours seldom show the same."""
    first = place % (len(team) or 1)
    return team[first:] + team[:first]


def in_rows(things: Sequence[T], rows: int) -> list[Sequence[T]]:
    """As even as can be, so that no kid stands alone in one."""
    cuts = [len(things) * row // rows for row in range(rows)]
    return [things[start:end] for start, end in zip(cuts, [*cuts[1:], len(things)], strict=False)]
