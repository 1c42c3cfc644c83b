"""From a command to the event that it causes, or to a refusal."""

from random import Random

from kiosk.games.mana import commands, corrections, deal, ending, events, gifts, ticks, undo
from kiosk.games.mana.cards import Faction, Mana, Rank, in_order
from kiosk.games.mana.commands import AtTable, Single
from kiosk.games.mana.events import ManaEvent
from kiosk.games.mana.readiness import table_readied
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.table import Table
from kiosk.games.people import KidId
from kiosk.games.rules import EndGame
from kiosk.refusals import Illegal, Malformed


def decide(game: ManaState, command: Single, rng: Random) -> ManaEvent:  # noqa: C901 (a case each)
    if not _outlasts(game, command):
        _require_playing(game)
    match command:
        case commands.Ready():
            return table_readied(game, _table(game, command.table), command)
        case commands.HoldDeal():
            return events.DealHeld(command.on)
        case commands.TableCommand():
            return _at_table(game, _table(game, command.table), command)
        case commands.HandOver():
            return ticks.cone_ticked(game.require_table_of(command.kid), command)
        case commands.Deal():
            return _deal(game, rng)
        case commands.UndoDeal():
            return _undo_deal(game)
        case EndGame():
            return ending.game_ended(game)
        case commands.UndoEnd():
            return _undo_end(game)
        case commands.LastRound():
            # Announced once every table has closed, the last round is the one to come.
            last = game.round + 1 if game.is_all_closed else game.round
            return events.LastRoundSet(last if command.on else None)
        case commands.HoldDragon():
            return _hold_dragon(game)


def strike_cones(game: ManaState, strike: commands.StrikeCones) -> list[events.ConesSet]:
    _require_playing(game)
    table = _table(game, strike.table)
    _require_check(table)
    if not strike.cones:
        raise Malformed("no_cones", "First tap the cones that are missing.")
    kept: dict[KidId, set[Mana]] = {}
    for cone in strike.cones:
        _require_member(game, table, cone.kid)
        kept.setdefault(cone.kid, {*table.play.cones_of(cone.kid)}).discard(cone.mana)
    return [corrections.cones_set(table, kid, in_order(cones)) for kid, cones in kept.items()]


def _outlasts(game: ManaState, command: Single) -> bool:
    if isinstance(command, commands.Undo | commands.HoldDragon):
        return not game.ended
    if isinstance(command, EndGame):
        return game.may_hold_dragon  # turns one more step down
    return isinstance(command, commands.HandOver | commands.UndoEnd)


def _deal(game: ManaState, rng: Random) -> events.RoundDealt:
    if not game.is_all_closed:
        raise Illegal("round_open", "Every table must close its round before the next deal.")
    if not game.is_between_rounds:
        raise Illegal("check_waits", "A finger check must be done before the next deal.")
    if game.has_practised:
        raise Illegal("practice_over", "The practice is over. Start the real game.")
    return events.RoundDealt({name: deal.shuffle(each, rng) for name, each in game.tables.items()})


def _undo_deal(game: ManaState) -> events.DealUndone:
    if game.round == 0:
        raise Illegal("not_dealt", "The cards have not been dealt yet.")
    if not game.may_undo_deal:
        raise Illegal("round_begun", "A table has begun this round. Undo its moves first.")
    return events.DealUndone()


def _undo_end(game: ManaState) -> events.EndUndone:
    if not game.ended:
        raise Illegal("not_ended", "This game was not ended early.")
    return events.EndUndone()


def _hold_dragon(game: ManaState) -> events.DragonHeld:
    if not game.may_hold_dragon:
        raise Illegal("no_dragon", "The dragon can be held only once it is at the cake.")
    return events.DragonHeld()


def _table(game: ManaState, faction: Faction) -> Table:
    if faction not in game.tables:
        raise Illegal("no_such_table", "This game has no such table.")
    return game.tables[faction]


def _at_table(game: ManaState, table: Table, command: AtTable) -> ManaEvent:
    match command:
        case commands.Place():
            return _place(table, command)
        case commands.Discard():
            _require_holder(table)
            return events.CardDiscarded(table.faction, _next_call(table, table.play.deck))
        case commands.Call():
            return _call(table, command)
        case commands.Claim():
            return _claim(game, table, command.kid)
        case commands.NoShow():
            return _no_show(table, command)
        case commands.CloseRound():
            return _close_round(table, command)
        case commands.ConfirmHands():
            return _confirm_hands(table)
        case commands.SetCones():
            return _set_cones(game, table, command)
        case commands.Undo():
            return undo.step_undone(table, past_asides=command.past_asides)


