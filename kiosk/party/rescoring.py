"""Scores that an older format lacks, or that a migration has cleared, come from the journal."""

from contextlib import suppress

from msgspec.structs import replace

from kiosk.party.areas import main_rows
from kiosk.party.party import Party
from kiosk.store.problems import NotSaved


def rescore(party: Party) -> None:
    """Not through `change`, which would take along the receipt of the request that opens it."""
    played = (row for row in main_rows(party) if row.begun_at and row.over)
    rows = {
        game.id: replace(party.games[game.id], scores=scores)
        for game in (party.game(row.id) for row in played if not row.scores)
        if (scores := game.rules.scores(game.state))
    }
    if rows:
        party.games.update(rows)
        with party.lock, suppress(NotSaved):  # the next opening tries again
            party.storage.store.save(list(rows.values()))
