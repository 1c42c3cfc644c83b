"""Who leads, who wins, and why."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from kiosk.games.mana.cards import MANAS, Faction
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.table import Table

Tables = Mapping[Faction, Table]
Why = Literal[
    "passed",  # the winners are all who passed their finger check
    "first",  # several passed, and the winner did so first
    "stars",  # several passed, and the winners have the most stars of those
    "cones",  # nobody passed, and the winners have the most cones per kid
    "cones_and_stars",  # the same, and stars parted equals
    "room",  # every faction passed before the dragon came
    "dragon",  # it reached the cake, so nobody wins
    "stopped",  # nobody wins: the game ended before a deal, or with the dragon on its way
]


class Verdict(Struct, frozen=True):
    winners: tuple[Faction, ...]
    why: Why


class Score(Struct, frozen=True):
    cones: int
    kids: int
    stars: int

    @property
    def is_full(self) -> bool:
        return self.cones == self.kids * len(MANAS)


def among_passed(tables: Tables, passed: Mapping[Faction, int], settings: ManaSettings) -> Verdict:
    """`passed` says when each faction passed its finger check."""
    if len(passed) > 1 and settings.tie == "first":
        return Verdict((min(passed, key=passed.__getitem__),), "first")
    if settings.tie == "stars":
        starriest = _best({faction: tables[faction].play.stars for faction in passed})
        if len(starriest) < len(passed):
            return Verdict(starriest, "stars")
    return Verdict(tuple(passed), "passed")


def score(table: Table, *, with_this_round: bool) -> Score:
    play, kids = table.play if with_this_round else table.play.without_winnings(), table.counted
    return Score(sum([len(play.cones_of(kid)) for kid in kids]), len(kids), play.stars)


def by_standing(scores: Mapping[Faction, Score], settings: ManaSettings) -> Verdict:
    """The most cones per kid, and in a race the most stars among equals."""
    leaders = most_cones(scores)
    if settings.tie == "stars":
        starriest = _best({faction: scores[faction].stars for faction in leaders})
        if starriest != leaders:
            return Verdict(starriest, "cones_and_stars")
    return Verdict(leaders, "cones" if leaders else "stopped")


def most_cones(scores: Mapping[Faction, Score]) -> tuple[Faction, ...]:
    # Division is correctly rounded, so equal ratios give equal floats.
    return _best({name: each.cones / each.kids for name, each in scores.items() if each.kids})


def _best(scores: Mapping[Faction, float]) -> tuple[Faction, ...]:
    most = max(scores.values(), default=None)
    return tuple(faction for faction, score in scores.items() if score == most)
