"""The host's steps: which are done, and which comes next."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from kiosk.main_game.birthday import answers, is_birthday
from kiosk.party.areas import main_rows
from kiosk.party.party import Party
from kiosk.web.kiosk import MenuItem


class Step(NamedTuple):
    page: str
    icon: str
    label: str
    state: Literal["done", "next", "later"]


def next_step(party: Party | None) -> str:
    if party is None or not party.kids:
        return "guests"
    games = main_rows(party)
    running = [game for game in games if not game.over]
    if any(game.begun_at or game.round_ends for game in running):
        return "play"
    if running and is_birthday(party) and party.row.has_one_grown_up:
        return "birthday"
    if running:
        # A rematch finds its devices where the last game left them.
        is_set_up = any(game.begun_at and game.area_id == running[0].area_id for game in games)
        return "play" if is_set_up else "devices"
    if games and games[-1].begun_at and games[-1].day == party.row.day:
        return "results"
    return "birthday" if is_birthday(party) else "game"


def path_of_steps(party: Party | None, menu: Sequence[MenuItem]) -> list[MenuItem]:
    """A birthday's own page stands for the factions and rules, and one grown-up has no devices."""
    pages = [item.page for item in menu if item.is_step]
    if party and is_birthday(party):
        pages[pages.index("game")] = "birthday"
        if answers(party).is_alone:
            pages.remove("devices")
    return [item for item in menu if item.page in pages]


def steps(party: Party | None, path: Sequence[MenuItem]) -> tuple[Step, ...]:
    reached = [item.page for item in path].index(next_step(party))
    return tuple(
        Step(
            item.page,
            item.icon,
            item.label(),
            "done" if place < reached else "next" if place == reached else "later",
        )
        for place, item in enumerate(path)
    )
