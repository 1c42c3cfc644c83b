"""What a finished game leaves for the standings and the awards."""

from collections import Counter

from kiosk.games.mana.state import ManaState
from kiosk.games.mana.story.awards import Tally, tally_of
from kiosk.games.mana.table import Table
from kiosk.games.rules import FinalScore


def final_scores(game: ManaState) -> dict[str, FinalScore]:
    """None for a practice, or for a game in which no round was played to its end."""
    if game.settings.practice or not game.players or not game.rounds_counted:
        return {}
    tally = tally_of(game)
    return {faction: _score(game, table, tally) for faction, table in game.tables.items()}


def _score(game: ManaState, table: Table, tally: Tally) -> FinalScore:
    kids = [kid for kid, faction in game.players.items() if faction == table.faction]
    won = (due for due in table.play.dues.values() if due.is_won)
    cones = Counter(due.kid for due in won if 0 < due.round <= game.rounds_counted)
    return FinalScore(
        won=table.faction in game.winners,
        stars=table.counted_play.stars,
        cones={kid: cones[kid] for kid in kids},
        feats={
            feat: {kid: counts[kid] for kid in kids if counts[kid]}
            for feat, counts in tally.items()
        },
        together=bool(game.settings.dragon),
    )
