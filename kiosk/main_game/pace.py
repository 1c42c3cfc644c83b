"""Mana-a-Mana by the party's clock: how long a game should take, and how much of it is left."""

import time
from collections.abc import Sequence

from kiosk.games.mana.cards import MANAS
from kiosk.games.mana.length import expected_length
from kiosk.games.mana.settings import ManaSettings
from kiosk.games.mana.views.panel import Panel
from kiosk.games.mana.views.tables import TablesView
from kiosk.main_game import clock
from kiosk.party.party import Party

BETWEEN_ROUNDS = ("ready", "closed", "sitting_out", "check")


def expected_minutes(
    tables: Sequence[int], settings: ManaSettings, *, in_turns: bool = False
) -> int:
    """By the number of kids at each table. With one grown-up, the tables play `in_turns`."""
    rounds, round_seconds = _expected(tables, settings, in_turns)
    return clock.minutes(rounds * round_seconds)


def forecast_of(party: Party, view: TablesView) -> clock.Forecast:
    row, panels, now = party.games[view.id], view.panels.values(), time.time()
    tables = [len(panel.kids) for panel in panels]
    rounds, estimate = _expected(tables, view.settings, party.row.has_one_grown_up)
    in_play = [panel for panel in panels if panel.phase not in BETWEEN_ROUNDS]
    rounds_left: float
    through = [panel.passed or panel.phase == "check" for panel in panels if panel.kids]
    if any(through) and (all(through) or not view.dragon):
        rounds_left = 1 if in_play else 0
    elif view.host and view.host.ends_after:
        rounds_left = view.host.ends_after - view.round + bool(in_play)
    else:
        rounds_left = max(rounds - len(row.round_ends), _fewest_rounds_to_win(view))
    return clock.forecast(
        pace=clock.round_seconds(row, estimate),
        rounds_left=rounds_left,
        played=min(map(_share_played, in_play), default=0),
        finish_by=clock.todays(party.settings.finish_by, now),
        now=now,
    )


def _expected(tables: Sequence[int], settings: ManaSettings, in_turns: bool) -> tuple[float, float]:
    """The fullest table sets a game's pace."""
    length = expected_length(max(tables) * len(tables), len(tables), settings)
    turns = len(tables) if in_turns else 1
    seconds = clock.estimated_round_seconds(
        turns * length.cards_per_round, turns * length.taps_per_round
    )
    return length.rounds, seconds


def _fewest_rounds_to_win(view: TablesView) -> int:
    """A kid wins one cone a round at best. Against a dragon, the last faction ends the game."""
    shortest_hands = [
        min(hands)
        for panel in view.panels.values()
        if (hands := [len(kid.cones) for kid in panel.kids if kid.counts])
    ]
    deciding = min if view.dragon else max
    return max(1, len(MANAS) - deciding(shortest_hands, default=0))


def _share_played(panel: Panel) -> float:
    to_come = panel.cards_left + (panel.call is not None)
    return max(0, 1 - to_come / max(1, len(panel.kids)))
