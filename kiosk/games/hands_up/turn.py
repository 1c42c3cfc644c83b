"""The moves of a turn: which are open, why others are not, and what each makes happen."""

from random import Random

from kiosk.games.hands_up import events
from kiosk.games.hands_up.cards import CARDS, CardId
from kiosk.games.hands_up.commands import Discard, Move, Peek, Play, Salvage, Swap
from kiosk.games.hands_up.goals import meets
from kiosk.games.hands_up.state import State, apply
from kiosk.games.side_table import Course, shuffled
from kiosk.refusals import Illegal

Turn = Course[State, events.HandsUpEvent]


def open_moves(state: State) -> tuple[Move, ...]:
    """Those of the player who holds the hand."""
    at, hand = state.stamp, state.hand
    match state.step:
        case "choose":
            return (*(Discard(card, at=at) for card in hand), *(Play(card, at=at) for card in hand))
        case "redraw":
            return tuple(Discard(card, at=at) for card in hand)
        case "swap":
            return tuple(Swap(card, at=at) for card in hand)
        case "peek":
            return tuple(Peek(other, at=at) for other in state.players if other != state.turn)
        case "salvage":
            return tuple(Salvage(card, take, at=at) for card in hand for take in state.salvageable)


def check(state: State, move: Move) -> None:
    _check_step(state, move)
    if isinstance(move, Peek):
        if move.player == state.turn or move.player not in state.players:
            raise Illegal("not_another_player", "Choose one of the other players to peek at.")
    elif move.card not in state.hand:
        raise Illegal("not_in_hand", "That card is not in the hand.")
    if isinstance(move, Salvage) and move.take not in state.salvageable:
        if move.take in state.discards:
            raise Illegal("just_played", "You cannot take back the card that you just played.")
        raise Illegal("not_in_discards", "That card is not among the discards.")


def _check_step(state: State, move: Move) -> None:
    if state.step == "choose" and not isinstance(move, Discard | Play):
        raise Illegal("choose_first", "First discard a card, or play one for its action.")
    if state.step == "redraw" and not isinstance(move, Discard):
        raise Illegal("discard_first", "You drew one more card. Now discard one.")
    if state.step == "swap" and not isinstance(move, Swap):
        raise Illegal("swap_first", "First choose your new victory card from the hand.")
    if state.step == "peek" and not isinstance(move, Peek):
        raise Illegal("peek_first", "First choose whose victory card to peek at.")
    if state.step == "salvage" and not isinstance(move, Salvage):
        raise Illegal("salvage_first", "First trade a card of the hand for a discard.")


def make(state: State, move: Move, rng: Random) -> list[events.HandsUpEvent]:
    """Everything that follows from a legal move, until a player must choose again."""
    turn = Turn(state, apply)
    match move:
        case Play(card):
            _play(turn, card, rng)
            return turn.events
        case Discard(card):
            turn.add(events.Discarded(card))
        case Swap(card):
            turn.add(events.Swapped(card))
        case Peek(player):
            turn.add(events.Peeked(player))
        case Salvage(card, take):
            turn.add(events.Salvaged(card, take))
    _finish(turn, rng)
    return turn.events


def _play(turn: Turn, card: CardId, rng: Random) -> None:
    turn.add(events.Played(card))
    match action := CARDS[card].action:
        case "reshuffle":
            turn.add(events.Recycled(shuffled(turn.state.deck + turn.state.discards, rng)))
            _finish(turn, rng)
        case "skip":
            _finish(turn, rng, skip=True)
        case "salvage" if not turn.state.salvageable:
            _finish(turn, rng)
        case "redraw":
            _draw(turn, rng)
            turn.add(events.ChoiceOpened(action))
        case "swap" | "peek" | "salvage":
            turn.add(events.ChoiceOpened(action))


def _finish(turn: Turn, rng: Random, *, skip: bool = False) -> None:
    state = turn.state
    if state.settings.win == "end" and meets(state.hand, state.goal(state.turn)):
        turn.add(events.Won())
        return
    holder = state.after(state.turn)
    if skip:
        turn.add(events.Skipped(holder))
        holder = state.after(holder)
    turn.add(events.HandPassed(holder))
    came_back = holder in turn.state.had_a_turn and (holder != state.turn or state.skip_wins)
    if state.settings.win == "start" and came_back and meets(state.hand, state.goal(holder)):
        turn.add(events.Won())
    else:
        _draw(turn, rng)


def _draw(turn: Turn, rng: Random) -> None:
    state = turn.state
    if not state.deck:
        # A pile that is turned over has its oldest card on top.
        inverted = state.settings.recycle == "invert"
        turn.add(events.Recycled(state.discards if inverted else shuffled(state.discards, rng)))
    turn.add(events.Drawn())
