"""All that a table's page needs to play its round by itself. No view holds it: it has the deck."""

from collections.abc import Mapping
from functools import cache
from itertools import product

from msgspec import Struct

from kiosk.games.mana.cards import ACE, Cones, Faction, Mana, Rank, ranks
from kiosk.games.mana.piles import End, Order, Pile, misfit, open_ends, snug_ends
from kiosk.games.mana.play import Deed
from kiosk.games.mana.table import Table
from kiosk.games.mana.undo import after_undo, step_undone
from kiosk.games.people import KidId


class Moment(Struct, frozen=True):
    """What a move changes, and an undo brings back."""

    deck: tuple[Rank, ...]
    called: Rank | None
    holders: Mapping[Rank, KidId]
    piles: Mapping[Mana, Pile]
    stars: int
    out: list[KidId]
    aside: Deed | None  # a correction or a break since the last move


class Move(Struct, frozen=True):
    deed: Deed
    before: Moment


class OpenRound(Struct, frozen=True):
    faction: Faction
    stamp: str  # for a tap that names its card
    aside_stamp: str  # for undoing an aside
    dealt: tuple[KidId, ...]
    cones: Mapping[KidId, Cones]
    returning: list[KidId]  # back from a break, so that any undo lets them claim a real card
    now: Moment
    moves: list[Move]  # oldest first


class Fit(Struct, frozen=True, omit_defaults=True):
    """What a pile does with a card. If it has no `ends`, the card lies `between` or is not next."""

    ends: tuple[End, ...] = ()
    snug: tuple[End, ...] = ()
    between: bool = False


def open_round(table: Table) -> OpenRound:
    """The earlier moments are found by undoing, so the page needs no rule for that."""
    play, moves, earlier = table.play, list[Move](), table
    while step := earlier.last_move:
        earlier = after_undo(earlier, step_undone(earlier, past_asides=True))
        moves.insert(0, Move(step.deed, _moment(earlier)))
    is_back = (kid for kid in table.out if table.presence.get(kid) == "here")
    claims = table.settings.kid_cards == "real"
    return OpenRound(
        faction=table.faction,
        stamp=table.round_stamp,
        aside_stamp=table.stamp,
        dealt=play.dealt,
        cones=play.cones,
        returning=sorted(kid for kid in is_back if claims and play.is_yet_to_play(kid)),
        now=_moment(table),
        moves=moves,
    )


def _moment(table: Table) -> Moment:
    play, last = table.play, table.steps[-1].deed if table.steps else None
    aside = last if last and last.is_aside else None
    out = sorted(table.out)
    return Moment(play.deck, play.called, play.holders, play.piles, play.stars, out, aside)


class Fits(Struct, frozen=True):
    """By a pile's ends ("4-7", a lone "4-4" or an empty ""), and then by card from the ace up."""

    kinds: list[Fit]
    piles: Mapping[str, list[int]]  # indexes into `kinds`, which keeps the page small


@cache
def fits(order: Order, top: Rank) -> Fits:
    piles: dict[str, Pile] = {"": ()}
    for low, high in product(ranks(top), repeat=2):
        if low <= high or high == ACE:  # an ace may lie at the high end
            piles[f"{low}-{high}"] = (low,) if low == high else (low, high)
    found = {
        key: [_fit(pile, card, order, top) for card in ranks(top)] for key, pile in piles.items()
    }
    kinds = list(dict.fromkeys(fit for row in found.values() for fit in row))
    return Fits(kinds, {key: [kinds.index(fit) for fit in row] for key, row in found.items()})


def _fit(pile: Pile, card: Rank, order: Order, top: Rank) -> Fit:
    if ends := open_ends(pile, card, order, top):
        return Fit(ends, snug_ends(pile, card, top))
    return Fit(between=misfit(pile, card) == "between")
