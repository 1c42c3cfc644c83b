"""A whole game: its tables, and who has won."""

from collections.abc import Mapping
from math import ceil

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.events import GameEnded
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.table import Table
from kiosk.games.mana.winning import Score, Verdict, among_passed, by_standing, score
from kiosk.games.people import KidId
from kiosk.games.rules import State
from kiosk.refusals import Missing

KIDS_PER_STAR = 3  # of those that hold the dragon back


class ManaState(State, frozen=True, kw_only=True):
    settings: ManaSettings
    tables: Mapping[Faction, Table]
    planned: ManaSettings | None = None  # for the game that follows this practice
    round: int = 0
    last_round: int | None = None
    ending: GameEnded | None = None  # early, by the host
    flown: frozenset[int] = frozenset()  # the earlier rounds that ended with a dragon's step
    holds: int = 0  # the steps that the host has added
    readied: Mapping[Faction, int] = {}  # each table's `moved_at`, when it said that it was ready
    held: bool = False  # the host keeps the next deal back
    era: int = 0  # counts the events that concern every table

    @property
    def ended(self) -> bool:
        return self.ending is not None

    @property
    def clock(self) -> int:
        return sum(table.clock for table in self.tables.values())

    @property
    def stamp(self) -> str:
        """For the host's own commands, which a tap at a table must not outdate."""
        return f"{self.id}.host.{self.era}"

    @property
    def deal_stamp(self) -> str:
        return f"{self.id}.deal.{self.clock}"

    @property
    def is_all_closed(self) -> bool:
        return all(table.play.closed for table in self.tables.values())

    @property
    def is_between_rounds(self) -> bool:
        for table in self.tables.values():  # noqa: SIM110 (twice as fast, on every tap)
            if not table.is_done:
                return False
        return True

    @property
    def is_over(self) -> bool:
        if self.ended:
            return True
        if not self.is_between_rounds:
            return False
        if self.round == self.last_round:
            return True
        if self.settings.dragon:
            return self.room_has_won or self.dragon_has_arrived
        return bool(self.passed)

    @property
    def may_deal(self) -> bool:
        return self.is_between_rounds and not self.is_over and not self.has_practised

    @property
    def has_practised(self) -> bool:
        """A practice has one round. The real game is another game."""
        return self.settings.practice and (self.ended or (self.round > 0 and self.is_all_closed))

    @property
    def may_undo_deal(self) -> bool:
        steps = (step for table in self.tables.values() for step in table.steps)
        untouched = all(step.deed.is_departure for step in steps)
        return self.round > 0 and untouched and not self.ended

    @property
    def is_last_round(self) -> bool:
        """As announced: the round in play, or between rounds the one to come."""
        if self.last_round == self.round + 1:
            return self.is_between_rounds
        return self.last_round is not None

    @property
    def passed(self) -> dict[Faction, int]:
        """The factions that passed their finger check, and when."""
        return {
            faction: when
            for faction, table in self.tables.items()
            if (when := table.passed_at) is not None
        }

    @property
    def round_counts(self) -> bool:
        """Whether this round's cones and stars are in the standing. A passed check always is."""
        if self.ending:
            return not self.ending.drops_round or bool(self.passed)
        return self.is_all_closed

    @property
    def rounds_counted(self) -> int:
        return self.round if self.round_counts else self.round - 1

    @property
    def room_has_won(self) -> bool:
        passed = self.passed
        with_kids = (faction for faction, table in self.tables.items() if table.counted)
        return bool(passed) and all(faction in passed for faction in with_kids)

    @property
    def stars_needed(self) -> int:
        """In this round, to hold the dragon back."""
        return ceil(sum(len(table.play.dealt) for table in self.tables.values()) / KIDS_PER_STAR)

    @property
    def stars_earned(self) -> int:
        """In this round, by the whole room."""
        return sum(table.play.stars - table.play.stars_before for table in self.tables.values())

    @property
    def dragon_has_stepped(self) -> bool:
        """At the end of this round. It is worked out, so that an undo takes the step back."""
        if not self.settings.dragon or not self.is_between_rounds:
            return False
        return self.stars_earned < self.stars_needed and not self.room_has_won

    @property
    def dragon_steps(self) -> int:
        """How far the dragon still is from the cake."""
        return self.settings.dragon + self.holds - len(self.flown) - self.dragon_has_stepped

    @property
    def dragon_has_arrived(self) -> bool:
        return self.dragon_has_stepped and self.dragon_steps <= 0

    @property
    def may_hold_dragon(self) -> bool:
        return self.dragon_has_arrived and not self.ended

    @property
    def scores(self) -> dict[Faction, Score]:
        """By the rounds that count."""
        counts = self.round_counts
        return {name: score(table, with_this_round=counts) for name, table in self.tables.items()}

    @property
    def standing(self) -> Verdict:
        return by_standing(self.scores, self.settings)

    @property
    def verdict(self) -> Verdict | None:
        """None while the game goes on."""
        if not self.is_over:
            return None
        if self.round == 0:
            return Verdict((), "stopped")
        if self.settings.dragon:
            if self.room_has_won:
                return Verdict(tuple(self.tables), "room")
            return Verdict((), "dragon" if self.dragon_has_arrived else "stopped")
        if passed := self.passed:
            return among_passed(self.tables, passed, self.settings)
        return self.standing

    @property
    def winners(self) -> tuple[Faction, ...]:
        verdict = self.verdict
        return verdict.winners if verdict else ()

    @property
    def players(self) -> dict[KidId, Faction]:
        """Who played, and for whom. Every crown, certificate and result comes from here."""
        players: dict[KidId, Faction] = {}
        for faction, table in self.tables.items():
            players |= dict.fromkeys(table.players, faction)
        for faction, table in self.tables.items():  # moved, and not yet dealt in at the new table
            moved = sorted(table.play.played.difference(table.presence, players))
            players |= dict.fromkeys(moved, faction)
        return players

    @property
    def winning_kids(self) -> list[KidId]:
        """Nobody wins a practice."""
        winners = () if self.settings.practice else self.winners
        return [kid for kid, faction in self.players.items() if faction in winners]

    def table_of(self, kid: KidId | None) -> Table | None:
        for table in self.tables.values():
            if kid in table.presence:
                return table
        return None

    def require_table_of(self, kid: KidId) -> Table:
        table = self.table_of(kid)
        if table is None:
            raise Missing("no_such_kid", "That kid is not in this game.")
        return table
