from datetime import datetime
from itertools import accumulate

import pytest

from kiosk.main_game.clock import forecast, read_time_of_day, round_seconds, todays
from kiosk.party.rows import GameRow
from kiosk.refusals import Malformed

ESTIMATE = 240
HOUR = 3600


def at(hour, minute, day=10):
    return datetime(2030, 6, day, hour, minute).timestamp()


def pace_after(*rounds):
    begun, *ends = accumulate(rounds, initial=at(15, 0))
    row = GameRow(area_id="gym", kind="mana", created_at=0, begun_at=begun, round_ends=tuple(ends))
    return round_seconds(row, ESTIMATE)


def test_the_estimate_gives_way_to_the_real_pace():
    assert pace_after() == ESTIMATE
    assert pace_after(400) == 320
    assert pace_after(400, 380, 420) == 400


@pytest.mark.parametrize("odd_round", [3 * HOUR, -3 * HOUR, 0])
def test_a_jump_of_the_clock_leaves_the_pace_alone(odd_round):
    assert pace_after(300, odd_round, 300, 300) == 300
    assert pace_after(odd_round) == ESTIMATE


def test_rounds_that_were_tapped_through_leave_the_pace_alone():
    assert pace_after(5, 8, 6) == ESTIMATE
    assert pace_after(5, 100, 100, 100) == 100


def test_a_break_for_cake_leaves_the_pace_alone():
    assert pace_after(300, 900, 300) == 300


def test_the_forecast_counts_what_is_left_to_play():
    game = {"pace": 240, "rounds_left": 3, "played": 0.5, "now": at(15, 0)}
    assert forecast(**game, finish_by=None) == (10, at(15, 10), None, 0)
    assert forecast(**game, finish_by=at(15, 10)) == (10, at(15, 10), 0, 3)
    assert forecast(**game, finish_by=at(15, 7)) == (10, at(15, 10), 3, 2)
    assert forecast(**game, finish_by=at(14, 0)) == (10, at(15, 10), 70, 0)


def test_a_time_is_todays_unless_it_comes_soon_after_midnight():
    assert read_time_of_day("16:30", now=at(15, 0)) == at(16, 30)
    assert read_time_of_day(" 9.05 ", now=at(8, 0)) == at(9, 5)
    assert read_time_of_day("4:30 PM", now=at(15, 0)) == at(16, 30)
    assert read_time_of_day("12:30pm", now=at(11, 0)) == at(12, 30)
    assert read_time_of_day("12:15 am", now=at(23, 0)) == at(0, 15, day=11)
    assert read_time_of_day("00:15", now=at(23, 0)) == at(0, 15, day=11)


@pytest.mark.parametrize(
    ("text", "why"), [("4:30", "time_passed"), ("24:00", "bad_time"), ("soon", "bad_time")]
)
def test_a_time_that_cannot_be_meant_is_refused(text, why):
    with pytest.raises(Malformed) as refused:
        read_time_of_day(text, now=at(15, 0))
    assert refused.value.code == why


def test_yesterdays_time_to_finish_by_is_forgotten():
    assert todays(at(16, 0), now=at(16, 30)) == at(16, 0)
    assert todays(at(16, 0), now=at(10, 0, day=11)) is None
