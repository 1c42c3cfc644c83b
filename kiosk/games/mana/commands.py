"""What a game master, a mage or the host can ask for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from kiosk.games.mana.cards import ACE, KING, Faction, Mana, Rank
from kiosk.games.mana.piles import End
from kiosk.games.people import KidId
from kiosk.games.rules import Command, EndGame


class Gift(Struct, frozen=True):
    mana: Mana
    to: KidId


class TableCommand(Command, frozen=True):
    table: Faction


class Saw(Struct, frozen=True, omit_defaults=True):
    """What a table showed at a tap: the card and its kid or, for an undo, the move to take back."""

    card: Rank
    kid: KidId | None = None
    what: str | None = None
    mana: Mana | None = None


class RoundMove(TableCommand, frozen=True, kw_only=True):
    """A table's page shows these at once, and says what it `saw`. Their `at` names the deal."""

    saw: Saw | None = None


class Call(RoundMove, frozen=True, tag="call"):
    rank: Annotated[int, Meta(ge=ACE, le=KING)] | None = None  # with real table cards only


class Claim(RoundMove, frozen=True, tag="claim"):
    kid: KidId


class Place(RoundMove, frozen=True, tag="place"):
    mana: Mana
    end: End


class Discard(RoundMove, frozen=True, tag="discard"):
    pass


class NoShow(RoundMove, frozen=True, tag="no_show"):
    to: Literal["bottom", "discard"]


class CloseRound(TableCommand, frozen=True, tag="close_round"):
    gifts: tuple[Gift, ...]


class ConfirmHands(TableCommand, frozen=True, tag="confirm_hands"):
    pass


class Undo(RoundMove, frozen=True, tag="undo"):
    past_asides: bool = False  # takes back the last move, and keeps later corrections and breaks


class SetCones(TableCommand, frozen=True, tag="set_cones"):
    kid: KidId
    cones: tuple[Mana, ...]


class Cone(Struct, frozen=True):
    kid: KidId
    mana: Mana


class StrikeCones(TableCommand, frozen=True, tag="strike_cones"):
    """All that are missing at the finger check, in one go, since the first may end the game."""

    cones: tuple[Cone, ...] = ()


class HandOver(Command, frozen=True, tag="hand_over"):
    """A mage's tick. With `done` false it also says that a cone was taken back."""

    mana: Mana
    kid: KidId
    done: bool


class Deal(Command, frozen=True, tag="deal"):
    pass


class Ready(TableCommand, frozen=True, tag="ready"):
    """The table's kids are back for the next deal."""

    on: bool = True


class HoldDeal(Command, frozen=True, tag="hold_deal"):
    """Keeps the last `Ready` from dealing."""

    on: bool


class UndoDeal(Command, frozen=True, tag="undo_deal"):
    pass


class UndoEnd(Command, frozen=True, tag="undo_end"):
    pass


class LastRound(Command, frozen=True, tag="last_round"):
    on: bool


class HoldDragon(Command, frozen=True, tag="hold_dragon"):
    """Gives the room one more step, once the dragon has arrived."""


AtTable = Call | Claim | Place | Discard | NoShow | CloseRound | ConfirmHands | Undo | SetCones
Single = (
    AtTable
    | HandOver
    | Ready
    | HoldDeal
    | Deal
    | UndoDeal
    | EndGame
    | UndoEnd
    | LastRound
    | HoldDragon
)
ManaCommand = Single | StrikeCones  # which alone may cause several events
