"""Which teams share a game, so that over the days they meet as evenly as can be."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

Round = tuple[tuple[int, ...], ...]  # for each game, the team at each of its tables
Meetings = Mapping[tuple[int, int], int]  # how often two teams have met, the lower one first

APART = 10_000  # a team in two rooms is worse than any repeated meeting
ALONE = 10 * APART  # and a game of one team is no match
MOST_DAYS_AHEAD = 7
MOST_TRIES = 24
EFFORT = 14_000  # pairs of tables weighed against each other, over all tries and days


def game_shapes(tables: int) -> list[int]:
    """The tables of each game, for an even number of them: as few games as will do."""
    return [4] * (tables // 4) + [2] * (tables % 4 // 2)


def next_round(tables: Sequence[int], met: Meetings) -> Round:
    """`tables` has how many each team needs. The same question gets the same answer."""
    return _next_round(tuple(tables), tuple(sorted(met.items())))


def favoured(tables: Iterable[str]) -> list[str]:
    """The teams that have more of these tables than another, and so more chances to win."""
    counts = Counter(filter(None, tables))
    return [team for team, count in counts.items() if count > min(counts.values())]


def meetings(games: Round) -> Iterator[tuple[int, int]]:
    for game in games:
        yield from combinations(sorted(set(game)), 2)


@lru_cache(8)  # the host's page asks at every redraw
def _next_round(tables: tuple[int, ...], met: tuple[tuple[tuple[int, int], int], ...]) -> Round:
    """A good day can leave only bad ones, so equally good days are told apart by playing on."""
    rng, days_in_all = Random(0), max(1, EFFORT // sum(tables) ** 2)
    days = min(len(tables) - 1, MOST_DAYS_AHEAD, days_in_all)
    tries = min(MOST_TRIES, days_in_all // days)
    return min(_look_ahead(tables, Counter(dict(met)), days, rng) for _ in range(tries))[1]


def _look_ahead(
    tables: Sequence[int], met: Counter[tuple[int, int]], days: int, rng: Random
) -> tuple[list[int], Round]:
    """The cost of each day, and the games of the first."""
    costs, rounds = [], []
    for _ in range(days):
        rounds.append(_one_day(tables, met, rng))
        costs.append(sum(_cost(game, met) for game in rounds[-1]))
        met.update(meetings(rounds[-1]))
    return costs, rounds[0]


def _one_day(tables: Sequence[int], met: Meetings, rng: Random) -> Round:
    """From a random order, it swaps tables between games for as long as that helps."""
    teams = sorted(rng.sample(range(len(tables)), len(tables)), key=lambda team: tables[team] % 2)
    seats = (team for team in teams for _ in range(tables[team]))
    shapes = game_shapes(sum(tables))
    if set(tables) == {2} and len(tables) % 2:
        shapes[-2:] = [2, 2, 2]  # three teams play each other, so that none outnumbers another
    games = [tuple(next(seats) for _ in range(size)) for size in shapes]
    costs = [_cost(game, met) for game in games]
    has_improved = True
    while has_improved:
        has_improved = False
        for one, other in combinations(range(len(games)), 2):
            for first, second in _swaps(games[one], games[other]):
                new = _cost(first, met), _cost(second, met)
                if sum(new) < costs[one] + costs[other]:
                    (games[one], games[other]), (costs[one], costs[other]) = (first, second), new
                    has_improved = True
    return tuple(tuple(sorted(game)) for game in games)


def _swaps(one: tuple[int, ...], other: tuple[int, ...]) -> Iterator[Round]:
    """Of one table, or of two at once, as a team at two tables moves as a whole."""
    one, other = _pairs_first(one), _pairs_first(other)
    for width in (1, 2):
        for here in range(0, len(one), width):
            for there in range(0, len(other), width):
                yield (
                    one[:here] + other[there : there + width] + one[here + width :],
                    other[:there] + one[here : here + width] + other[there + width :],
                )


def _pairs_first(game: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(game, key=lambda team: (-game.count(team), team)))


def _cost(game: tuple[int, ...], met: Meetings) -> int:
    """What the game adds to the sum of the squares of all meetings, which is least when even."""
    teams = sorted(set(game))
    repeats = sum(2 * met.get(pair, 0) + 1 for pair in combinations(teams, 2))
    return repeats + APART * len(teams) + ALONE * (len(teams) == 1)
