"""Rounds change together: each table says when its kids are back."""

from msgspec import Struct

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.commands import Ready
from kiosk.games.mana.events import TableReadied
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.refusals import Illegal

COUNTDOWN_SECONDS = 3


class Readiness(Struct, frozen=True, kw_only=True):
    """Of the tables that have kids."""

    ready: tuple[Faction, ...]
    missing: tuple[Faction, ...]
    held: bool
    counts_down: bool


def readiness(game: ManaState) -> Readiness:
    tables = {name: is_ready(game, table) for name, table in game.tables.items() if table.present}
    return Readiness(
        ready=tuple([name for name, ready in tables.items() if ready]),
        missing=tuple([name for name, ready in tables.items() if not ready]),
        held=game.held,
        counts_down=bool(tables) and all(tables.values()) and game.may_deal and not game.held,
    )


def is_ready(game: ManaState, table: Table) -> bool:
    """A deal or an undo moves the table on, and so takes its word back."""
    return game.readied.get(table.faction) == table.moved_at and table.is_done


def table_readied(game: ManaState, table: Table, ready: Ready) -> TableReadied:
    if not table.is_done:
        raise Illegal("round_open", "Finish this table's round first.")
    if game.has_practised:
        raise Illegal("practice_over", "The practice is over. Start the real game.")
    return TableReadied(table.faction, ready.on)
