"""What games between bots show, by `mana simulate` with seed 1: 1,000 short games or 250 long."""

from typing import NamedTuple


class Figures(NamedTuple):
    win: str
    recycle: str
    players: int
    mean_turns: float
    first_turn_percent: int
    seat_percents: tuple[int, ...]


TRIALS = (
    Figures("end", "shuffle", 2, 1.5, 72, (92, 8)),
    Figures("end", "shuffle", 3, 1.3, 77, (79, 16, 5)),
    Figures("end", "shuffle", 4, 1.3, 78, (78, 16, 5, 1)),
    Figures("end", "shuffle", 5, 1.4, 76, (76, 15, 6, 2, 1)),
    Figures("end", "shuffle", 6, 1.4, 77, (77, 15, 4, 2, 1, 0)),
    Figures("end", "invert", 2, 1.5, 72, (92, 8)),
    Figures("end", "invert", 3, 1.3, 77, (79, 16, 5)),
    Figures("end", "invert", 4, 1.3, 78, (78, 16, 5, 1)),
    Figures("end", "invert", 5, 1.4, 76, (76, 15, 6, 2, 1)),
    Figures("end", "invert", 6, 1.4, 76, (76, 17, 4, 2, 1, 0)),
    Figures("start", "shuffle", 2, 17.9, 0, (54, 46)),
    Figures("start", "shuffle", 3, 25.1, 0, (32, 34, 34)),
    Figures("start", "shuffle", 4, 36.6, 0, (33, 24, 21, 22)),
    Figures("start", "shuffle", 5, 38.3, 0, (22, 24, 15, 19, 20)),
    Figures("start", "shuffle", 6, 36.2, 0, (19, 19, 16, 16, 13, 17)),
    Figures("start", "invert", 2, 19.8, 0, (53, 47)),
    Figures("start", "invert", 3, 26.8, 0, (36, 33, 32)),
    Figures("start", "invert", 4, 41.2, 0, (31, 24, 19, 26)),
    Figures("start", "invert", 5, 38.9, 0, (26, 21, 17, 18, 18)),
    Figures("start", "invert", 6, 49.0, 0, (22, 18, 18, 12, 17, 14)),
)
