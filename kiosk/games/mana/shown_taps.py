"""Judges a tap that its table has shown already, maybe long ago. What the table saw stands.

Such a tap names its card, and counts for as long as that card is unplayed in that deal, even if
the card has since left the round with its kid.
"""

from random import Random

from msgspec.structs import replace

from kiosk.games.mana import commands, decisions, effects
from kiosk.games.mana.commands import Saw, Single
from kiosk.games.mana.events import CardBroughtUp, ManaEvent
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.refusals import Illegal


def decide(game: ManaState, command: Single, rng: Random) -> list[ManaEvent]:
    """Any other command is decided as it stands."""
    table = game.tables.get(command.table) if isinstance(command, commands.RoundMove) else None
    if not (isinstance(command, commands.RoundMove) and command.saw and table) or game.is_over:
        return [decisions.decide(game, command, rng)]
    saw, calls = command.saw, isinstance(command, commands.Call)
    if isinstance(command, commands.Undo):
        _require_last_move(table, saw)
        return [decisions.decide(game, command, rng)]
    if calls and table.play.called == saw.card:
        return []  # another device has called the same card
    _require_unplayed(table, saw)
    events: list[ManaEvent] = []
    if table.play.called != saw.card and not (calls and _is_next(table, saw)):
        events.append(CardBroughtUp(table.faction, saw.card, saw.kid, is_called=not calls))
        table = effects.apply(game, events[0]).tables[table.faction]
    # A kid who came to the table may claim their card, whatever the door has marked since.
    as_seen = {**game.tables, table.faction: replace(table, out=frozenset())}
    return [*events, decisions.decide(replace(game, tables=as_seen), command, rng)]


def _require_last_move(table: Table, saw: Saw) -> None:
    deed = table.last_move.deed if table.last_move else None
    if deed is None or (deed.what, deed.rank, deed.mana) != (saw.what, saw.card, saw.mana):
        raise _played_elsewhere()


def _require_unplayed(table: Table, saw: Saw) -> None:
    play = table.play
    if saw.card in play.withdrawn:
        is_theirs = saw.kid in table.out and play.card_of(str(saw.kid)) is None
        fits = is_theirs if saw.kid else table.settings.kid_cards == "real"
    else:
        fits = saw.card in (play.called, *play.deck) and play.holders.get(saw.card) == saw.kid
    if play.closed or not fits or (saw.kid and saw.kid not in table.presence):
        raise _played_elsewhere()


def _is_next(table: Table, saw: Saw) -> bool:
    deck = table.play.deck
    return saw.card in (deck if table.settings.table_cards == "real" else deck[:1])


def _played_elsewhere() -> Illegal:
    return Illegal("stale", "That tap came too late: the game has moved on. Look again.")
