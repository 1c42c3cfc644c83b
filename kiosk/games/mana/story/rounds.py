"""A table's rounds, as they stand after every undo."""

from kiosk.games.mana.cards import MANAS
from kiosk.games.mana.events import Spare
from kiosk.games.mana.play import Play
from kiosk.games.mana.table import Table
from kiosk.games.people import KidId


def rounds_of(table: Table) -> list[Play]:
    """Oldest first. The last may be unfinished, and has no winnings if an early end dropped it."""
    rounds, earlier = [], table
    while earlier.before_deal is not None:
        rounds.append(earlier.counted_play)
        earlier = earlier.before_deal
    return rounds[::-1]


def gifts_in(play: Play) -> list[Spare]:
    return [spare for spare in play.spares if spare.to is not None]


def filled_in(play: Play) -> list[KidId]:
    """Who won their fifth cone in this round."""
    return [kid for kid in play.winnings if play.cones_of(kid) == MANAS]


def first_full_hand(rounds: list[Play]) -> Play | None:
    """The first round at whose end anyone had five cones."""
    return next((play for play in rounds if MANAS in play.cones.values()), None)
