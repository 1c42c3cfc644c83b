"""A table's view, and the host's, which is all of those in one."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kiosk.games.mana import commands
from kiosk.games.mana.cards import Faction, Mana, Rank
from kiosk.games.mana.commands import ManaCommand
from kiosk.games.mana.moves import table_moves
from kiosk.games.mana.piles import Pile
from kiosk.games.mana.readiness import Readiness, is_ready, readiness
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.games.mana.views import pieces
from kiosk.games.mana.views.panel import Panel, panel
from kiosk.games.mana.views.pieces import Kid, ManaView, Piece
from kiosk.games.mana.views.race import Race, race
from kiosk.games.people import Faces, KidId
from kiosk.games.rules import EndGame

K = TypeVar("K")
V = TypeVar("V")


class Called(Struct, frozen=True):
    rank: Rank
    kid: KidId | None


class Cards(Struct, frozen=True):
    """An entry of `tables`, as the public interface fixes it."""

    called: Called | None
    piles: dict[Mana, Pile]


class Dragon(Struct, frozen=True):
    """As the public interface fixes it: the steps left, and this round's stars."""

    steps: int
    needs: int
    has: int


class HostButtons(Piece, frozen=True, kw_only=True):
    deal: commands.Deal | None = None
    hold_deal: commands.HoldDeal | None = None  # holds it, or lets it go again
    readiness: Readiness | None = None
    undo_deal: commands.UndoDeal | None = None
    end_game: EndGame | None = None
    undo_end: commands.UndoEnd | None = None
    last_round: commands.LastRound | None = None  # turns the announcement on, or off again
    hold_dragon: commands.HoldDragon | None = None
    waiting_for: tuple[Faction, ...] = ()  # why there is no deal
    ends_after: int | None = None  # the round that is announced as the last


class TablesView(ManaView, frozen=True, kw_only=True):
    moves: tuple[ManaCommand, ...]
    settings: ManaSettings
    tables: dict[Faction, Cards]
    kids: dict[KidId, Kid]
    stars: dict[Faction, int]
    dragon: Dragon | None
    panels: dict[Faction, Panel]
    race: Race | None  # None on the view of a table that is busy with its own round
    practised: bool  # the practice is done: collect its cones, and start the real game
    host: HostButtons | None  # None on a table's view


def table_view(game: ManaState, table: Table, faces: Faces) -> TablesView:
    heading, faction, play = pieces.heading(game), table.faction, table.play
    over, deal = heading["status"] == "over", _deal(game)
    moves = [] if over else table_moves(table)
    if table.steps and not game.ended:
        moves.append(commands.Undo(faction, at=table.stamp))
    called = None if play.called is None else Called(play.called, play.called_kid)
    kids = pieces.kid_entries(table, faces)
    own = panel(table, moves, kids, faces, over)
    return TablesView(
        **heading,
        moves=(deal, *moves) if deal else tuple(moves),
        settings=game.settings,
        tables={faction: Cards(called, dict(play.piles))},
        kids=kids,
        stars={faction: play.stars},
        dragon=_dragon(game),
        panels={faction: _in_step(game, own)},
        race=race(game, {faction: own.progress}) if over or play.closed else None,
        practised=game.has_practised,
        host=None,
    )


def host_view(game: ManaState, views: Sequence[TablesView]) -> TablesView:
    """Every table's view in one, with the host's own buttons."""
    deal = _deal(game)
    moves = [move for view in views for move in view.moves if type(move) is not commands.Deal]
    panels = _joined(view.panels for view in views)
    return replace(
        views[0],
        moves=(deal, *moves) if deal else tuple(moves),
        tables=_joined(view.tables for view in views),
        kids=_joined(view.kids for view in views),
        stars=_joined(view.stars for view in views),
        panels=panels,
        race=race(game, {faction: each.progress for faction, each in panels.items()}),
        host=_host_buttons(game),
    )


def _joined(parts: Iterable[dict[K, V]]) -> dict[K, V]:
    return reduce(or_, parts)


def _host_buttons(game: ManaState) -> HostButtons:
    at, playing = game.stamp, not game.is_over
    return HostButtons(
        deal=_deal_button(game),
        hold_deal=commands.HoldDeal(not game.held, at=at) if playing else None,
        readiness=readiness(game) if playing else None,
        undo_deal=commands.UndoDeal(at=at) if playing and game.may_undo_deal else None,
        end_game=EndGame(at=at) if playing else None,
        undo_end=commands.UndoEnd(at=at) if game.ended else None,
        last_round=commands.LastRound(game.last_round is None, at=at) if playing else None,
        hold_dragon=commands.HoldDragon(at=at) if game.may_hold_dragon else None,
        waiting_for=pieces.waiting_for(game),
        ends_after=game.last_round,
    )


def _dragon(game: ManaState) -> Dragon | None:
    if not game.settings.dragon:
        return None
    return Dragon(game.dragon_steps, game.stars_needed, game.stars_earned)


def _deal(game: ManaState) -> commands.Deal | None:
    return commands.Deal(at=game.deal_stamp) if game.may_deal else None


def _deal_button(game: ManaState) -> commands.Deal | None:
    """Dealing to an empty room is legal, but no screen or bot suggests it."""
    return _deal(game) if any(table.present for table in game.tables.values()) else None


def _in_step(game: ManaState, own: Panel) -> Panel:
    """Only a table that is done hears of the others."""
    if own.phase not in ("ready", "closed", "sitting_out"):
        return own
    buttons = replace(own.buttons, deal=_deal_button(game))
    table = game.tables[own.faction]
    return replace(
        own,
        buttons=buttons,
        waiting_for=pieces.waiting_for(game),
        readiness=readiness(game),
        ready=commands.Ready(own.faction, not is_ready(game, table), at=table.move_stamp),
    )
