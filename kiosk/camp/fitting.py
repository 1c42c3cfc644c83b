"""Fits games to the adults, tablets, rooms and minutes that the host has."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from kiosk.camp.fixtures import game_shapes
from kiosk.games.mana.cards import FACTIONS, MANAS
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.sizes import AUTHORS_FEWEST_KIDS, even_sizes
from kiosk.games.mana.table import FEWEST_KIDS, MOST_KIDS
from kiosk.main_game.pace import expected_minutes
from kiosk.party.rows import Plan

Layout = tuple[tuple[int, ...], ...]  # for each game, the kids at each of its tables

TABLES_PER_ADULT_AT_THE_LAPTOP = 2


class Means(NamedTuple):
    adults: int = 0
    tablets: int = 0
    minutes: int = 0


class Fit(NamedTuple):
    layout: Layout
    rules: ManaSettings  # with the mages and starting cones that fit
    on_laptop: bool  # its one game is played there, for want of tablets or adults
    needs: Means
    lacks: Means

    @property
    def tables(self) -> int:
        return sum(map(len, self.layout))

    @property
    def mages(self) -> int:
        return len(MANAS) * len(self.layout) * self.rules.mages

    @property
    def is_staffed(self) -> bool:
        return not (self.lacks.adults or self.lacks.tablets)

    @property
    def works(self) -> bool:
        return not any(self.lacks)


def fit_crowd(kids: int, plan: Plan, rules: ManaSettings) -> Fit:
    """As few tables as will do. Spare adults get more, if that saves shortening the game."""
    fewest = 2 * ceil(kids / MOST_KIDS / 2)
    most = min(kids // AUTHORS_FEWEST_KIDS, plan.adults or 0)
    if plan.rooms:  # games can share a room, but it gets loud
        most = min(most, plan.rooms * max(FACTIONS))
    fits = [
        fit(_even_layout(kids, tables), plan, rules)
        for tables in range(fewest, max(fewest, most) + 1, 2)
    ]
    working = (each for each in fits if each.works)
    return min(working, key=lambda each: each.rules.starting_cones, default=fits[0])


def fit(layout: Layout, plan: Plan, rules: ManaSettings) -> Fit:
    tables, games = sum(map(len, layout)), len(layout)
    if plan.adults is not None:
        rules = replace(rules, mages=plan.adults >= tables + len(MANAS) * games)
    if plan.minutes is not None:
        for cones in range(len(MANAS)):
            rules = replace(rules, starting_cones=cones)
            if _minutes(layout, rules) <= plan.minutes:
                break
    on_laptop = games == 1 and bool(_short(plan.tablets, tables) or _short(plan.adults, tables))
    needs = Means(
        adults=tables // TABLES_PER_ADULT_AT_THE_LAPTOP if on_laptop else tables,
        tablets=0 if on_laptop else tables,
        minutes=_minutes(layout, rules),
    )
    has = (plan.adults, plan.tablets, plan.minutes)
    return Fit(layout, rules, on_laptop, needs, Means(*map(_short, has, needs)))


def equal_tables(teams: Sequence[int]) -> list[int] | None:
    """As many for each team, as two tables are two chances. None if one has too few kids."""
    each = ceil(max(teams) / MOST_KIDS)
    each += each * len(teams) % 2
    return [each] * len(teams) if min(teams) >= each * FEWEST_KIDS else None


def fewest_tables(teams: Sequence[int]) -> list[int] | None:
    """How many each team needs for its kids. None if they cannot be made an even number."""
    tables = [ceil(kids / MOST_KIDS) for kids in teams]
    if sum(tables) % 2:
        fullest = max(range(len(teams)), key=lambda team: teams[team] / (tables[team] + 1))
        tables[fullest] += 1
        if teams[fullest] < tables[fullest] * FEWEST_KIDS:
            return None
    return tables


def _even_layout(kids: int, tables: int) -> Layout:
    sizes = iter(even_sizes(kids, tables))
    return tuple(tuple(islice(sizes, shape)) for shape in game_shapes(tables))


def _minutes(layout: Layout, rules: ManaSettings) -> int:
    return max(expected_minutes(game, rules) for game in set(layout))


def _short(has: int | None, needs: int) -> int:
    return 0 if has is None else max(0, needs - has)
