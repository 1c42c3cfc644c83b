"""A mage's page: who is coming, and who gets a cone, from all tables."""

from kiosk.games.mana.cards import Cones, Faction, Mana, Rank
from kiosk.games.mana.play import Due
from kiosk.games.mana.readiness import Readiness, readiness
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.games.mana.ticks import is_listed, is_ticked
from kiosk.games.mana.views import pieces
from kiosk.games.mana.views.pieces import Handout, ManaView, Piece, TakeBack
from kiosk.games.people import Face, Faces


class Visitor(Piece, frozen=True, kw_only=True):
    face: Face
    card: Rank
    cones: Cones
    spare: bool = False  # has this mage's cone already


class Queue(Piece, frozen=True, kw_only=True):
    """One faction's kids at one mage."""

    sent: tuple[Visitor, ...] = ()  # until their table closes its round
    owed: tuple[Handout, ...] = ()
    take_back: tuple[TakeBack, ...] = ()


class MageView(ManaView, frozen=True, kw_only=True):
    mana: Mana
    factions: dict[Faction, Queue]
    owed: int
    handed: int  # of `owed`
    waiting_for: tuple[Faction, ...]
    readiness: Readiness | None  # while the next round can be dealt


def mage_view(game: ManaState, mana: Mana, faces: Faces) -> MageView:
    over = game.is_over
    factions = {name: _queue(table, mana, faces, over) for name, table in game.tables.items()}
    ticks = [cone.done for queue in factions.values() for cone in queue.owed]
    return MageView(
        **pieces.heading(game),
        moves=(),
        mana=mana,
        factions=factions,
        owed=len(ticks),
        handed=sum(ticks),
        waiting_for=pieces.waiting_for(game),
        readiness=readiness(game) if game.may_deal else None,
    )


def cones_owed(table: Table) -> list[Due]:
    """Unticked, and not so old that the mage has likely given them without a tap."""
    play = table.play
    since = play.round if play.closed else play.round - 1
    recent = (due for due in play.dues.values() if due.round >= since)
    return [due for due in recent if is_listed(table, due) and not is_ticked(table, due)]


def _queue(table: Table, mana: Mana, faces: Faces, over: bool) -> Queue:
    play = table.play
    sent = []
    for turn in () if over or play.closed else play.turns:
        if turn.mana == mana and turn.kid is not None and turn.rank is not None:
            cones = play.cones_of(turn.kid)
            sent.append(
                Visitor(face=faces[turn.kid], card=turn.rank, cones=cones, spare=mana in cones)
            )
    owed = [due for due in play.dues.values() if due.mana == mana and is_listed(table, due)]
    return Queue(
        sent=tuple(sent),
        owed=tuple([pieces.handout(table, due, faces, with_tick=True) for due in owed]),
        take_back=tuple(
            [cone for cone in pieces.cones_to_take_back(table, faces) if cone.mana == mana]
        ),
    )