def _call(table: Table, call: commands.Call) -> events.CardCalled:
    _require_open_round(table)
    play = table.play
    if play.called is not None:
        raise Illegal("card_called", "A card is called already. Play that one first.")
    if not play.deck:
        raise Illegal("deck_empty", "No cards are left. Close the round.")
    if table.settings.table_cards == "app":
        if call.rank is not None:
            raise Illegal("app_draws", "The kiosk draws the cards in this game.")
        return events.CardCalled(table.faction, play.deck[0])
    if call.rank is None:
        raise Malformed("rank_needed", "Say which card you drew.")
    if call.rank not in play.deck:
        raise Illegal("not_in_deck", "That card is not in the deck any more.")
    return events.CardCalled(table.faction, call.rank)


def _claim(game: ManaState, table: Table, kid: KidId) -> events.CardClaimed:
    _require_call(table)
    if table.play.called_kid is not None:
        raise Illegal("holder_known", "We know already whose card this is.")
    _require_member(game, table, kid)
    if kid not in table.claimants:
        raise Illegal("cannot_claim", "That kid has another card, or is not in this round.")
    return events.CardClaimed(table.faction, kid)


def _place(table: Table, place: commands.Place) -> events.CardPlaced:
    _require_holder(table)
    if place.end not in table.open_ends(place.mana):
        raise Illegal("does_not_fit", "This card does not fit there.")
    then_called = _next_call(table, table.play.deck)
    return events.CardPlaced(table.faction, place.mana, place.end, then_called)


def _no_show(table: Table, no_show: commands.NoShow) -> events.CallMissed:
    rank = _require_call(table)
    if table.settings.kid_cards == "real" and table.play.called_kid is not None:
        raise Illegal("claimed", "A kid has come for this card. Undo that first.")
    deck = (*table.play.deck, rank) if no_show.to == "bottom" else table.play.deck
    return events.CallMissed(table.faction, no_show.to, _next_call(table, deck))


def _close_round(table: Table, close: commands.CloseRound) -> events.RoundClosed:
    _require_open_round(table)
    if not table.play.is_played_out:
        raise Illegal("cards_left", "Play every card before you close the round.")
    return gifts.round_closed(table, close.gifts)


def _confirm_hands(table: Table) -> events.HandsConfirmed:
    if table.play.confirmed is not None:
        raise Illegal("checked", "This faction has passed its finger check already.")
    _require_check(table)
    return events.HandsConfirmed(table.faction)


def _set_cones(game: ManaState, table: Table, correction: commands.SetCones) -> events.ConesSet:
    cones = in_order(correction.cones)
    if len(cones) != len(correction.cones):
        raise Malformed("cone_twice", "A kid has one cone of each mana at most.")
    _require_member(game, table, correction.kid)
    return corrections.cones_set(table, correction.kid, cones)


def _next_call(table: Table, deck: tuple[Rank, ...]) -> Rank | None:
    settings = table.settings
    return deck[0] if deck and settings.auto_call and settings.table_cards == "app" else None


def _require_playing(game: ManaState) -> None:
    if game.is_over:
        raise Illegal("game_over", "This game is over.")


def _require_check(table: Table) -> None:
    if not table.check_waits:
        raise Illegal(
            "no_check", "The finger check comes after a round, when every kid has five cones."
        )


def _require_open_round(table: Table) -> None:
    if table.play.round == 0:
        raise Illegal("not_dealt", "The cards have not been dealt yet.")
    if table.play.closed:
        raise Illegal("round_closed", "This table has closed its round.")


def _require_call(table: Table) -> Rank:
    _require_open_round(table)
    if table.play.called is None:
        raise Illegal("no_call", "No card is called. Call one first.")
    return table.play.called


def _require_holder(table: Table) -> None:
    if _require_call(table) not in table.play.holders:
        raise Illegal("holder_unknown", "Say whose card this is first.")


def _require_member(game: ManaState, table: Table, kid: KidId) -> None:
    if game.require_table_of(kid) is not table:
        raise Illegal("other_faction", "That kid is in another faction.")
