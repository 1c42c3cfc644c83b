"""From an event to the next state. Nothing here refuses or shuffles."""

from collections.abc import Callable
from functools import reduce

from msgspec.structs import replace

from kiosk.games.mana import corrections, deal, events, seats, ticks, undo
from kiosk.games.mana.cards import table_suit
from kiosk.games.mana.events import ManaEvent, Undoable
from kiosk.games.mana.piles import snug_ends, with_card
from kiosk.games.mana.play import NO_PILES, Deed, Due, Play
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Step, Table


def open_game(first: events.GameSetUp) -> ManaState:
    tables = {}
    for faction, kids in first.factions.items():
        play = Play(cones={seat.kid: () for seat in kids}, piles=NO_PILES)
        tables[faction] = Table(
            game=first.game,
            faction=faction,
            suit=table_suit(faction, len(first.factions)),
            settings=first.settings,
            presence={seat.kid: seat.presence for seat in kids},
            play=play.awarding(Due(s.kid, mana, "start", 0) for s in kids for mana in s.cones),
        )
    return ManaState(id=first.game, settings=first.settings, tables=tables)


def apply(game: ManaState, event: ManaEvent) -> ManaState:  # noqa: C901 (one case an event)
    match event:
        case events.KidSeated():
            tables = {name: seats.after_seating(each, event) for name, each in game.tables.items()}
            return replace(game, tables=tables)
        case events.CardBroughtUp(table=faction):
            table = game.tables[faction]
            table = replace(table, play=table.play.bringing_up(event))
            return replace(game, tables={**game.tables, faction: table})
        case events.TableReadied(table=faction):
            others = {name: at for name, at in game.readied.items() if name != faction}
            own = {faction: game.tables[faction].moved_at} if event.on else {}
            return replace(game, readied=others | own)
        case events.DealHeld():
            return replace(game, held=event.on, era=game.era + 1)
        case events.TableEvent():
            table = _at_table(game, game.tables[event.table], event)
            return replace(game, tables={**game.tables, event.table: table})
        case events.RoundDealt(deals):
            flown = game.flown | {game.round} if game.dragon_has_stepped else game.flown
            game = _everywhere(game, lambda table: deal.after_deal(table, deals[table.faction]))
            return replace(game, round=game.round + 1, flown=flown, readied={}, held=False)
        case events.DealUndone():
            last_round = game.last_round and game.round  # if announced, it is dealt next
            game = _everywhere(game, deal.before_deal)
            flown = game.flown - {game.round - 1}
            return replace(game, round=game.round - 1, last_round=last_round, flown=flown)
        case events.GameEnded():
            game = replace(reduce(apply, event.closed, game), ending=event)
            dropped = not game.round_counts
            return _everywhere(game, lambda table: replace(table, round_dropped=dropped))
        case events.EndUndone():
            closes = game.ending.closed if game.ending else ()
            game = reduce(apply, (events.StepUndone(close.table) for close in closes), game)
            game = replace(game, ending=None)
            return _everywhere(game, lambda table: replace(table, round_dropped=False))
        case events.LastRoundSet():
            return replace(game, last_round=event.round, era=game.era + 1)
        case events.RulesPlanned():
            return replace(game, planned=event.settings)
        case events.DragonHeld():
            game = _everywhere(game, lambda table: table)
            return replace(game, holds=game.holds + 1, last_round=None)
        case events.GameSetUp():
            return open_game(event)


def _everywhere(game: ManaState, change: Callable[[Table], Table]) -> ManaState:
    tables = {
        faction: replace(changed, clock=changed.clock + 1, moved_at=changed.clock + 1)
        for faction, changed in zip(game.tables, map(change, game.tables.values()), strict=True)
    }
    return replace(game, tables=tables, era=game.era + 1)


def _at_table(
    game: ManaState,
    table: Table,
    event: Undoable | events.StepUndone | events.ConeTicked | events.PresenceChanged,
) -> Table:
    clock = table.clock + 1
    match event:
        case events.ConeTicked():
            return ticks.after_tick(table, event)
        case events.PresenceChanged():
            return seats.after_presence(table, event)
        case events.StepUndone():
            return ticks.noting_removals(table.play, undo.after_undo(table, event))
    deed, play = _step(game, table.play, event)
    correction = event if isinstance(event, events.ConesSet) else None
    same_call = deed.what in ("claimed", "corrected")
    after = replace(
        table,
        play=play.without(table.out),  # a card that was brought up, and not played, leaves again
        steps=(*table.steps, Step(deed, table.play, correction)),
        clock=clock,
        moved_at=table.moved_at if same_call else clock,
    )
    return ticks.noting_removals(table.play, after, lost=correction.lost) if correction else after


def _step(game: ManaState, play: Play, event: Undoable) -> tuple[Deed, Play]:
    match event:
        case events.CardPlaced() | events.CardDiscarded() | events.CallMissed():
            turn, play = _turn(play, event)
            return turn, replace(play, turns=(*play.turns, turn)).calling(event.then_called)
        case events.CardCalled(rank=rank):
            return Deed("called", play.holders.get(rank), rank), play.calling(rank)
        case events.CardClaimed(kid=kid):
            assert play.called is not None
            holders = {**play.holders, play.called: kid}
            return Deed("claimed", kid, play.called), replace(play, holders=holders)
        case events.RoundClosed():
            return Deed("closed"), play.closing(event)
        case events.HandsConfirmed():
            return Deed("confirmed"), replace(play, confirmed=game.clock)
        case events.ConesSet(kid=kid):
            return Deed("corrected", kid), corrections.after_correction(play, event)


def _turn(
    play: Play, event: events.CardPlaced | events.CardDiscarded | events.CallMissed
) -> tuple[Deed, Play]:
    rank, kid = play.called, play.called_kid
    assert rank is not None
    match event:
        case events.CardPlaced(mana=mana):
            piles = {**play.piles, mana: with_card(play.piles[mana], rank, event.end)}
            snug = event.end in snug_ends(play.piles[mana], rank, len(play.dealt))
            placed = Deed("placed", kid, rank, mana, snug)
            return placed, replace(play, piles=piles, stars=play.stars + snug)
        case events.CardDiscarded():
            return Deed("discarded", kid, rank), play
        case events.CallMissed(to="bottom"):
            return Deed("later", kid, rank), replace(play, deck=(*play.deck, rank))
    return Deed("skipped", kid, rank), play
