"""What the host asks to print: for which party, for how many kids, and for whom alone."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.sizes import AUTHORS_FEWEST_KIDS, FEWEST_IN_GAME
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import MOST_KIDS
from kiosk.games.people import Face, KidId
from kiosk.main_game.birthday import answers, birthday_rules, is_birthday, players
from kiosk.main_game.waiting import PROPOSED, next_rules
from kiosk.paper.lettering import fitted
from kiosk.paper.plan import Plan, Table, plan_for
from kiosk.party.areas import latest_games, todays_games
from kiosk.party.game import Game
from kiosk.party.rows import Guest
from kiosk.web.render.parts import Part, part
from kiosk.web.render.table_names import TableNames, table_names
from kiosk.web.visit import Visit

KIDS_WITHOUT_A_LIST = 20

T = TypeVar("T")


class Order:
    def __init__(self, visit: Visit, typed_kids: int | None = None, only: str = "") -> None:
        self.visit = visit
        self.party = visit.party_if_any
        self.party_name = self.party.row.name if self.party else ""
        self.guest_list = self.party.kids if self.party else []
        self.typed_kids = typed_kids
        self.only = only  # a mana, or a kid's id

    @cached_property
    def kids(self) -> list[Guest]:
        """Who gets a sheet with their name."""
        if self.only:
            return [self.visit.party.guest(self.only)]
        return sorted(self.guest_list, key=lambda kid: kid.name.casefold())

    @property
    def unnamed(self) -> int:
        """How many more kids are planned for than the guest list names."""
        if self.only or (self.guest_list and not self.typed_kids):
            return 0
        return max(0, self.plan.kids - len(self.guest_list))

    @cached_property
    def games(self) -> dict[Game, TableNames]:
        """The newest game of each main area, less the areas that today's games do without."""
        if (party := self.party) is None:
            return {}
        games = latest_games(party)
        last_day = max((party.games[game.id].day for game in games), default=None)
        todays = (game for game in games if party.games[game.id].day == last_day)
        return {game: table_names(party, game.id) for game in todays}

    @cached_property
    def is_birthday(self) -> bool:
        return self.party is not None and is_birthday(self.party)

    @cached_property
    def rules(self) -> ManaSettings:
        if (party := self.party) is None:
            return PROPOSED
        if self.is_birthday and not self.games:
            return birthday_rules(answers(party), players(party), PROPOSED)
        return next_rules(party)

    @property
    def has_real_cards(self) -> bool:
        return "real" in (self.rules.kid_cards, self.rules.table_cards)

    @property
    def is_on_one_screen(self) -> bool:
        is_alone = self.party is not None and self.is_birthday and answers(self.party).is_alone
        return is_alone or self.visit.kiosk.one_device

    @property
    def is_planned(self) -> bool:
        """The host has said what they have, and so wants no more than that needs."""
        return self.party is not None and self.party.row.plan.in_use

    @cached_property
    def plan(self) -> Plan:
        """For the games that are set up, unless the host counts for a number that they do not
        suit. A small trial game shrinks nothing."""
        listed = max(len(self.guest_list) or KIDS_WITHOUT_A_LIST, FEWEST_IN_GAME)
        kids, tables = self.typed_kids or listed, self.tables_set_up
        usual = plan_for(kids, [names.area for names in self.games.values() if names.area])
        if kids == listed and (self.is_planned or len(self.games) > 1):
            suits = bool(tables)
        elif kids == listed:
            suits = len(tables) >= len(usual.tables)
        else:
            suits = AUTHORS_FEWEST_KIDS * len(tables) <= kids <= MOST_KIDS * len(tables)
        plan = Plan(kids, len(self.games), tables) if suits else usual
        return plan._replace(mages=self.rules.mages)

    @cached_property
    def tables_set_up(self) -> tuple[Table, ...]:
        faces = self.party.faces if self.party else {}

        def by_name(kids: Sequence[KidId]) -> tuple[Face, ...]:
            return tuple(sorted((faces[kid] for kid in kids), key=lambda kid: kid.name.casefold()))

        return tuple(
            Table(faction, names, by_name(table.seated), table.settings)
            for game, names in self.games.items()
            if game in todays_games(self.visit.party)
            for faction, table in game.state_as(ManaState).tables.items()
        )

    def page(self, template: str, **values: Any) -> Part:
        """One side of a sheet of paper."""
        return part(
            f"paper/sheets/{template}.html", fitted=fitted, party_name=self.party_name, **values
        )


def in_pages(things: Sequence[T], per_page: int) -> Iterator[Sequence[T]]:
    return (things[start : start + per_page] for start in range(0, len(things), per_page))
