"""The party's clock: how long a round takes, and whether a game will end in time."""

import re
from datetime import datetime, timedelta, tzinfo
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from kiosk.party.rows import GameRow
from kiosk.refusals import Malformed

# Estimates, not measurements: they stand only until a game has rounds of its own to go by.
SECONDS_PER_CARD = 10  # a kid walks up and chooses
SECONDS_PER_TAP = 3
SECONDS_BETWEEN_ROUNDS = 60  # learning the cards, and handing out cones

SLOWEST_ROUND = 4  # times the estimate; a longer one held a break, or a jump of the clock
FASTEST_ROUND = 0.2  # a shorter one was tapped through with no kids walking
ROUNDS_TO_TRUST = 3
PAST_MIDNIGHT = timedelta(hours=6)
FORGOTTEN_AFTER_SECONDS = 6 * 3600


class Forecast(NamedTuple):
    minutes_left: int
    ends_at: float  # a whole minute, so that it changes only when a clock would show that
    minutes_late: int | None  # 0 if in time, and None with no time to finish by
    rounds_that_fit: int  # before that time, counting the one being played


def estimated_round_seconds(cards: int, taps: int) -> float:
    return SECONDS_BETWEEN_ROUNDS + cards * SECONDS_PER_CARD + taps * SECONDS_PER_TAP


def round_seconds(game: GameRow, estimate: float) -> float:
    """The game's real pace. The estimate has a vote while there are few rounds to go by."""
    marks = () if game.begun_at is None else (game.begun_at, *game.round_ends)
    rounds = [end - start for start, end in pairwise(marks)]
    sound = [seconds for seconds in rounds if FASTEST_ROUND <= seconds / estimate <= SLOWEST_ROUND]
    return median(sound if len(sound) >= ROUNDS_TO_TRUST else [*sound, estimate])


def forecast(
    *, pace: float, rounds_left: float, played: float, finish_by: float | None, now: float
) -> Forecast:
    """`rounds_left` counts the round being played in full, and `played` is its share so far.

    It goes by what is left to play, never by the time gone, so a pause only puts the end off.
    """
    seconds_left = max(0, rounds_left - played) * pace
    end = (now + seconds_left) // 60 * 60
    if finish_by is None:
        return Forecast(minutes(seconds_left), end, None, 0)
    late = max(0, int(end // 60 - finish_by // 60))
    fit = max(0, int((finish_by - now) / pace + played))
    return Forecast(minutes(seconds_left), end, late, fit)


def minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def time_of_day(moment: float, zone: tzinfo | None = None) -> str:
    """In 24 hours, as a time field holds it."""
    return datetime.fromtimestamp(moment, zone).strftime("%H:%M")


def todays(finish_by: float | None, now: float) -> float | None:
    """None for a time that is left over from another day."""
    if finish_by is None or not -FORGOTTEN_AFTER_SECONDS < finish_by - now < 25 * 3600:
        return None
    return finish_by


def read_time_of_day(text: str, now: float, zone: tzinfo | None = None) -> float:
    """When the party's clock will show `text`: today, or soon after midnight."""
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])\s?([ap]m)?", text.strip().lower())
    if not found:
        raise Malformed("bad_time", "Write the time like 16:30.")
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
    present = datetime.fromtimestamp(now, zone)
    moment = present.replace(hour=hour, minute=int(found[2]), second=0, microsecond=0)
    if moment <= present:
        moment += timedelta(days=1)
        if moment - present > PAST_MIDNIGHT:
            raise Malformed(
                "time_passed",
                "That time has passed. This laptop's clock says %(now)s.",
                now=time_of_day(now, zone),
            )
    return moment.timestamp()
