"""One faction's table: its play, and the things around it that an undo leaves alone."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.mana.cards import KING, MANAS, Faction, Mana
from kiosk.games.mana.events import ConesSet
from kiosk.games.mana.piles import End, open_ends, snug_ends
from kiosk.games.mana.play import Deed, Play
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.people import KidId, Presence

FEWEST_KIDS = 2
MOST_KIDS = KING


class Step(Struct, frozen=True):
    deed: Deed
    before: Play
    correction: ConesSet | None = None


class Removal(Struct, frozen=True):
    """Of a cone from the tally. A mage need not tick, so its kid may be wearing it."""

    last_round: int  # in which it is asked back
    by_reopening: bool  # an undo reopened the round, whose end may well earn the cone again


class Table(Struct, frozen=True, kw_only=True):
    game: str
    faction: Faction
    suit: Faction  # of the table's own deck
    settings: ManaSettings
    presence: Mapping[KidId, Presence]
    play: Play
    steps: tuple[Step, ...] = ()  # of this round, for undo
    out: frozenset[KidId] = frozenset()  # stepped out in this round, even if they are back
    ticks: Mapping[tuple[KidId, Mana, int], int] = {}  # kid, mana and copy, to the tick's round
    removed: Mapping[tuple[KidId, Mana], Removal] = {}
    round_dropped: bool = False  # by an early end
    before_deal: "Table | None" = None
    clock: int = 0  # only ever grows, so a stamp never comes back
    moved_at: int = 0  # the clock when the called card came up, or the round last moved on

    @property
    def stamp(self) -> str:
        """For an undo or a correction, which any other step outdates."""
        return f"{self.game}.{self.faction}.{self.clock}"

    @property
    def move_stamp(self) -> str:
        """For the round's own moves, which outlast another kid's break or correction."""
        return f"{self.game}.{self.faction}.{self.moved_at}"

    @property
    def round_stamp(self) -> str:
        """For a tap that names its card, which only another deal outdates."""
        return (
            f"{self.game}.{self.faction}.deal.{self.before_deal.clock if self.before_deal else 0}"
        )

    @property
    def counted_play(self) -> Play:
        """The tally that the result goes by."""
        return self.play.without_winnings() if self.round_dropped else self.play

    @property
    def last_move(self) -> Step | None:
        return next((step for step in reversed(self.steps) if not step.deed.is_aside), None)

    @property
    def present(self) -> list[KidId]:
        return [kid for kid, presence in self.presence.items() if presence == "here"]

    @property
    def seated(self) -> list[KidId]:
        """A seat is kept for a kid who is expected, until the first deal."""
        away = ("gone", "expected") if self.play.round else ("gone",)
        return [kid for kid, presence in self.presence.items() if presence not in away]

    @property
    def has_room(self) -> bool:
        return len(self.seated) < MOST_KIDS

    @property
    def counted(self) -> list[KidId]:
        """Whose cones count for the faction. A late kid's do from their first deal."""
        if self.play.round == 0:
            return self.present
        joined = self.play.joined
        return [kid for kid, where in self.presence.items() if where == "here" and kid in joined]

    @property
    def players(self) -> list[KidId]:
        """Dealt in at least once, but for those who turned out never to have come."""
        play = self.play
        came = {due.kid for due in play.dues.values() if due.is_won}
        came.update(turn.kid for turn in play.turns if turn.kid and turn.mana)
        return [
            kid
            for kid, presence in self.presence.items()
            if kid in play.played and (presence != "expected" or kid in came)
        ]

    @property
    def claimants(self) -> list[KidId]:
        """Who may hold a real card that nobody has claimed."""
        known = self.play.holders.values()
        return [kid for kid in self.play.dealt if kid not in known and kid not in self.out]

    @property
    def check_waits(self) -> bool:
        play = self.play
        if not play.closed or play.round == 0 or play.confirmed is not None:
            return False
        anyone = False
        for kid, presence in self.presence.items():  # most taps ask, and the first kid settles it
            if presence == "here" and kid in play.joined:
                if play.cones_of(kid) != MANAS:
                    return False
                anyone = True
        return anyone

    @property
    def passed_at(self) -> int | None:
        """When the finger check was passed. With nobody left, a faction cannot win."""
        confirmed = self.play.confirmed
        return confirmed if confirmed is not None and self.counted else None

    @property
    def is_done(self) -> bool:
        """Nothing here holds up the next deal."""
        return self.play.closed and not self.check_waits

    def without_void_breaks(self) -> "Table":
        """No undo fetches a kid who has their card again, or left later, or has lost the seat."""

        def may_return(deed: Deed) -> bool:
            presence = self.presence.get(deed.kid) if deed.kid in self.out else None
            if presence == "gone":
                return deed.what == "went_home" and self.has_room
            return presence in ("here", "break")

        steps = [step for step in self.steps if not step.deed.is_departure or may_return(step.deed)]
        if len(steps) == len(self.steps):
            return self
        return replace(self, steps=tuple(steps), clock=self.clock + 1)

    def waits_for_deal(self, kid: KidId) -> bool:
        """Late or back: here, but not in this round."""
        in_round = kid in self.play.dealt and kid not in self.out
        return self.play.round > 0 and not in_round and self.presence[kid] == "here"

    def open_ends(self, mana: Mana) -> tuple[End, ...]:
        """Where the called card may go on this mana's pile."""
        play = self.play
        if play.called is None:
            return ()
        return open_ends(play.piles[mana], play.called, self.settings.piles, len(play.dealt))

    def snug_ends(self, mana: Mana) -> tuple[End, ...]:
        """Those of `open_ends` that earn a star."""
        play = self.play
        if play.called is None:
            return ()
        return snug_ends(play.piles[mana], play.called, len(play.dealt))
