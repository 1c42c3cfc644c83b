"""What happened. These are stored for ever: add to them, and never change a tag or a field."""

from typing import Literal

from msgspec import Struct

from kiosk.games.mana.cards import Cones, Faction, Mana, Rank
from kiosk.games.mana.piles import End
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.people import KidId, Presence
from kiosk.games.rules import Event


class Seat(Struct, frozen=True):
    kid: KidId
    presence: Presence
    cones: Cones


class GameSetUp(Event, frozen=True, tag="game_set_up"):
    game: str
    settings: ManaSettings
    factions: dict[Faction, tuple[Seat, ...]]


class TableDeal(Struct, frozen=True):
    kids: tuple[KidId, ...]
    cards: tuple[Rank, ...]  # in the order of `kids`, and empty when they hold real ones
    deck: tuple[Rank, ...]  # top card first, or by rank when it is a real one
    top_ups: dict[KidId, Cones]


class RoundDealt(Event, frozen=True, tag="round_dealt"):
    tables: dict[Faction, TableDeal]


class DealUndone(Event, frozen=True, tag="deal_undone"):
    pass


class EndUndone(Event, frozen=True, tag="end_undone"):
    pass


class LastRoundSet(Event, frozen=True, tag="last_round_set"):
    round: int | None


class RulesPlanned(Event, frozen=True, tag="rules_planned"):
    """For the real game, while its practice goes on by the rules that it began with."""

    settings: ManaSettings


class DragonHeld(Event, frozen=True, tag="dragon_held"):
    pass


class DealHeld(Event, frozen=True, tag="deal_held"):
    on: bool


class TableEvent(Event, frozen=True):
    table: Faction


class TableReadied(TableEvent, frozen=True, tag="table_readied"):
    on: bool


class CardCalled(TableEvent, frozen=True, tag="card_called"):
    rank: Rank


class CardBroughtUp(TableEvent, frozen=True, tag="card_brought_up"):
    """An unplayed card came up at its table, though here it lay deeper or had left the round."""

    rank: Rank
    kid: KidId | None
    is_called: bool  # else it is on top of the deck


class CardClaimed(TableEvent, frozen=True, tag="card_claimed"):
    kid: KidId


class CardPlaced(TableEvent, frozen=True, tag="card_placed"):
    mana: Mana
    end: End
    then_called: Rank | None


class CardDiscarded(TableEvent, frozen=True, tag="card_discarded"):
    then_called: Rank | None


class CallMissed(TableEvent, frozen=True, tag="call_missed"):
    to: Literal["bottom", "discard"]
    then_called: Rank | None


class Spare(Struct, frozen=True):
    mana: Mana
    giver: KidId
    to: KidId | None = None


class RoundClosed(TableEvent, frozen=True, tag="round_closed"):
    earned: dict[KidId, Mana]
    spares: tuple[Spare, ...]


class GameEnded(Event, frozen=True, tag="game_ended"):
    closed: tuple[RoundClosed, ...] = ()  # along with it, at tables that had played every card
    drops_round: bool = False  # it was unfinished, and counts for no faction's standing


class HandsConfirmed(TableEvent, frozen=True, tag="hands_confirmed"):
    pass


class ConesSet(TableEvent, frozen=True, tag="cones_set"):
    kid: KidId
    cones: Cones
    added: Cones = ()  # for the mages to give
    struck: Cones = ()  # and to take back, unless they are lost
    lost: bool = False
    keeps_check: bool = False  # a passed finger check stands


class StepUndone(TableEvent, frozen=True, tag="step_undone"):
    back: tuple[KidId, ...] = ()  # had stepped out, and are here again with their cards
    past_asides: bool = False  # it was the last move, and later corrections and breaks stay


class ConeTicked(TableEvent, frozen=True, tag="cone_ticked"):
    kid: KidId
    mana: Mana
    done: bool


class PresenceChanged(TableEvent, frozen=True, tag="presence_changed"):
    kid: KidId
    presence: Presence
    is_step: bool = False  # it cost the kid their card, which an undo gives back


class KidSeated(TableEvent, frozen=True, tag="kid_seated"):
    """A late kid, or one who came back to find their seat taken and brings their cones along."""

    kid: KidId
    cones: Cones
    owed: Cones = ()  # still to be handed out, from the table that they left


Undoable = (
    CardCalled
    | CardClaimed
    | CardPlaced
    | CardDiscarded
    | CallMissed
    | RoundClosed
    | HandsConfirmed
    | ConesSet
)
ManaEvent = (
    GameSetUp
    | RoundDealt
    | DealUndone
    | GameEnded
    | EndUndone
    | LastRoundSet
    | RulesPlanned
    | DragonHeld
    | DealHeld
    | TableReadied
    | Undoable
    | CardBroughtUp
    | StepUndone
    | ConeTicked
    | PresenceChanged
    | KidSeated
)
