"""The Hands Up! lesson says what games between bots really show."""

import json
import subprocess
import sys

import pytest

from kiosk.screens.side_games.hands_up.trials import TRIALS

FOR_TWO = [row for row in TRIALS if row.players == 2]  # all the lines would take minutes


@pytest.mark.parametrize("row", FOR_TWO, ids=lambda row: f"{row.win}-{row.recycle}")
def test_a_line_of_the_lesson_is_what_the_simulation_gives(row):
    games = 1000 if row.win == "end" else 250
    order = f"simulate --game hands-up --kids {row.players} --games {games} --seed 1 --json"
    settings = f"--set win={row.win} --set recycle={row.recycle}"
    command = [sys.executable, "-m", "kiosk", *order.split(), *settings.split()]
    found = json.loads(subprocess.check_output(command))
    percents = [100 * share for share in (found["first_turn_rate"], *found["seat_win_rates"])]
    assert found["mean_turns"] == pytest.approx(row.mean_turns, abs=0.051)
    assert percents == pytest.approx([row.first_turn_percent, *row.seat_percents], abs=0.51)
