"""A bot game master, whose kids all come when called and go for a cone that they lack."""

from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random

from msgspec import Struct

from kiosk.games.mana import commands
from kiosk.games.mana.cards import Cones, Mana
from kiosk.games.mana.commands import ManaCommand, Single
from kiosk.games.mana.piles import End
from kiosk.games.mana.views.tables import TablesView

SLIP_RATE = 0.2


class Options(Struct, frozen=True):
    """What one table may do, and what its called kid knows."""

    moves: Sequence[Single]
    cones: Cones
    snug: Collection[tuple[Mana, End]]

    @property
    def places(self) -> list[commands.Place]:
        return [move for move in self.moves if isinstance(move, commands.Place)]

    @property
    def wanted(self) -> list[commands.Place]:
        """The places on piles that the kid lacks, else all."""
        places = self.places
        return [place for place in places if place.mana not in self.cones] or places


Bot = Callable[[Options, Random], Single]


def plain(options: Options, rng: Random) -> Single:
    """A random legal pile that the called kid lacks, else any legal pile, else a discard."""
    if wanted := options.wanted:
        mana = rng.choice(list({place.mana: None for place in wanted}))
        return rng.choice([place for place in wanted if place.mana == mana])
    others = [move for move in options.moves if not isinstance(move, commands.NoShow)]
    # With only no-shows left, nobody holds the card, and calling it later would never end.
    return rng.choice(others or [move for move in options.moves if _skips(move)])


def stars(options: Options, rng: Random) -> Single:
    """A snug place among those that `plain` would consider, if there is one."""
    snug = [place for place in options.wanted if (place.mana, place.end) in options.snug]
    return rng.choice(snug) if snug else plain(options, rng)


def slips(options: Options, rng: Random) -> Single:
    """Like `stars`, but now and then any legal place, as real kids do."""
    places = options.places
    return rng.choice(places) if places and rng.random() < SLIP_RATE else stars(options, rng)


BOTS: Mapping[str, Bot] = {"plain": plain, "stars": stars, "slips": slips}


def next_move(view: TablesView, rng: Random) -> ManaCommand | None:
    """Plays at a random table that has something to do, or else deals."""
    turns = []
    for faction, table in view.tables.items():
        moves = [
            move
            for move in view.moves
            if isinstance(move, commands.TableCommand)
            and not isinstance(move, commands.Undo | commands.StrikeCones)
            and move.table == faction
        ]
        if moves:
            kid = table.called and table.called.kid
            snug = [(pile.mana, end) for pile in view.panels[faction].piles for end in pile.snug]
            turns.append(Options(moves, view.kids[kid].cones if kid else (), snug))
    if not turns:
        return next(filter(None, (panel.buttons.deal for panel in view.panels.values())), None)
    # Only the ways with stars mark any place as snug.
    return (plain if view.way == "author" else stars)(rng.choice(turns), rng)


def _skips(move: ManaCommand) -> bool:
    return isinstance(move, commands.NoShow) and move.to == "discard"
