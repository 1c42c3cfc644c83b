"""Why a move is against the rules. A view's codes are those of the refusals."""

from typing import Literal

from kiosk.games.mandala.board import Mandala
from kiosk.games.mandala.cards import Colour
from kiosk.games.mandala.commands import Build, Discard, Grow, Move, Pass, Pick
from kiosk.games.mandala.state import State
from kiosk.games.people import KidId
from kiosk.refusals import Illegal

Area = Literal["mountain", "field"]
Clash = Literal["in_mountain", "in_your_field", "in_their_field"]


def clash(mandala: Mandala, player: KidId, colour: Colour, area: Area) -> Clash | None:
    """The rule of colour: the other area of this mandala in which the colour lives."""
    if colour in mandala.mountain:
        return None if area == "mountain" else "in_mountain"
    if colour in mandala.fields[player]:
        return None if area == "field" else "in_your_field"
    for field in mandala.fields.values():
        if colour in field:
            return "in_their_field"
    return None


def check(state: State, move: Move) -> None:
    if state.destruction:
        if not isinstance(move, Pick):
            raise Illegal("pick_first", "First pick a colour from the mountain.")
        if move.colour not in state.mandalas[state.destruction.mandala].mountain:
            raise Illegal("not_in_mountain", "That colour is not on the mountain.")
    elif isinstance(move, Pick):
        raise Illegal("nothing_to_pick", "You can pick only when a mandala has all six colours.")
    elif isinstance(move, Pass):
        if state.hand:
            raise Illegal("must_play", "You can pass only when you have no cards.")
    else:
        _check_action(state, move)


def _check_action(state: State, move: Build | Grow | Discard) -> None:
    count, held = 1 if isinstance(move, Build) else move.count, state.hand.count(move.colour)
    if not held:
        raise Illegal("not_in_hand", "You have no card of that colour.")
    if count > held:
        raise Illegal("too_few_cards", "You do not have that many cards of that colour.")
    if isinstance(move, Discard):
        return
    area: Area = "mountain" if isinstance(move, Build) else "field"
    match clash(state.mandalas[move.mandala], state.turn, move.colour, area):
        case "in_mountain":
            raise Illegal("in_mountain", "That colour is already on this mountain.")
        case "in_your_field":
            raise Illegal("in_your_field", "That colour is already in your field here.")
        case "in_their_field":
            raise Illegal("in_their_field", "That colour is in the other player's field here.")
    if area == "field" and count == len(state.hand):
        raise Illegal("keep_a_card", "Keep at least one card in your hand when you grow a field.")
