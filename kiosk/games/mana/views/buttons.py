"""A table's moves, sorted by the button that sends each."""

from collections.abc import Sequence
from typing import Any, TypeVar

from kiosk.games.mana import commands
from kiosk.games.mana.cards import Cones
from kiosk.games.mana.commands import AtTable
from kiosk.games.mana.table import Table
from kiosk.games.mana.views.pieces import Piece
from kiosk.games.people import Face, Faces, KidId

M = TypeVar("M")


class Claimant(Piece, frozen=True, kw_only=True):
    face: Face
    claim: commands.Claim


class Correction(commands.TableCommand, frozen=True, tag="set_cones"):
    """A stamped `set_cones` that still needs its kid and their cones."""

    def to(self, kid: KidId, cones: Cones) -> commands.SetCones:
        return commands.SetCones(self.table, kid, cones, at=self.at)


class Buttons(Piece, frozen=True, kw_only=True):
    """Each is None or empty while it cannot be pressed. The piles hold their own moves."""

    deal: commands.Deal | None = None
    calls: tuple[commands.Call, ...] = ()  # one, or with real table cards one per rank left
    claimants: tuple[Claimant, ...] = ()
    discard: commands.Discard | None = None
    call_later: commands.NoShow | None = None
    skip_card: commands.NoShow | None = None
    close_round: commands.CloseRound | None = None
    confirm_hands: commands.ConfirmHands | None = None
    strike_cones: commands.StrikeCones | None = None  # it still needs its cones
    undo: commands.Undo | None = None
    # While `undo` would take back a correction or a break: the move before, keeping those.
    undo_move: commands.Undo | None = None
    set_cones: Correction | None = None


def of_kind(moves: Sequence[AtTable], kind: type[M]) -> tuple[M, ...]:
    return tuple([move for move in moves if type(move) is kind])


def buttons(table: Table, moves: Sequence[AtTable], faces: Faces, over: bool) -> Buttons:
    last: dict[type, Any] = {type(move): move for move in moves}  # of these, there is one at most
    no_shows = {move.to: move for move in of_kind(moves, commands.NoShow)}
    claims = of_kind(moves, commands.Claim)
    undo, confirm = last.get(commands.Undo), last.get(commands.ConfirmHands)
    past_asides = undo and table.steps[-1].deed.is_aside and table.last_move
    return Buttons(
        calls=of_kind(moves, commands.Call),
        claimants=tuple(Claimant(face=faces[claim.kid], claim=claim) for claim in claims),
        discard=last.get(commands.Discard),
        call_later=no_shows.get("bottom"),
        skip_card=no_shows.get("discard"),
        close_round=last.get(commands.CloseRound),
        confirm_hands=confirm,
        strike_cones=confirm and commands.StrikeCones(table.faction, at=confirm.at),
        undo=undo,
        undo_move=commands.Undo(table.faction, True, at=table.stamp) if past_asides else None,
        set_cones=None if over else Correction(table.faction, at=table.stamp),
    )
