"""One table's cards and tally: exactly what an undo brings back."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.mana.cards import MANAS, Cones, Mana, Rank, in_order
from kiosk.games.mana.events import CardBroughtUp, RoundClosed, Spare
from kiosk.games.mana.piles import Pile
from kiosk.games.people import KidId

Outcome = Literal["placed", "discarded", "later", "skipped"]
Aside = Literal["corrected", "stepped_out", "went_home"]
Action = Outcome | Aside | Literal["called", "claimed", "closed", "confirmed"]
Reason = Literal["earned", "gift", "start", "top_up", "corrected"]

NO_PILES: Mapping[Mana, Pile] = dict.fromkeys(MANAS, ())


class Deed(Struct, frozen=True):
    """One thing done at a table. "later" and "skipped" are the two kinds of no-show."""

    what: Action
    kid: KidId | None = None
    rank: Rank | None = None
    mana: Mana | None = None
    snug: bool = False

    @property
    def is_aside(self) -> bool:
        """No move in the round, though it can be undone like one."""
        return self.what == "corrected" or self.is_departure

    @property
    def is_departure(self) -> bool:
        return self.what in ("stepped_out", "went_home")


class Due(Struct, frozen=True):
    """A cone that was tallied, and so has to be handed out."""

    kid: KidId
    mana: Mana
    why: Reason
    round: int
    giver: KidId | None = None
    copy: int = 1  # a lost cone can be won again, and then needs a tick of its own

    @property
    def is_won(self) -> bool:
        """At a round's end, rather than given at a deal or by a correction."""
        return self.why in ("earned", "gift")


class Play(Struct, frozen=True, kw_only=True):
    round: int = 0
    cones: Mapping[KidId, Cones] = {}
    dues: Mapping[tuple[KidId, Mana], Due] = {}
    joined: frozenset[KidId] = frozenset()  # dealt in at least once, or only on a break
    played: frozenset[KidId] = frozenset()  # dealt in at least once
    dealt: tuple[KidId, ...] = ()
    holders: Mapping[Rank, KidId] = {}  # real cards are known only once they are claimed
    deck: tuple[Rank, ...] = ()
    called: Rank | None = None
    piles: Mapping[Mana, Pile] = {}
    turns: tuple[Deed, ...] = ()  # what became of each call
    withdrawn: tuple[Rank, ...] = ()  # left the round with their kids
    spares: tuple[Spare, ...] = ()  # known once the round is closed
    winnings: Mapping[KidId, Mana] = {}  # likewise: the cones earned or given
    stars: int = 0
    stars_before: int = 0  # at this round's deal
    closed: bool = True
    confirmed: int | None = None  # when the finger check was passed, on the game's clock
    passed_before: bool = False  # in an earlier round, and plays on against the dragon

    @property
    def called_kid(self) -> KidId | None:
        return None if self.called is None else self.holders.get(self.called)

    @property
    def is_played_out(self) -> bool:
        return not self.closed and not self.deck and self.called is None

    def cones_of(self, kid: KidId) -> Cones:
        return self.cones.get(kid, ())

    def card_of(self, kid: KidId) -> Rank | None:
        for rank, holder in self.holders.items():
            if holder == kid:
                return rank
        return None

    def turn_of(self, kid: KidId) -> Deed | None:
        for turn in reversed(self.turns):
            if turn.kid == kid:
                return turn
        return None

    def is_yet_to_play(self, kid: KidId) -> bool:
        turn = self.turn_of(kid)
        return not self.closed and kid in self.dealt and (turn is None or turn.what == "later")

    def calling(self, rank: Rank | None) -> "Play":
        deck = tuple([card for card in self.deck if card != rank])
        return replace(self, called=rank, deck=deck)

    def bringing_up(self, card: CardBroughtUp) -> "Play":
        """A card that was called in its place goes back on top of the deck."""
        others = [rank for rank in (self.called, *self.deck) if rank and rank != card.rank]
        return replace(
            self,
            called=card.rank if card.is_called else None,
            deck=tuple(others if card.is_called else [card.rank, *others]),
            holders={**self.holders, card.rank: card.kid} if card.kid else self.holders,
            withdrawn=tuple([rank for rank in self.withdrawn if rank != card.rank]),
        )

    def awarding(self, awards: Iterable[Due]) -> "Play":
        cones, dues = dict(self.cones), dict(self.dues)
        for due in awards:
            cones[due.kid] = in_order((*cones.get(due.kid, ()), due.mana))
            lost = dues.get((due.kid, due.mana))
            dues[due.kid, due.mana] = replace(due, copy=lost.copy + 1) if lost else due
        return replace(self, cones=cones, dues=dues)

    def closing(self, closed: RoundClosed) -> "Play":
        earned = [Due(kid, mana, "earned", self.round) for kid, mana in closed.earned.items()]
        gifts = [
            Due(spare.to, spare.mana, "gift", self.round, spare.giver)
            for spare in closed.spares
            if spare.to is not None
        ]
        return replace(
            self.awarding(earned + gifts),
            closed=True,
            spares=closed.spares,
            winnings={due.kid: due.mana for due in earned + gifts},
            stars=self.stars + len(gifts),
        )

    def without_winnings(self) -> "Play":
        """The tally, less the cones and stars of this round."""
        if not self.winnings and self.stars == self.stars_before:
            return self
        cones = dict(self.cones)
        for kid, won in self.winnings.items():
            cones[kid] = tuple([mana for mana in cones[kid] if mana != won])
        return replace(self, cones=cones, stars=self.stars_before, winnings={}, spares=())

    def without(self, kids: Collection[KidId]) -> "Play":
        """The cards that these kids have not played leave the round."""
        if not kids:
            return self
        unplayed = self.deck if self.called is None else (*self.deck, self.called)
        everyone = all(kid in kids for kid in self.dealt)  # then unclaimed cards go too
        gone = {rank for rank in unplayed if everyone or self.holders.get(rank) in kids}
        return replace(
            self,
            holders={rank: kid for rank, kid in self.holders.items() if rank not in gone},
            deck=tuple([rank for rank in self.deck if rank not in gone]),
            called=None if self.called in gone else self.called,
            withdrawn=tuple(sorted({*self.withdrawn, *gone})),
        )
