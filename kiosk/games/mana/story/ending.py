"""How a game came out, with the numbers that every screen's account of it must agree with."""

from msgspec import Struct

from kiosk.games.mana.cards import Faction
from kiosk.games.mana.state import ManaState
from kiosk.games.mana.winning import Score, Why, most_cones


class Ending(Struct, frozen=True, kw_only=True):
    winners: tuple[Faction, ...]
    why: Why
    finishers: tuple[Faction, ...]  # passed their finger check, whether or not they won
    rivals: tuple[Faction, ...]  # the finishers, or else all who have the most cones per kid
    scores: dict[Faction, Score]  # of the rounds that count
    rounds: int  # that count
    dropped_round: int | None  # was cut short, and counts for no faction


def ending_of(game: ManaState) -> Ending | None:
    """None while the game goes on."""
    if (verdict := game.verdict) is None:
        return None
    scores, finishers = game.scores, tuple(game.passed)
    return Ending(
        winners=verdict.winners,
        why=verdict.why,
        finishers=finishers,
        rivals=finishers or most_cones(scores),
        scores=scores,
        rounds=game.rounds_counted,
        dropped_round=None if game.round_counts else game.round,
    )
